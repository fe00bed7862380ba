//go:build motewindows

package screen

// A packed file for Windows has no OpenGL yet.

func openGL(*Show)                 { exit(1) }
func swapGL()                      {}
func closeGL()                     {}
func openGLFunction(*byte) uintptr { return 0 }
