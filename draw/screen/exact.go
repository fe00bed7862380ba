//go:build moteexact || motecapture

package screen

// exact makes a show draw and present every step, however long that takes, so
// that its frames can be compared with another build's.
const exact = true
