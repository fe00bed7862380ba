// A sparkler that writes a figure of eight. Change a number and see.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

var (
	particles [8192]psys.Particle
	canvas    *draw.Canvas
	angle     float32
)

// Lengths are in pixels with Y downward, and time is in steps of 1/60 s.
var sparks = psys.System{
	Particles: particles[:],
	Gravity:   psys.Vec{Y: 0.03},
	Source:    psys.Vec{X: 320, Y: 140},
	MinLife:   20,
	MaxLife:   110,
}

func born(p *psys.Particle) { p.Vel = sparks.Rand.InBall().Scale(1.5) }

func plot(p *psys.Particle) { canvas.Add(p.Pos.X, p.Pos.Y, draw.Fire.At(p.Progress())) }

func frame(c *draw.Canvas) {
	canvas = c
	c.Fade(0.85)
	angle += 2
	sparks.MoveTo(psys.Vec{X: 320 + 200*fmath.Sin(angle), Y: 140 + 70*fmath.Sin(2*angle)})
	sparks.Step()
}

func main() {
	sparks.Born, sparks.Draw = born, plot
	screen.Run("untitled", frame)
}
