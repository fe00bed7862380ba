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
	if err := s.play(); err != nil {
		os.Stderr.WriteString(s.Title + ": " + err.Error() + "\n")
		os.Exit(1)
	}
}

func (s *Show) play() error {
	canvas := draw.NewCanvas(s.size())
	zoom := max(2*DefaultWidth/canvas.W, 1)
	window, err := Open(s.Title, canvas.W*zoom, canvas.H*zoom)
	if err != nil {
		return err
	}
	defer window.Close()

	var clock Clock
	if s.Sound != nil {
		clock.Speaker = OpenSpeaker()
		defer clock.Speaker.Close()
	}
	samples := make([]int16, SamplesPerStep)
	for step := 0; !wantsToQuit(window); {
		for range clock.Wait() {
			if step++; s.Steps > 0 && step > s.Steps {
				return nil
			}
			if s.Sound != nil {
				s.Sound(samples)
				clock.Speaker.Play(samples)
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
