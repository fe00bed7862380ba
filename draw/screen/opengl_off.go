//go:build !motepack && ((!cgo && !windows) || motecapture)

package screen

import "os"

func openGL(s *Show) {
	println(s.Title + ": there is no OpenGL in this build, which was made with CGO_ENABLED=0")
	os.Exit(1)
}

func swapGL()                      {}
func closeGL()                     {}
func openGLFunction(*byte) uintptr { return 0 }
