// Lesson 5: colour by age. A particle cools as it grows older, and its light
// adds to that of the others.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

var (
	particles [16000]psys.Particle
	canvas    *draw.Canvas
	// Colours are 0xRRGGBB, from fast to slow.
	embers = draw.Ramp{0x806040, 0x804010, 0x701808, 0x300820, 0}
)

var fountain = psys.System{
	Particles: particles[:],
	Source:    psys.Vec{X: 320, Y: 350},
	Direction: psys.Vec{Y: -8},
	Spread:    psys.Vec{X: 1.5, Y: 1},
	Gravity:   psys.Vec{Y: 0.125},
	MinLife:   60,
	MaxLife:   150,
	Draw:      plot,
}

// As paint, canvas.Point(x, y, colour|draw.Black), each particle hides those
// before it, and the white heat of the crowd is lost. Here they are light again,
// and the fastest, at 9 pixels a step, is the hottest.
func plot(p *psys.Particle) {
	speed := fmath.Sqrt(p.Vel.Dot(p.Vel))
	canvas.Add(p.Pos.X, p.Pos.Y, embers.At(1-speed/9))
}

func frame(c *draw.Canvas) {
	canvas = c
	c.Fade(0.875)
	fountain.Step()
}

func main() { screen.Run("colour by age", frame) }
