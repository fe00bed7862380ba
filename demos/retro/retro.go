// Package retro is a demo in the manner of 1990: a parallax starfield, copper
// bars, a snake of bobs and a sine scroller, whose colours cycle.
package retro

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/shape"
)

// The size of the picture.
const Width, Height = 320, 200

const greeting = "MOTE SAYS HELLO TO ALL WHO COUNT BYTES ...  "

var (
	particles [256]psys.Particle
	canvas    *draw.Canvas
	time      int
)

// A star's life says which of four layers it is in. The nearer are faster and brighter.
var stars = psys.System{
	Particles: particles[:],
	Source:    psys.Vec{X: Width, Y: Height / 2},
	Box:       psys.Vec{Y: Height / 2},
	MinLife:   640,
	MaxLife:   643,
	Born:      func(p *psys.Particle) { p.Vel.X = float32(layer(p)) / -2 },
	Draw:      func(p *psys.Particle) { canvas.Add(p.Pos.X, p.Pos.Y, 0x38383f*draw.Color(layer(p))) },
}

func layer(p *psys.Particle) int32 { return p.Life&3 + 1 }

// Start goes back to the beginning.
func Start(seed uint32) {
	time = 0
	stars.Reset(seed)
	stars.Prewarm()
}

// Frame takes one step and draws it.
func Frame(c *draw.Canvas) {
	canvas = c
	time++
	c.Clear(0x000018)
	stars.Step()
	for i := range 7 {
		bar(c, 76+wave(time*2+i*16, 56), cycle(i*32))
	}
	for i := range 32 {
		bob(c, 160+wave(time*2+i*11, 120), 76+wave(time*3+i*17, 56), cycle(i*8))
	}
	scroller(c)
}

func wave(degrees, height int) int { return int(fmath.Sin(float32(degrees%360)) * float32(height)) }

// cycle returns a colour of a ring of 256, which turns by one in each step.
func cycle(place int) draw.Color { return draw.Rainbow.At(float32(uint8(place+time)) / 256) }

// bar is a tube across the picture: a colour for each line, as the Amiga's copper gave.
func bar(c *draw.Canvas, y int, color draw.Color) {
	for line := -7; line <= 7; line++ {
		shade := color.Dim(float32(56-line*line) / 80)
		for x := range Width {
			plot(c, x, y+line, shade)
		}
	}
}

// bob is a ball that is lit from the top left.
func bob(c *draw.Canvas, x, y int, color draw.Color) {
	for dy := -9; dy <= 9; dy++ {
		for dx := -9; dx <= 9; dx++ {
			if dx*dx+dy*dy < 81 {
				away := (dx+3)*(dx+3) + (dy+3)*(dy+3)
				plot(c, x+dx, y+dy, color.Dim(float32(200-away)/200).Add(draw.White.Dim(float32(24-away)/32)))
			}
		}
	}
}

// scroller draws the greeting a column at a time, each dot 4 pixels wide.
func scroller(c *draw.Canvas) {
	for x := range Width {
		column := (x + time*2) >> 2 % (len(greeting) * shape.Advance)
		for y := range 20 {
			if shape.Lit(greeting, column, y>>2) {
				plot(c, x, 160+y+wave(x+time*4, 14), cycle(x>>1+y*3))
			}
		}
	}
}

func plot(c *draw.Canvas, x, y int, color draw.Color) {
	if uint(x) < uint(c.W) && uint(y) < uint(c.H) {
		c.Pix[y*c.W+x] = color.Light()
	}
}
