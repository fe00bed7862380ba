// Lesson 3: the fixed array. Nothing is ever created or freed: a particle
// whose time is up starts again in the same slot.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

type particle struct {
	x, y, vx, vy float32
	stepsLeft    int
}

// With one life for all, all start together and end together: one puff after
// another. Slots that begin at different times stay apart for good.
const life = 120

var (
	particles [4000]particle
	seed      uint32
)

// random returns a number from 0 to 1. Multiplying and overflowing stirs the
// seed's high bits well enough for a picture.
func random() float32 {
	seed = seed*1664525 + 1013904223
	return float32(seed) / (1 << 32)
}

func frame(c *draw.Canvas) {
	c.Fade(0.75)
	for i := range particles {
		p := &particles[i]
		if p.stepsLeft == 0 {
			p.x, p.y = 320, 350
			p.vx, p.vy = random()*3-1.5, random()*2-9
			p.stepsLeft = life
		}
		p.stepsLeft--
		p.vy += 0.125
		p.x += p.vx
		p.y += p.vy
		c.Point(p.x, p.y, draw.White)
	}
}

func main() {
	for i := range particles {
		particles[i] = particle{y: 400, stepsLeft: i % life} // waits below the canvas
	}
	screen.Run("the fixed array", frame)
}
