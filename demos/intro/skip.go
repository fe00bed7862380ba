package intro

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/synth"
)

const samplesPerStep = synth.SampleRate / 60

// afterglow is the number of steps in which the film forgets a frame. Its
// light halves in each, and a particle that grazes the lens is very bright.
const afterglow = 64

// Skip has the effect of calling Sound (or Music) and Frame for so many steps, and takes
// about a second however many they are: no particle remembers more than its
// own life, so only the last steps need to be run, and fewer to be drawn.
func Skip(c *draw.Canvas, steps int) {
	var samples [samplesPerStep]int16
	var nowhere draw.Canvas
	for left := steps; left > 0; left-- {
		Sound(samples[:])
		switch {
		case left > life+afterglow:
			Step()
		case left > afterglow:
			Frame(&nowhere)
		default:
			Frame(c)
		}
	}
}
