//go:build motewindows

package screen

import (
	_ "unsafe" // for linkname

	"github.com/mote4k/mote/draw"
)

// How a packed file calls Windows. Its window has the canvas's size, and no title.

const openGLFillsScreen = true

func failForOpenGL()       { exit(1) }
func zoomFor(int) int      { return 1 }
func caption(string) *byte { return nil }
func failToOpen(string)    { exit(1) }

//go:linkname exit x86.exit
func exit(status int)

//go:linkname setProcessDPIAware C.user32.SetProcessDPIAware
func setProcessDPIAware()

//go:linkname adjustWindowRect C.user32.AdjustWindowRect
func adjustWindowRect(inside *rectangle, style uint32, hasMenu int32)

//go:linkname createWindowEx C.user32.CreateWindowExA
func createWindowEx(extraStyle uint32, class uintptr, title *byte, style uint32, x, y, w, h int32, parent, menu, instance, data handle) handle

//go:linkname showCursor C.user32.ShowCursor
func showCursor(show int32)

//go:linkname getDC C.user32.GetDC
func getDC(window handle) handle

//go:linkname getClientRect C.user32.GetClientRect
func getClientRect(window handle, inside *rectangle)

//go:linkname peekMessage C.user32.PeekMessageA
func peekMessage(m *message, window handle, first, last, flags uint32) int32

//go:linkname dispatchMessage C.user32.DispatchMessageA
func dispatchMessage(m *message)

//go:linkname getKeyState C.user32.GetKeyState
func getKeyState(k Key) int16

//go:linkname patBlt C.gdi32.PatBlt
func patBlt(device handle, x, y, w, h int32, operation uint32)

//go:linkname stretchDIBits C.gdi32.StretchDIBits
func stretchDIBits(device handle, x, y, w, h, fromX, fromY, fromW, fromH int32, pixels *draw.Color, format *bitmap, usage, operation uint32)

//go:linkname sleep C.kernel32.Sleep
func sleep(milliseconds uint32)

//go:linkname timeBeginPeriod C.winmm.timeBeginPeriod
func timeBeginPeriod(milliseconds uint32)

//go:linkname timeGetTime C.winmm.timeGetTime
func timeGetTime() uint32

//go:linkname waveOutOpen C.winmm.waveOutOpen
func waveOutOpen(opened *handle, device int32, format *waveFormat, callback, data uintptr, flags uint32)

//go:linkname waveOutPrepareHeader C.winmm.waveOutPrepareHeader
func waveOutPrepareHeader(speaker handle, header *waveHeader, size uintptr)

//go:linkname waveOutWrite C.winmm.waveOutWrite
func waveOutWrite(speaker handle, header *waveHeader, size uintptr)

//go:linkname waveOutReset C.winmm.waveOutReset
func waveOutReset(speaker handle)

//go:linkname waveOutClose C.winmm.waveOutClose
func waveOutClose(speaker handle)

//go:linkname choosePixelFormat C.gdi32.ChoosePixelFormat
func choosePixelFormat(device handle, format *pixelFormat) int32

//go:linkname setPixelFormat C.gdi32.SetPixelFormat
func setPixelFormat(device handle, number int32, format *pixelFormat)

//go:linkname swapBuffers C.gdi32.SwapBuffers
func swapBuffers(device handle)

//go:linkname wglCreateContext C.opengl32.wglCreateContext
func wglCreateContext(device handle) handle

//go:linkname wglMakeCurrent C.opengl32.wglMakeCurrent
func wglMakeCurrent(device, context handle)

//go:linkname wglGetProcAddress C.opengl32.wglGetProcAddress
func wglGetProcAddress(name *byte) uintptr

//go:linkname loadLibrary C.kernel32.LoadLibraryA
func loadLibrary(name *byte) handle

//go:linkname getProcAddress C.kernel32.GetProcAddress
func getProcAddress(library handle, name *byte) uintptr
