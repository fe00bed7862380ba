// Package explosion sets off bursts that overlap, from a system that is
// otherwise stopped. Most of its particles are sparks, and a few the fireball.
package explosion

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
)

var (
	embers [8192]psys.Particle
	canvas *draw.Canvas
	camera = draw.Camera{Distance: 360}
	glow   = draw.NewSprite(32, draw.Glow)
	dice   psys.Rand
	fuse   int32 // steps until the next bang
)

// Fractions of a power of two take the fewest bytes in a packed file.
var blast = psys.System{
	Particles: embers[:],
	Gravity:   psys.Vec{Y: -1. / 32},
	Spin:      3,
	MinLife:   32,
	MaxLife:   159,
	Stopped:   true,
	Born:      func(p *psys.Particle) { p.Vel = dice.InBall().Scale(10) },
	Draw: func(p *psys.Particle) {
		p.Vel = p.Vel.Scale(61. / 64)
		if p.Life%32 == 0 {
			puff(p)
		}
		for pos, i := p.Pos, 0; i < 4; i++ {
			x, y, _ := camera.Project(canvas, pos)
			canvas.Add(x, y, draw.Fire.At(p.Progress()).Dim(0.375))
			pos = pos.Add(p.Vel.Scale(0.25))
		}
	},
}

// puff is a part of the fireball. It stops sooner than a spark, and rises.
func puff(p *psys.Particle) {
	p.Vel = p.Vel.Scale(7. / 8)
	p.Vel.Y += 1. / 16
	x, y, scale := camera.Project(canvas, p.Pos)
	size := scale * float32(32+p.Age>>1)
	canvas.Stamp(&draw.Stamp{Sprite: glow, X: x, Y: y, W: size, H: size * 0.625, Angle: p.Angle, Tint: draw.Fire.At(p.Progress()).Dim(0.125)})
}

// Systems are the demo's particle systems.
var Systems = []*psys.System{&blast}

// Start goes back to the beginning.
func Start(seed uint32) {
	dice, fuse = psys.Rand(seed), 0
	blast.Reset(seed)
}

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	canvas = c
	if fuse--; fuse <= 0 {
		fuse = 45
		blast.Source = dice.InBox(psys.Vec{X: 192, Y: 64, Z: 64})
		blast.Burst(2048)
	}
	c.Fade(0.8125)
	blast.Step()
}
