// Package twinkle is a night sky: a band of dust drawn as points, and stars
// that swell, turn and lie dead for a while, drawn as sprites.
package twinkle

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

var (
	grains  [32768]psys.Particle
	flares  [1024]psys.Particle
	canvas  *draw.Canvas
	camera  = draw.Camera{Distance: 1}
	sparkle = draw.NewSprite(64, draw.Star)
	tints   = [4]draw.Color{0x80b0ff, 0xffffff, 0xffc080, 0xc090ff}
)

var dust = psys.System{
	Particles: grains[:],
	Box:       psys.Vec{X: 1, Y: 1},
	MinLife:   64,
	MaxLife:   128,
	Born: func(p *psys.Particle) {
		// Cubing crowds the grains into a band, which a wave then bends.
		p.Pos.Y = float32(p.Pos.Y*p.Pos.Y*p.Pos.Y*0.625) + float32(p.Pos.Y*0.125) + float32(fmath.Sin(p.Pos.X*100)*0.25)
	},
	Draw: func(p *psys.Particle) {
		x, y, _ := camera.Project(canvas, p.Pos)
		canvas.Add(x, y, tints[p.Life&3].Dim(swell(p)*0.5))
	},
}

var stars = psys.System{
	Particles: flares[:],
	Box:       psys.Vec{X: 1, Y: 1},
	Spin:      0.5,
	MinLife:   64,
	MaxLife:   200,
	DeadTime:  64,
	Draw: func(p *psys.Particle) {
		x, y, scale := camera.Project(canvas, p.Pos)
		size := scale * swell(p) * 4 / float32(212-p.Life) // the few long lives are the giants
		canvas.Stamp(&draw.Stamp{Sprite: sparkle, X: x, Y: y, W: size, H: size, Angle: p.Angle, Tint: tints[p.Life&3]})
	},
}

// swell rises from 0 to 1 and falls back over a life.
func swell(p *psys.Particle) float32 { return fmath.Sin(p.Progress() * 180) }

// Systems are the demo's particle systems.
var Systems = []*psys.System{&dust, &stars}

// Start goes back to the beginning.
func Start(seed uint32) {
	for i, s := range Systems {
		s.Reset(seed + uint32(i))
		s.Prewarm()
	}
}

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	canvas = c
	c.Clear(0x060414)
	for _, s := range Systems {
		s.Step()
	}
}
