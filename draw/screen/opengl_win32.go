//go:build motewindows || (windows && !cgo && !motecapture)

package screen

var openGLFormat = pixelFormat{flags: doubleBuffer | drawToWindow | supportOpenGL}

func openGL(s *Show) {
	if window == 0 {
		createWindow(s.Title, openGLFillsScreen)
	}
	setPixelFormat(device, choosePixelFormat(device, &openGLFormat), &openGLFormat)
	wglMakeCurrent(device, wglCreateContext(device))
	getClientRect(window, &room)
	canvas.W, canvas.H = int(uint32(room.right)), int(uint32(room.bottom))
}

func swapGL()  { swapBuffers(device) }
func closeGL() {}

// openGLFunction looks in the library for those of OpenGL 1.1, which a driver does not give out.
func openGLFunction(name *byte) uintptr {
	function := getProcAddress(loadLibrary(&openGLLibrary[0]), name)
	if function == 0 {
		function = wglGetProcAddress(name)
	}
	if function == 0 {
		failForOpenGL()
	}
	return function
}

var openGLLibrary = [...]byte{'o', 'p', 'e', 'n', 'g', 'l', '3', '2', 0}
