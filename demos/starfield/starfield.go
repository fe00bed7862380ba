// Package starfield flies through stars: one system, drawn as points.
package starfield

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
)

var (
	particles [8192]psys.Particle
	canvas    *draw.Canvas
	camera    = draw.Camera{Distance: 4}
)

var stars = psys.System{
	Particles: particles[:],
	Box:       psys.Vec{X: 2, Y: 1},
	Direction: psys.Vec{Z: -1.0 / 64},
	MinLife:   256, MaxLife: 256,
	Draw: func(p *psys.Particle) {
		x, y, _ := camera.Project(canvas, p.Pos)
		canvas.Add(x, y, draw.Color(0xc0e0ff).Dim(p.Progress()))
	},
}

// Systems are the demo's particle systems.
var Systems = []*psys.System{&stars}

// Start goes back to the beginning.
func Start(seed uint32) {
	stars.Reset(seed)
	stars.Prewarm()
}

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	canvas = c
	c.Fade(0.875)
	stars.Step()
}
