// Lesson 4: the same fountain with psys. The loop of lesson 3 is Step, and
// its numbers have become fields.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
)

var (
	particles [4000]psys.Particle
	canvas    *draw.Canvas
)

var fountain = psys.System{
	Particles: particles[:],
	Source:    psys.Vec{X: 320, Y: 350},
	Direction: psys.Vec{Y: -8},        // the mean velocity at birth
	Spread:    psys.Vec{X: 1.5, Y: 1}, // and how far from that it may be
	Gravity:   psys.Vec{Y: 0.125},
	MinLife:   60,
	MaxLife:   150,
	Draw:      plot,
}

// plot is called for each live particle in each step.
func plot(p *psys.Particle) { canvas.Point(p.Pos.X, p.Pos.Y, draw.White) }

func frame(c *draw.Canvas) {
	canvas = c
	c.Fade(0.75)
	fountain.Step()
}

func main() { screen.Run("psys", frame) }
