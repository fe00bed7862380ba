//go:build motepack && !motewindows

package screen

import (
	"unsafe"

	"github.com/mote4k/mote/draw"
)

// A packed program has no cgo. Its linker takes the name "C2.f" for a call of
// the C function f with two arguments.

// A handle is a pointer that only SDL follows.
type handle uintptr

type surface struct {
	_      [32]byte
	pixels *draw.Color
}

type point struct{ x, y int32 }

type event struct {
	kind uint32
	_    [16]byte
	key  int32
	_    [32]byte
}

type displayMode struct {
	_    uint32
	w, h int32
	_    [12]byte
}

type audioSpec struct {
	rate     int32
	format   uint16
	channels uint8
	_        uint8
	samples  uint16
	_        [22]byte
}

const (
	quitEvent, keyDownEvent = 0x100, 0x300
	video                   = 0x20
	escapeKey               = 27
	centred                 = 0x2fff0000
	fullscreenDesktop       = 0x1001
	formatRGB888            = 0x16161804
	presentVSync            = 4
	streaming               = 1
	signed16                = 0x8010
)

//go:linkname exit x86.exit
func exit(status int)

//go:linkname initialise C1.SDL_Init
func initialise(subsystems int)

//go:linkname getDesktopDisplayMode C2.SDL_GetDesktopDisplayMode
func getDesktopDisplayMode(display int, mode *displayMode)

//go:linkname createWindow C6.SDL_CreateWindow
func createWindow(title *byte, x, y, w, h, flags int) handle

//go:linkname getWindowSurface C1.SDL_GetWindowSurface
func getWindowSurface(window handle) *surface

// With no mask for red, SDL takes 0xRRGGBB and does not use the three masks after it.
//
//go:linkname createRGBSurface C5.SDL_CreateRGBSurface
func createRGBSurface(flags, w, h, depth, redMask int) *surface

//go:linkname blitScaled C4.SDL_UpperBlitScaled
func blitScaled(from *surface, fromRect handle, to *surface, toRect handle)

//go:linkname updateWindowSurface C1.SDL_UpdateWindowSurface
func updateWindowSurface(window handle)

//go:linkname createRenderer C3.SDL_CreateRenderer
func createRenderer(window handle, driver, flags int) handle

//go:linkname renderSetLogicalSize C3.SDL_RenderSetLogicalSize
func renderSetLogicalSize(renderer handle, w, h int)

//go:linkname createTexture C5.SDL_CreateTexture
func createTexture(renderer handle, format, access, w, h int) handle

//go:linkname updateTexture C4.SDL_UpdateTexture
func updateTexture(texture, rect handle, pixels *draw.Color, pitch int)

//go:linkname renderClear C1.SDL_RenderClear
func renderClear(renderer handle)

//go:linkname renderCopy C4.SDL_RenderCopy
func renderCopy(renderer, texture, from, to handle)

//go:linkname renderPresent C1.SDL_RenderPresent
func renderPresent(renderer handle)

//go:linkname showCursor C1.SDL_ShowCursor
func showCursor(show int)

//go:linkname waitEventTimeout C2.SDL_WaitEventTimeout
func waitEventTimeout(e *event, milliseconds int) int32

//go:linkname getTicks C0.SDL_GetTicks
func getTicks() uint32

//go:linkname openAudio C2.SDL_OpenAudio
func openAudio(wanted, obtained *audioSpec)

//go:linkname pauseAudio C1.SDL_PauseAudio
func pauseAudio(pause int)

//go:linkname queueAudio C3.SDL_QueueAudio
func queueAudio(device int, samples unsafe.Pointer, bytes int)

//go:linkname getQueuedAudioSize C1.SDL_GetQueuedAudioSize
func getQueuedAudioSize(device int) uint32

//go:linkname closeAudio C0.SDL_CloseAudio
func closeAudio()

//go:linkname getWindowSize C3.SDL_GetWindowSize
func getWindowSize(window handle, w, h *int32)

//go:linkname getMouseState C2.SDL_GetMouseState
func getMouseState(x, y *int32) (buttons uint32)

//go:linkname getKeyboardState C1.SDL_GetKeyboardState
func getKeyboardState(count *int32) *[512]bool

//go:linkname getScancodeFromKey C1.SDL_GetScancodeFromKey
func getScancodeFromKey(keycode int32) uint32
