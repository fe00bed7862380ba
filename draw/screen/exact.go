//go:build motecapture

package screen

// exact makes a show draw and present every step, however long that takes, as
// "mote render" needs.
const exact = true
