// Package explosion sets off bursts that overlap: a fireball of sprites and a
// shower of sparks, from two systems that are otherwise stopped.
package explosion

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
)

var (
	puffs  [200]psys.Particle
	embers [6000]psys.Particle
	canvas *draw.Canvas
	camera = draw.Camera{Distance: 360}
	glow   = draw.NewSprite(32, draw.Glow)
	dice   psys.Rand
	fuse   int32 // steps until the next bang
)

// Fractions of a power of two take the fewest bytes in a packed file.
var fireball = psys.System{
	Particles: puffs[:],
	Gravity:   psys.Vec{Y: 1. / 32},
	Spin:      3,
	MinLife:   30,
	MaxLife:   90,
	Stopped:   true,
	Born:      func(p *psys.Particle) { p.Vel = dice.InBall().Scale(5.5) },
	Draw: func(p *psys.Particle) {
		p.Vel = p.Vel.Scale(29. / 32)
		x, y, scale := camera.Project(canvas, p.Pos)
		size := scale * float32(30+p.Age>>1)
		canvas.Stamp(&draw.Stamp{Sprite: glow, X: x, Y: y, W: size, H: size * 0.625, Angle: p.Angle, Tint: draw.Fire.At(p.Progress()).Dim(0.16)})
	},
}

var sparks = psys.System{
	Particles: embers[:],
	Gravity:   psys.Vec{Y: -1. / 32},
	MinLife:   40,
	MaxLife:   150,
	Stopped:   true,
	Born:      func(p *psys.Particle) { p.Vel = dice.InBall().Scale(10) },
	Draw: func(p *psys.Particle) {
		p.Vel = p.Vel.Scale(61. / 64)
		for pos, i := p.Pos, 0; i < 4; i++ {
			x, y, _ := camera.Project(canvas, pos)
			canvas.Add(x, y, draw.Fire.At(p.Progress()).Dim(0.4))
			pos = pos.Add(p.Vel.Scale(0.25))
		}
	},
}

// Systems are the demo's particle systems.
var Systems = []*psys.System{&fireball, &sparks}

// Start goes back to the beginning.
func Start(seed uint32) {
	dice, fuse = psys.Rand(seed), 0
	fireball.Reset(seed)
	sparks.Reset(seed)
}

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	canvas = c
	if fuse--; fuse <= 0 {
		fuse = 45
		fireball.Source = dice.InBox(psys.Vec{X: 190, Y: 60, Z: 60})
		sparks.Source = fireball.Source
		fireball.Burst(70)
		sparks.Burst(2000)
	}
	c.Fade(0.8)
	fireball.Step()
	sparks.Step()
}
