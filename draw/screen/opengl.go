package screen

import "github.com/mote4k/mote/draw"

// RunOpenGL is Run in a window that has an OpenGL context. It calls start once
// that is current. The canvas has the window's size in pixels, and no Pix.
// Package gpu does this for you.
func (s Show) RunOpenGL(start func(*draw.Canvas)) {
	openGL(&s)
	start(&canvas)
	s.playWithSound(swapGL)
	closeGL()
}

// OpenGLFunction returns the address of the function with a name, which ends
// with a NUL, in the context of the running show.
func OpenGLFunction(name *byte) uintptr { return openGLFunction(name) }

// What a host adds, for a show that draws with OpenGL.
var (
	// openGL opens a window with a current context, and gives canvas its size, or
	// else ends the program.
	_ func(*Show) = openGL
	_ func()      = closeGL
	// swapGL shows what OpenGL has drawn.
	_ func() = swapGL
)
