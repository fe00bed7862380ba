//go:build !cgo && !motepack && !windows

package opengl

// callC is never reached, as this build can open no window.
func callC(word, [10]word) word { return 0 }
