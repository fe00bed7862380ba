package probe

import (
	"errors"
	"fmt"
	"slices"
	"unsafe"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

// host is what the fakes of every target share: the clock, the Esc key, and
// what the program has shown and played.
type host struct {
	now, turns     uint32
	escaped, shown bool
	step           Step
}

var (
	errStuck = errors.New("stopped showing pictures")
	errHuge  = errors.New("gave a picture or a sound of an impossible size")
)

const (
	stepMilliseconds = 1000 / screen.StepsPerSecond // rounded down
	maxTurns         = 10_000
	maxPixels        = 1 << 28
)

// Milliseconds reads the clock. It creeps until the show has drawn, so that no
// two steps are ever due at once.
func (p *Process) Milliseconds() uint64 {
	if p.turns++; p.turns > maxTurns {
		p.err = errStuck
	}
	p.now++
	return uint64(p.now - 1)
}

// OpenSound sets the clock one step after the moment that a show's loop counts
// from. At any other time a show with Sound would fill its queue first, and
// leave out those pictures.
func (p *Process) OpenSound() { p.now = (1<<31)/3 + stepMilliseconds + 2 }

// Play takes the samples that the program queues.
func (p *Process) Play(address uint64, size int) {
	if size <= 0 || len(p.step.Sound)+size > maxPixels {
		p.err = errHuge
		return
	}
	samples := make([]int16, size/2)
	p.Read(address, samples)
	p.step.Sound = append(p.step.Sound, samples...)
}

// Draw takes the pixels that the program is about to show.
func (p *Process) Draw(address uint64, w, h int) {
	if w <= 0 || h <= 0 || w*h > maxPixels {
		p.err = errHuge
		return
	}
	c := &p.step.Picture
	c.W, c.H, c.Pix = w, h, slices.Grow(c.Pix[:0], w*h)[:w*h]
	p.fetch(address, Bytes(c.Pix))
}

// Present ends a step.
func (p *Process) Present() { p.shown, p.now = true, p.now+stepMilliseconds-1 }

// PressEscape ends the show that is playing, before its next step.
func (p *Process) PressEscape() { p.escaped = true }

// TakeEscape reports, once, that Esc was pressed.
func (p *Process) TakeEscape() (pressed bool) {
	pressed, p.escaped = p.escaped, false
	return pressed
}

// Bytes returns the memory of some pixels.
func Bytes(pixels []draw.Color) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(pixels))), 4*len(pixels))
}

// A Step is a picture, and the samples that were queued since the last.
type Step struct {
	Picture draw.Canvas
	Sound   []int16
}

// Compare names the first sample or pixel in which a packed file's step differs
// from the ordinary build's. No display shows alpha, so that may differ.
func (s *Step) Compare(ordinary *Step) error {
	got, want := &s.Picture, &ordinary.Picture
	switch {
	case len(s.Sound) != len(ordinary.Sound):
		return fmt.Errorf("there are %d samples, and %d in the ordinary build", len(s.Sound), len(ordinary.Sound))
	case got.W != want.W || got.H != want.H:
		return fmt.Errorf("the picture is %d×%d, and %d×%d in the ordinary build", got.W, got.H, want.W, want.H)
	}
	for i, sample := range s.Sound {
		if sample != ordinary.Sound[i] {
			return fmt.Errorf("sample %d is %d, and %d in the ordinary build", i, sample, ordinary.Sound[i])
		}
	}
	for i, pixel := range got.Pix {
		if pixel.Light() != want.Pix[i].Light() {
			return fmt.Errorf("pixel (%d, %d) is %06x, and %06x in the ordinary build", i%got.W, i/got.W, pixel.Light(), want.Pix[i].Light())
		}
	}
	return nil
}
