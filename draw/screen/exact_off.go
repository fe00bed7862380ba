//go:build !moteexact && !motecapture

package screen

const exact = false
