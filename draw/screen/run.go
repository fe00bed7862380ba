//go:build !motepack && !motecapture

package screen

import (
	"os"

	"github.com/mote4k/mote/draw"
)

// Run plays the show in a window until it ends, Esc is pressed or the window
// is closed. F or F11 fills the screen. If there can be no window, Run says
// why and ends the program with status 1.
func (s Show) Run() {
	var clock Clock
	if s.Sound != nil {
		clock.Speaker = OpenSpeaker()
		defer clock.Speaker.Close()
		frame, samples := s.Frame, make([]int16, SamplesPerStep)
		s.Frame = func(c *draw.Canvas) {
			s.Sound(samples)
			clock.Speaker.Play(samples)
			frame(c)
		}
	}
	s.runBy(&clock)
}

// runSilent is Run without the code for sound, which so is not linked.
func (s Show) runSilent() { s.runBy(new(Clock)) }

func (s *Show) runBy(clock *Clock) {
	if err := s.play(clock); err != nil {
		println(s.Title + ": " + err.Error()) // os.Stderr would add 10 KB to every demo
		os.Exit(1)
	}
}

func (s *Show) play(clock *Clock) error {
	canvas := draw.NewCanvas(s.size())
	zoom := max(2*DefaultWidth/canvas.W, 1)
	window, err := Open(s.Title, canvas.W*zoom, canvas.H*zoom)
	if err != nil {
		return err
	}
	defer window.Close()

	for step := 0; !wantsToQuit(window); {
		for range clock.Wait() {
			if step++; s.Steps > 0 && step > s.Steps {
				return nil
			}
			s.Frame(canvas)
		}
		if err := window.Present(canvas); err != nil {
			return err
		}
	}
	return nil
}

func wantsToQuit(window *Window) bool {
	for event, ok := window.Poll(); ok; event, ok = window.Poll() {
		switch {
		case event.Kind == Quit, event.Kind == KeyDown && event.Key == "Escape":
			return true
		case event.Kind == KeyDown && !event.Repeat && (event.Key == "F" || event.Key == "F11"):
			window.ToggleFullscreen()
		}
	}
	return false
}
