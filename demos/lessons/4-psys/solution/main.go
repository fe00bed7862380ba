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
	Source:    psys.Vec{X: 320},
	Box:       psys.Vec{X: 400}, // a line along the top, wider than the canvas
	Direction: psys.Vec{Y: 1},   // the air holds a flake to one speed, so no Gravity
	Spread:    psys.Vec{X: 0.25, Y: 0.25},
	MinLife:   480, // enough for the slowest to reach the bottom
	MaxLife:   500,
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
