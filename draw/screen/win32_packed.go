//go:build motewindows

package screen

import (
	_ "unsafe" // for linkname

	"github.com/mote4k/mote/draw"
)

// How a packed file calls Windows. Its window has the canvas's size, and no title.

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
