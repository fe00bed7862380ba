// Package waterfall pours water from a line over round rocks. The rocks are
// never drawn: they are seen by the water that parts around them.
package waterfall

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

var (
	drops  [16000]psys.Particle
	canvas *draw.Canvas
	camera = draw.Camera{Distance: 360}
	rocks  = [...]psys.Vec{{X: -45, Y: 85}, {X: 70, Y: 40}, {X: -115, Y: -25}, {X: 5, Y: -60}, {X: 135, Y: -75}}
)

const (
	rockRadius = 30
	pool       = -165
)

var water = psys.System{
	Particles: drops[:],
	Gravity:   psys.Vec{Y: -0.09},
	Source:    psys.Vec{Y: 185},
	Box:       psys.Vec{X: 150, Y: 2},
	Direction: psys.Vec{Y: -1},
	Spread:    psys.Vec{X: 0.08, Y: 0.4},
	MinLife:   120,
	MaxLife:   220,
	Born: func(p *psys.Particle) {
		p.Pos.X += float32(4 * fmath.Sin(p.Pos.X*(12+p.Pos.X/50))) // gathers the sheet into ropes
	},
	Draw: func(p *psys.Particle) {
		for _, rock := range &rocks {
			if out := p.Pos.Sub(rock).Scale(1.0 / rockRadius); out.Dot(out) < 1 {
				bounce(p, out)
			}
		}
		if p.Pos.Y < pool {
			bounce(p, psys.Vec{X: p.Vel.X / 8, Y: 1})
		}
		x, y, _ := camera.Project(canvas, p.Pos)
		canvas.Add(x, y, draw.Ice.At(0.15+float32(0.7*p.Progress())).Dim(0.35))
	},
}

// bounce turns a drop away from a surface. Some drops slide and some leap.
func bounce(p *psys.Particle, normal psys.Vec) {
	if inward := -p.Vel.Dot(normal); inward > 0 {
		p.Vel = p.Vel.Add(normal.Scale(inward * (float32(35+p.Life&15) / 32)))
	}
}

// Systems are the demo's particle systems.
var Systems = []*psys.System{&water}

// Start goes back to the beginning.
func Start(seed uint32) { water.Reset(seed) }

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	canvas = c
	c.Fade(0.88)
	water.Step()
}
