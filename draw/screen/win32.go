//go:build motewindows || (windows && !cgo && !motecapture)

package screen

import "unsafe"

// Windows's own records and numbers.

// A handle is a value that only the system understands.
type handle uintptr

type message struct { // MSG
	_    handle
	kind uint32
	_    uint32
	word uint32
	_    uint32
	long uint32
	_    [20]byte
}

type rectangle struct{ left, top, right, bottom int32 }

type bitmap struct { // BITMAPINFOHEADER
	size, w, h   int32
	planes, bits uint16
	_            [24]byte
}

type pixelFormat struct { // PIXELFORMATDESCRIPTOR, in which a zero leaves the choice to the driver
	_     uint32
	flags uint32
	_     [32]byte
}

type waveFormat struct { // WAVEFORMATEX
	tag, channels    uint16
	rate, byteRate   uint32
	sampleSize, bits uint16
	_                uint16
}

type waveHeader struct { // WAVEHDR
	samples *int16
	size    uint32
	_       uint32
	_       uintptr
	flags   uint32
	_       uint32
	_       [2]uintptr
}

const waveHeaderSize = unsafe.Sizeof(waveHeader{})

const (
	dialogClass = 0x8002
	anywhere    = -1 << 31

	visible, popup, maximized = 0x10000000, 0x80000000, 0x01000000
	framed                    = 0x00ca0000 // with a title, and buttons to close and to minimize

	paint, keyDown, keyUp, command, mouseMove = 0x0f, 0x100, 0x101, 0x111, 0x200
	systemKey                                 = 4 // added to keyDown and keyUp
	escapeKey                                 = 27
	remove                                    = 1

	copySource, blackness = 0xcc0020, 0x42

	doubleBuffer, drawToWindow, supportOpenGL = 1, 4, 0x20

	anyDevice = -1
	pcm       = 1
	inQueue   = 0x10
)
