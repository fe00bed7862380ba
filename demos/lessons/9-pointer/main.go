// Lesson 9: input. The fountain follows the pointer, and blows hard while the
// left button or the space bar is held.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
)

var (
	particles [16000]psys.Particle
	canvas    *draw.Canvas
	spray     = draw.Ramp{0x608080, 0x206080, 0x103070, 0x180840, 0}
)

var fountain = psys.System{
	Particles: particles[:],
	Source:    psys.Vec{X: 320, Y: 180},
	Spread:    psys.Vec{X: 1.5, Y: 1},
	Gravity:   psys.Vec{Y: 0.125},
	MinLife:   60,
	MaxLife:   150,
	Draw:      plot,
}

func plot(p *psys.Particle) { canvas.Add(p.Pos.X, p.Pos.Y, spray.At(p.Progress())) }

func frame(c *draw.Canvas) {
	// MoveTo spreads this step's births along the way, so a quick move leaves no gaps.
	x, y := screen.Pointer()
	fountain.MoveTo(psys.Vec{X: x, Y: y})

	fountain.Direction.Y = -5
	if screen.LeftButton.Held() || screen.Space.Held() {
		fountain.Direction.Y = -8
	}

	canvas = c
	c.Fade(0.875)
	fountain.Step()
}

func main() { screen.Run("following the pointer", frame) }
