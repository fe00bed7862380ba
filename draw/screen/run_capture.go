//go:build motecapture

package screen

import (
	"encoding/binary"
	"os"
	"unsafe"

	"github.com/mote4k/mote/draw"
)

// replies takes over standard output, so that what the program prints cannot
// get among the pixels.
var replies = os.Stdout

func init() { os.Stdout = os.Stderr }

// Run hands frames to "mote render", which builds with this tag. It describes
// the show, and then answers each request for some steps with the samples and
// the pixels of the last.
func (s Show) Run() {
	w, h := s.size()
	show := struct{ W, H, Steps, HasSound int64 }{W: int64(w), H: int64(h), Steps: int64(s.Steps)}
	if s.Sound != nil {
		show.HasSound = 1
	}
	binary.Write(replies, binary.LittleEndian, show)

	var request struct{ W, H, Steps int64 }
	var canvas *draw.Canvas
	samples := make([]int16, SamplesPerStep)
	for binary.Read(os.Stdin, binary.LittleEndian, &request) == nil {
		if canvas == nil {
			canvas = draw.NewCanvas(int(request.W), int(request.H))
		}
		for range request.Steps {
			if s.Sound != nil {
				s.Sound(samples)
			}
			s.Frame(canvas)
		}
		binary.Write(replies, binary.LittleEndian, samples)
		replies.Write(unsafe.Slice((*byte)(unsafe.Pointer(&canvas.Pix[0])), 4*len(canvas.Pix)))
	}
}

func (s Show) runSilent() { s.Run() }
