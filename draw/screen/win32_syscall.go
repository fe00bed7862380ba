//go:build windows && !cgo && !motecapture

package screen

import (
	"os"
	"runtime"
	"syscall"
	"unsafe"

	"github.com/mote4k/mote/draw"
)

// How an ordinary build calls Windows. Its window is like the one that SDL opens.

const fullscreen, openGLFillsScreen = false, false

// A window's messages go to the thread that made it.
func init() { runtime.LockOSThread() }

func zoomFor(w int) int { return max(2*DefaultWidth/w, 1) }

// caption keeps what every code page has.
func caption(title string) *byte {
	text := make([]byte, 0, len(title)+1)
	for _, r := range title {
		if r > '~' {
			r = '?'
		}
		text = append(text, byte(r))
	}
	return &append(text, 0)[0]
}

func failToOpen(title string) {
	println(title + ": Windows cannot open a window")
	os.Exit(1)
}

func failForOpenGL() {
	println("there is no OpenGL 4.3: install the graphics card's own driver")
	os.Exit(1)
}

var (
	opengl32        = syscall.NewLazyDLL("opengl32.dll")
	user32, gdi32   = syscall.NewLazyDLL("user32.dll"), syscall.NewLazyDLL("gdi32.dll")
	kernel32, winmm = syscall.NewLazyDLL("kernel32.dll"), syscall.NewLazyDLL("winmm.dll")
)

//go:uintptrescapes
func call(library *syscall.LazyDLL, function string, args ...uintptr) uintptr {
	result, _, _ := library.NewProc(function).Call(args...)
	return result
}

func setProcessDPIAware() { call(user32, "SetProcessDPIAware") }

func adjustWindowRect(inside *rectangle, style uint32, hasMenu int32) {
	call(user32, "AdjustWindowRect", uintptr(unsafe.Pointer(inside)), uintptr(style), uintptr(hasMenu))
}

func createWindowEx(extraStyle uint32, class uintptr, title *byte, style uint32, x, y, w, h int32, parent, menu, instance, data handle) handle {
	return handle(call(user32, "CreateWindowExA", uintptr(extraStyle), class, uintptr(unsafe.Pointer(title)), uintptr(style),
		uintptr(x), uintptr(y), uintptr(w), uintptr(h), uintptr(parent), uintptr(menu), uintptr(instance), uintptr(data)))
}

func showCursor(show int32) { call(user32, "ShowCursor", uintptr(show)) }

func getDC(window handle) handle { return handle(call(user32, "GetDC", uintptr(window))) }

func getClientRect(window handle, inside *rectangle) {
	call(user32, "GetClientRect", uintptr(window), uintptr(unsafe.Pointer(inside)))
}

func peekMessage(m *message, window handle, first, last, flags uint32) int32 {
	return int32(call(user32, "PeekMessageA", uintptr(unsafe.Pointer(m)), uintptr(window), uintptr(first), uintptr(last), uintptr(flags)))
}

func dispatchMessage(m *message) { call(user32, "DispatchMessageA", uintptr(unsafe.Pointer(m))) }

func getKeyState(k Key) int16 { return int16(call(user32, "GetKeyState", uintptr(k))) }

func patBlt(device handle, x, y, w, h int32, operation uint32) {
	call(gdi32, "PatBlt", uintptr(device), uintptr(x), uintptr(y), uintptr(w), uintptr(h), uintptr(operation))
}

func stretchDIBits(device handle, x, y, w, h, fromX, fromY, fromW, fromH int32, pixels *draw.Color, format *bitmap, usage, operation uint32) {
	call(gdi32, "StretchDIBits", uintptr(device), uintptr(x), uintptr(y), uintptr(w), uintptr(h), uintptr(fromX),
		uintptr(fromY), uintptr(fromW), uintptr(fromH), uintptr(unsafe.Pointer(pixels)), uintptr(unsafe.Pointer(format)), uintptr(usage), uintptr(operation))
}

func sleep(milliseconds uint32) { call(kernel32, "Sleep", uintptr(milliseconds)) }

func timeBeginPeriod(milliseconds uint32) { call(winmm, "timeBeginPeriod", uintptr(milliseconds)) }

func timeGetTime() uint32 { return uint32(call(winmm, "timeGetTime")) }

func waveOutOpen(opened *handle, device int32, format *waveFormat, callback, data uintptr, flags uint32) {
	call(winmm, "waveOutOpen", uintptr(unsafe.Pointer(opened)), uintptr(device), uintptr(unsafe.Pointer(format)),
		callback, data, uintptr(flags))
}

func waveOutPrepareHeader(speaker handle, header *waveHeader, size uintptr) {
	call(winmm, "waveOutPrepareHeader", uintptr(speaker), uintptr(unsafe.Pointer(header)), size)
}

func waveOutWrite(speaker handle, header *waveHeader, size uintptr) {
	call(winmm, "waveOutWrite", uintptr(speaker), uintptr(unsafe.Pointer(header)), size)
}

func waveOutReset(speaker handle) { call(winmm, "waveOutReset", uintptr(speaker)) }

func waveOutClose(speaker handle) { call(winmm, "waveOutClose", uintptr(speaker)) }

func choosePixelFormat(device handle, format *pixelFormat) int32 {
	return int32(call(gdi32, "ChoosePixelFormat", uintptr(device), uintptr(unsafe.Pointer(format))))
}

func setPixelFormat(device handle, number int32, format *pixelFormat) {
	call(gdi32, "SetPixelFormat", uintptr(device), uintptr(number), uintptr(unsafe.Pointer(format)))
}

func swapBuffers(device handle) {
	call(gdi32, "SwapBuffers", uintptr(device))
}

func wglCreateContext(device handle) handle {
	return handle(call(opengl32, "wglCreateContext", uintptr(device)))
}

func wglMakeCurrent(device, context handle) {
	call(opengl32, "wglMakeCurrent", uintptr(device), uintptr(context))
}

func wglGetProcAddress(name *byte) uintptr {
	return call(opengl32, "wglGetProcAddress", uintptr(unsafe.Pointer(name)))
}

func loadLibrary(name *byte) handle {
	return handle(call(kernel32, "LoadLibraryA", uintptr(unsafe.Pointer(name))))
}

func getProcAddress(library handle, name *byte) uintptr {
	return call(kernel32, "GetProcAddress", uintptr(library), uintptr(unsafe.Pointer(name)))
}
