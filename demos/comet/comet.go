// Package comet is one particle in orbit, and the moving source of its tail.
package comet

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

var (
	body   [1]psys.Particle
	dust   [12000]psys.Particle
	canvas *draw.Canvas
	camera = draw.Camera{Target: psys.Vec{X: -110, Y: -25}, Distance: 390}
)

// The head is reborn as each orbit closes, so that errors never add up.
const year = 480

var head = psys.System{
	Particles: body[:],
	Source:    psys.Vec{X: -148, Y: -177},
	Direction: psys.Vec{X: 2.125, Y: 0.125},
	MinLife:   year,
	MaxLife:   year,
	Draw: func(p *psys.Particle) {
		p.Vel = p.Vel.Add(sunward(p.Pos, 1270))
		tail.MoveTo(p.Pos)
		tail.Direction = p.Vel.Scale(0.5)
		shine(p.Pos, 28, 0x60a0c0)
	},
}

var tail = psys.System{
	Particles: dust[:],
	Spread:    psys.Vec{X: 0.2, Y: 0.2, Z: 0.2},
	MinLife:   20,
	MaxLife:   200,
	Draw: func(p *psys.Particle) {
		// Sunlight blows gas away much harder than it does dust.
		push, ramp := float32(-150), draw.Fire
		if p.Life&1 == 0 {
			push, ramp = -1500, draw.Ice
		}
		p.Vel = p.Vel.Add(sunward(p.Pos, push))
		x, y, _ := camera.Project(canvas, p.Pos)
		canvas.Add(x, y, ramp.At(p.Progress()).Dim(0.35))
	},
}

// sunward returns a pull towards the origin that weakens with the square of distance.
func sunward(pos psys.Vec, strength float32) psys.Vec {
	squared := pos.Dot(pos)
	return pos.Scale(-strength / squared / fmath.Sqrt(squared))
}

// shine draws a star pixel by pixel, which for two takes fewer bytes than a sprite.
func shine(pos psys.Vec, radius float32, light draw.Color) {
	x, y, _ := camera.Project(canvas, pos)
	radius = min(radius, float32(canvas.H)) // so that seeking, on an empty canvas, is quick
	for dy := -radius; dy < radius; dy++ {
		for dx := -radius; dx < radius; dx++ {
			canvas.Add(x+dx, y+dy, light.Dim(draw.Star(dx/radius, dy/radius)))
		}
	}
}

// Systems are the demo's particle systems.
var Systems = []*psys.System{&head, &tail}

// Start goes back to the beginning.
func Start(seed uint32) {
	tail.Reset(seed)
	tail.JumpTo(head.Source)
	head.Reset(seed)
	head.Burst(1)
}

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	canvas = c
	c.Fade(0.85)
	stars := psys.Rand(1)
	for range 400 {
		c.Add(stars.Float()*float32(c.W), stars.Float()*float32(c.H), draw.Color(0x182028).Dim(stars.Float()))
	}
	shine(psys.Vec{}, 60, 0x804818)
	head.Step()
	tail.Step()
}
