//go:build motecapture

package screen

// The host that hands a show to "mote render". It describes the show, and then
// answers each request for some steps with the samples and the pixels of the
// last. Projects keep their own copy of this file, so the exchange cannot change.

import (
	"encoding/binary"
	"os"
	"unsafe"

	"github.com/mote4k/mote/draw"
)

var (
	// replies takes over standard output, so that what the program prints cannot
	// get among the pixels.
	replies = os.Stdout

	request struct{ W, H, Steps int64 }
	heard   = make([]int16, SamplesPerStep)
	now     uint32
)

func init() { os.Stdout = os.Stderr }

func openWindow(s *Show) {
	show := [...]int64{int64(canvas.W), int64(canvas.H), int64(s.Steps), int64(s.channels())}
	binary.Write(replies, binary.LittleEndian, show)
	s.Steps, canvas.Pix = 0, nil // the requests say how long, and how large
}

func closeWindow() {}

func present() {
	if request.Steps--; request.Steps == 0 {
		binary.Write(replies, binary.LittleEndian, heard)
		pixels := canvas.Pix[:request.W*request.H]
		replies.Write(unsafe.Slice((*byte)(unsafe.Pointer(&pixels[0])), 4*len(pixels)))
	}
}

func wait() bool {
	if request.Steps == 0 && binary.Read(os.Stdin, binary.LittleEndian, &request) != nil {
		return false
	}
	if canvas.Pix == nil {
		canvas = *draw.NewCanvas(int(request.W), int(request.H))
	}
	now += 1000/StepsPerSecond + 1
	return true
}

func milliseconds() uint32 { return now }

func openSound(channels int)     {}
func closeSound()                {}
func queueSound(samples []int16) { heard = samples }
func queuedSound() int           { return 0 }

func pointer() (x, y float32, known bool) { return 0, 0, false }
func buttonHeld(Button) bool              { return false }
func keyHeld(Key) bool                    { return false }
