//go:build cgo && !motepack && !motecapture

package screen

import (
	"errors"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

var context sdl.GLContext

// openGL opens a Window that has no renderer. The canvas keeps to its size.
func openGL(s *Show) {
	defer stayOnThread()()
	title = s.Title
	check(startVideo())
	opened, err := sdl.CreateWindow(title, sdl.WINDOWPOS_CENTERED, sdl.WINDOWPOS_CENTERED, 2*DefaultWidth, 2*DefaultHeight,
		sdl.WINDOW_OPENGL|sdl.WINDOW_RESIZABLE|sdl.WINDOW_ALLOW_HIGHDPI)
	if err == nil {
		context, err = opened.GLCreateContext()
	}
	if err != nil {
		check(errors.New("there is no OpenGL: " + err.Error()))
	}
	sdl.GLSetSwapInterval(1) // where it cannot, the loop's own clock still sets the pace
	window = &Window{window: opened}
	window.Grow()
	canvas.Pix = nil
	fitCanvasToWindow()
}

func fitCanvasToWindow() {
	window.room.X, window.room.Y = window.window.GLGetDrawableSize()
	window.measure()
	canvas.W, canvas.H = window.Size()
}

func swapGL() {
	window.window.GLSwap()
	fitCanvasToWindow()
}

func closeGL() {
	sdl.GLDeleteContext(context)
	window.window.Destroy()
	sdl.QuitSubSystem(sdl.INIT_VIDEO)
	window = nil
}

func openGLFunction(name *byte) uintptr {
	length := 0
	for *(*byte)(unsafe.Add(unsafe.Pointer(name), length)) != 0 {
		length++
	}
	return uintptr(sdl.GLGetProcAddress(unsafe.String(name, length)))
}
