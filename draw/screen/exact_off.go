//go:build !motecapture

package screen

const exact = false
