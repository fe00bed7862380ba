// Lesson 6: sprites. Each particle is a small picture, scaled, turned and
// tinted, so a few hundred fill the screen.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
)

var (
	particles [300]psys.Particle
	canvas    *draw.Canvas
	// The picture is a formula, which takes fewer bytes than a file.
	soap = draw.NewSprite(64, bubble)
)

// bubble is a film that thickens toward its rim, with one highlight.
func bubble(x, y float32) float32 {
	r2 := x*x + y*y
	return min(r2*r2*r2, draw.Disc(x, y)) + max(draw.Glow(4*x+1.5, 4*y+1.5), 0)
}

var fountain = psys.System{
	Particles: particles[:],
	Source:    psys.Vec{X: 320, Y: 350},
	Direction: psys.Vec{Y: -7.5},
	Spread:    psys.Vec{X: 2.5, Y: 1},
	Gravity:   psys.Vec{Y: 0.125},
	Spin:      3, // up to 3 degrees a step, either way
	MinLife:   90,
	MaxLife:   150,
	Draw:      plot,
}

func plot(p *psys.Particle) {
	size := 16 + 96*p.Progress()
	canvas.Stamp(&draw.Stamp{
		Sprite: soap, X: p.Pos.X, Y: p.Pos.Y, W: size, H: size,
		Angle: p.Angle, Tint: draw.Neon.At(p.Progress()),
	})
}

func frame(c *draw.Canvas) {
	canvas = c
	c.Clear(draw.Black)
	fountain.Step()
}

func main() { screen.Run("sprites", frame) }
