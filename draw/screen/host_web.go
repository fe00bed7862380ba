//go:build js && moteweb

package screen

// The host for the pages of "mote web". The program runs in a worker. The page
// keeps the time, so that it can pause and step: whenever the program is ready,
// it is told how many beats have passed. Projects keep their own copy of this
// file, so the imports cannot change.

import (
	"syscall/js"
	"unsafe"
)

var (
	ticks = make(chan int, 1)

	// All in steps.
	beats    int // on the page's clock
	soundEnd int // the beat at which the queued sound runs out
	stepped  int // for the page to show
)

func init() {
	js.Global().Set("tick", js.FuncOf(func(_ js.Value, args []js.Value) any {
		ticks <- args[0].Int()
		return nil
	}))
}

func openWindow(s *Show) {
	step := s.Step
	s.Step = func() {
		if stepped++; step != nil {
			step()
		}
	}
}

func closeWindow() {}

func present() {
	pixels := canvas.Pix[:canvas.W*canvas.H]
	pagePresent(unsafe.Pointer(&pixels[0]), int32(canvas.W), int32(canvas.H), int32(stepped))
}

func wait() bool {
	pageReady()
	beats += <-ticks
	return true
}

// A beat is no whole number of milliseconds, but the loop multiplies by three
// and wraps. So this is exact, and each of the page's beats is one step.
func milliseconds() uint32 {
	const third = (2<<32 + 1) / ticksPerMillisecond
	return uint32(beats) * ticksPerStep * third
}

// The sound runs by the page's clock, heard or not, so a click can join it at any time.

func openSound(channels int) {}
func closeSound()            {}

// queuedSound counts one sample more, as 0 would mean that there is no device.
func queuedSound() int { return max((soundEnd-beats)*SamplesPerStep+1, 0) }

func queueSound(samples []int16) {
	soundEnd = max(soundEnd, beats)
	pageSound(unsafe.Pointer(&samples[0]), int32(len(samples)), int32(soundEnd))
	soundEnd++
}

func pointer() (x, y float32, known bool) {
	x, y = pagePointer(0), pagePointer(1)
	return x, y, x == x // NaN until it is known
}

func buttonHeld(b Button) bool { return pageHeld(-int32(b)) }
func keyHeld(k Key) bool       { return pageHeld(int32(k)) }

//go:wasmimport screen present
//go:noescape
func pagePresent(pixels unsafe.Pointer, w, h, step int32)

//go:wasmimport screen ready
func pageReady()

//go:wasmimport screen sound
//go:noescape
func pageSound(samples unsafe.Pointer, count, beat int32)

//go:wasmimport screen pointer
func pagePointer(axis int32) float32

//go:wasmimport screen held
func pageHeld(keyOrMinusButton int32) bool
