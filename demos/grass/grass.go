// Package grass grows a meadow at dusk. A blade is the path of a particle
// thrown upward, and the wind is the gravity that bends it.
package grass

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

var (
	blades [900]psys.Particle
	flies  [60]psys.Particle
	canvas *draw.Canvas
	camera = draw.Camera{Distance: 360}
	sky    = draw.Ramp{0xff100828, 0xff502058, 0xffd05050, 0xffffc060, 0xffa05020}
	gust   float32 // the wind's phase, in degrees
)

var meadow = psys.System{
	Particles: blades[:],
	Source:    psys.Vec{Y: -185},
	Box:       psys.Vec{X: 380},
	Direction: psys.Vec{Y: 0.7},
	Spread:    psys.Vec{X: 0.2, Y: 0.3},
	MinLife:   400,
	MaxLife:   900,
	Draw: func(p *psys.Particle) {
		pos, vel := p.Pos.Sub(p.Vel.Scale(float32(p.Age))), p.Vel
		wind := psys.Vec{X: float32(0.002*fmath.Sin(gust-float32(pos.X/2))) + float32(vel.X/100) + 0.001, Y: -0.002}
		for left := 200 * fmath.Sin(180*p.Progress()); left > 0; left-- {
			vel = vel.Add(wind)
			pos = pos.Add(vel)
			x, y, scale := camera.Project(canvas, pos)
			canvas.Rect(int(x), int(y), int(scale*left/80)+1, int(scale+0.99), draw.Black|draw.Color(0x80c030).Dim(0.4-left/300))
		}
	},
}

var fireflies = psys.System{
	Particles: flies[:],
	Box:       psys.Vec{X: 320, Y: 120},
	Direction: psys.Vec{X: 0.3},
	Spread:    psys.Vec{X: 0.3, Y: 0.3},
	MinLife:   100,
	MaxLife:   300,
	Draw: func(p *psys.Particle) {
		x, y, scale := camera.Project(canvas, p.Pos)
		canvas.Rect(int(x), int(y), int(2*scale), int(2*scale), draw.Color(0xffff80).Dim(fmath.Sin(180*p.Progress())))
	},
}

// Systems are the demo's particle systems.
var Systems = []*psys.System{&meadow, &fireflies}

// Start goes back to the beginning.
func Start(seed uint32) {
	gust = 0
	for _, s := range Systems {
		s.Reset(seed)
		s.Prewarm()
	}
}

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	canvas = c
	if gust += 2; gust >= 360 {
		gust = 0
	}
	for y := range c.H {
		depth := float32(y) / float32(c.H)
		c.Rect(0, y, c.W, 1, sky.At(depth))
		if chord := (depth - 0.4) * (0.9 - depth); chord > 0 { // of the sun
			half := int(fmath.Sqrt(chord) * float32(c.H))
			c.Rect(c.W*2/3-half, y, 2*half, 1, draw.Color(0xffd890).Dim(1.2-depth))
		}
	}
	meadow.Step()
	fireflies.Step()
}
