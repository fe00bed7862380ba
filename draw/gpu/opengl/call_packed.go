//go:build motepack

package opengl

import (
	"unsafe"

	"github.com/mote4k/mote/draw/screen"
)

// Looking a function up at each call takes fewer bytes than keeping its address.
func find(name string) word { return screen.OpenGLFunction(unsafe.StringData(name)) }

func call0(name string) word               { return c0(find(name)) }
func call1(name string, a word) word       { return c1(find(name), a) }
func call2(name string, a, b word)         { c2(find(name), a, b) }
func call3(name string, a, b, c word) word { return c3(find(name), a, b, c) }
func call4(name string, a, b, c, d word)   { c4(find(name), a, b, c, d) }

func call8(name string, a, b, c, d, e, f, g, h word) { c8(find(name), a, b, c, d, e, f, g, h) }

func call10(name string, a, b, c, d, e, f, g, h, i, j word) {
	c10(find(name), a, b, c, d, e, f, g, h, i, j)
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

//go:linkname c0 C.*gl0
func c0(function word) word

//go:linkname c1 C.*gl1
func c1(function, a word) word

//go:linkname c2 C.*gl2
func c2(function, a, b word)

//go:linkname c3 C.*gl3
func c3(function, a, b, c word) word

//go:linkname c4 C.*gl4
func c4(function, a, b, c, d word)

//go:linkname c8 C.*gl8
func c8(function, a, b, c, d, e, f, g, h word)

//go:linkname c10 C.*gl10
func c10(function, a, b, c, d, e, f, g, h, i, j word)
