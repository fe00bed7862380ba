//go:build motepack && !motewindows

package screen

import _ "unsafe" // for linkname

var openGLDesktop displayMode

// openGL fills the screen and hides the cursor.
func openGL(s *Show) {
	const withOpenGL = 2
	s.choosePause()
	// The size counts only where there is no window manager to enlarge the window.
	initialise(video)
	getDesktopDisplayMode(0, &openGLDesktop)
	canvas.W, canvas.H = int(uint32(openGLDesktop.w)), int(uint32(openGLDesktop.h))
	window = createWindow(nil, 0, 0, canvas.W, canvas.H, fullscreenDesktop|withOpenGL)
	if createContext(window) == 0 {
		exit(1)
	}
	showCursor(0)
}

func swapGL()  { swapWindow(window) }
func closeGL() {}

//go:linkname createContext C.SDL_GL_CreateContext
func createContext(window handle) handle

//go:linkname swapWindow C.SDL_GL_SwapWindow
func swapWindow(window handle)

//go:linkname getGLFunction C.SDL_GL_GetProcAddress
func getGLFunction(name *byte) uintptr

func openGLFunction(name *byte) uintptr { return getGLFunction(name) }
