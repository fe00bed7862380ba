// A wind that the arrow keys turn. Held is true for as long as a key is down,
// so adding a little in each step makes the wind grow smoothly.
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
	Gravity:   psys.Vec{X: 0.03, Y: 0.125},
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

	if screen.LeftArrow.Held() {
		fountain.Gravity.X -= 0.002
	}
	if screen.RightArrow.Held() {
		fountain.Gravity.X += 0.002
	}

	canvas = c
	c.Fade(0.875)
	fountain.Step()
}

func main() { screen.Run("following the pointer", frame) }
