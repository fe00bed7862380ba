// Package spray is a sprinkler of coloured light: one system whose direction
// turns, drawn as points.
package spray

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

var (
	particles [24576]psys.Particle
	canvas    *draw.Canvas
	camera    = draw.Camera{Distance: 512}
	turn      int32 // of the nozzles, in degrees
)

const nozzles = 12

var drops = psys.System{
	Particles: particles[:],
	Gravity:   psys.Vec{Y: -0.125},
	Spread:    psys.Vec{X: 0.0625, Y: 0.0625, Z: 0.0625},
	MinLife:   128,
	MaxLife:   255,
	Born: func(p *psys.Particle) {
		// Angle is free in a system without spin, so it keeps the hue.
		p.Angle = float32((turn + p.Life%nozzles*(360/nozzles)) % 360)
		p.Vel = p.Vel.Add(psys.Vec{X: fmath.Cos(p.Angle), Y: 2, Z: fmath.Sin(p.Angle)}.Scale(2))
	},
	Draw: func(p *psys.Particle) {
		if p.Pos.Y < 0 {
			p.Pos.Y, p.Vel.Y = 0, p.Vel.Y*-0.5
		}
		x, y, _ := camera.Project(canvas, p.Pos)
		canvas.Add(x, y, draw.Rainbow.At(p.Angle/360).Dim((1-p.Progress())*0.75))
	},
}

// Systems are the demo's particle systems.
var Systems = []*psys.System{&drops}

// Start goes back to the beginning.
func Start(seed uint32) {
	turn = 0
	camera.Orbit(0, 56)
	drops.Reset(seed)
}

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	canvas, turn = c, (turn+1)%360
	c.Fade(0.75)
	drops.Step()
}
