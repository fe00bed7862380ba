// Package fountain is a fountain of four tiers: one system, drawn as points.
package fountain

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

var (
	particles [16384]psys.Particle
	canvas    *draw.Canvas
	camera    = draw.Camera{Distance: 512}
)

const pool = -144 // the height of the water

var drops = psys.System{
	Particles: particles[:],
	Gravity:   psys.Vec{Y: -0.125},
	Source:    psys.Vec{Y: pool},
	Spread:    psys.Vec{X: 0.125, Y: 0.125, Z: 0.125},
	MinLife:   128,
	MaxLife:   255,
	Born: func(p *psys.Particle) {
		// Each tier is a ring of jets, wider and lower than the last.
		tier := float32(p.Life & 3)
		outward := tier * 0.75 / fmath.Sqrt(float32(p.Vel.X*p.Vel.X)+float32(p.Vel.Z*p.Vel.Z))
		p.Vel.X += float32(p.Vel.X * outward)
		p.Vel.Z += float32(p.Vel.Z * outward)
		p.Vel.Y += 9.5 - float32(tier*1.25)
	},
	Draw: func(p *psys.Particle) {
		if p.Pos.Y < pool {
			p.Pos.Y, p.Vel.Y = pool, p.Vel.Y/-4
		}
		x, y, _ := camera.Project(canvas, p.Pos)
		canvas.Add(x, y, draw.Color(0x3060c0).Dim(1-p.Progress()))
	},
}

// Systems are the demo's particle systems.
var Systems = []*psys.System{&drops}

// Start goes back to the beginning.
func Start(seed uint32) { drops.Reset(seed) }

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	canvas = c
	c.Fade(0.875)
	drops.Step()
}
