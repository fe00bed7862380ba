//go:build moteplay && !motepack && !motecapture

package gpu

import (
	"os"
	"strconv"

	"github.com/mote4k/mote/draw/screen"
)

// A playhead keeps a show's step in a file of "mote play", which builds with this
// tag, so that the next build goes on from there. A program's state is its own
// affair and cannot be wound back, so to seek is to end and be started again.
type playhead struct {
	file *os.File
	last int // the step that the show ends with, or 0
}

const (
	seekSteps  = 5 * screen.StepsPerSecond
	seekStatus = 75 // asks for that start
)

// resume has a show start where the last build was, if there was one.
func resume(s *Show) playhead {
	path := os.Getenv("MOTE_PLAYHEAD")
	if text, _ := os.ReadFile(path); len(text) > 0 {
		s.From, _ = strconv.Atoi(string(text))
	}
	file, _ := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600) // a nil one takes no writes
	return playhead{file, s.Steps}
}

func (p playhead) follow(taken int) {
	to := taken
	if screen.LeftArrow.Held() {
		to = max(taken-seekSteps, 0)
	} else if screen.RightArrow.Held() && (p.last == 0 || taken+seekSteps < p.last) {
		to = taken + seekSteps
	}
	const digits = 1e9 // always as many, so that one write replaces them all
	p.file.WriteAt([]byte(strconv.Itoa(digits + to)[1:]), 0)
	if to != taken {
		os.Exit(seekStatus)
	}
}
