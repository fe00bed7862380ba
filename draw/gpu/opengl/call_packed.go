//go:build motepack

package opengl

import (
	"unsafe"

	"github.com/mote4k/mote/draw/screen"
)

// Looking a function up at each call takes fewer bytes than keeping its address.
//
//go:noinline
func call4(name string, a, b, c, d word) word {
	return c4(screen.OpenGLFunction(unsafe.StringData(name)), a, b, c, d)
}

//go:noinline
func call10(name string, a, b, c, d, e, f, g, h, i, j word) {
	c10(screen.OpenGLFunction(unsafe.StringData(name)), a, b, c, d, e, f, g, h, i, j)
}

// checkProgram relies on glUseProgram, for which one that was rejected is an error.
func checkProgram(program word) {
	if Shaders.Layers > 1 {
		call1("glUseProgram\x00", program)
	}
	if uint32(call0("glGetError\x00")) != 0 {
		exit(1)
	}
}

func checkShader(word) {}

// setViewport has nothing to do, as the window keeps its first size.
func setViewport() {}

//go:linkname exit x86.exit
func exit(status int)

//go:linkname c4 C.*gl4
func c4(function, a, b, c, d word) word

//go:linkname c10 C.*gl10
func c10(function, a, b, c, d, e, f, g, h, i, j word)
