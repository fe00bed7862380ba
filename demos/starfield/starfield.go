// Package starfield flies through stars: one system, drawn as points.
package starfield

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
)

var (
	particles [2048]psys.Particle
	canvas    *draw.Canvas
	camera    = draw.Camera{Distance: 4}
	tints     = [4]draw.Color{0x2040c0, 0x4080c0, 0x80c0c0, 0xc06030}
)

// Stars are born on a distant plane, and gather speed towards the camera.
var stars = psys.System{
	Particles: particles[:],
	Gravity:   psys.Vec{Z: -1.0 / 4096},
	Box:       psys.Vec{X: 1, Y: 1},
	MinLife:   176,
	MaxLife:   191,
	Draw: func(p *psys.Particle) {
		light := tints[p.Life&3].Dim(p.Progress() * p.Progress() * p.Progress())
		// Points along this step's path join up into a streak.
		for pos, i := p.Pos, 0; i < 8; i++ {
			x, y, _ := camera.Project(canvas, pos)
			canvas.Add(x, y, light)
			pos.Z -= float32(p.Vel.Z / 8)
		}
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
