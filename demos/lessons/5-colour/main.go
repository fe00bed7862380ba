// Lesson 5: colour by age. A particle cools as it grows older, and its light
// adds to that of the others.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
)

var (
	particles [16000]psys.Particle
	canvas    *draw.Canvas
	// Colours are 0xRRGGBB, from birth to death.
	embers = draw.Ramp{0x806040, 0x804010, 0x701808, 0x300820, 0}
)

var fountain = psys.System{
	Particles: particles[:],
	Source:    psys.Vec{X: 320, Y: 350},
	Direction: psys.Vec{Y: -8},
	Spread:    psys.Vec{X: 1.5, Y: 1},
	Gravity:   psys.Vec{Y: 0.125},
	MinLife:   60,
	MaxLife:   150,
	Draw:      plot,
}

// Progress runs from 0 at birth to 1 at death, however long the life.
func plot(p *psys.Particle) { canvas.Add(p.Pos.X, p.Pos.Y, embers.At(p.Progress())) }

func frame(c *draw.Canvas) {
	canvas = c
	c.Fade(0.875)
	fountain.Step()
}

func main() { screen.Run("colour by age", frame) }
