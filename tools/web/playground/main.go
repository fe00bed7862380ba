// Sparks of changing colour fly from the pointer. Change anything.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
)

var (
	particles [6000]psys.Particle
	canvas    *draw.Canvas
)

var sparks = psys.System{
	Particles: particles[:],
	Direction: psys.Vec{Y: -1},
	Spread:    psys.Vec{X: 2, Y: 2},
	Gravity:   psys.Vec{Y: 0.03125},
	MinLife:   40,
	MaxLife:   120,
	Draw:      plot,
}

func plot(p *psys.Particle) {
	canvas.Add(p.Pos.X, p.Pos.Y, draw.Neon.At(p.Progress()))
}

func frame(c *draw.Canvas) {
	canvas = c
	sparks.Source.X, sparks.Source.Y = screen.Pointer()
	c.Fade(0.875)
	sparks.Step()
}

func main() { screen.Run("playground", frame) }
