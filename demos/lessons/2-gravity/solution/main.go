// Lesson 2: velocity and gravity. In each step gravity changes the velocity,
// and the velocity changes the position. That is all the physics there is.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

const (
	gravity = 0.25 // pixels per step, per step
	floor   = 340
)

var (
	x, y   float32 = 0, floor
	vx, vy float32 = 2.5, -12.5 // pixels per step
)

func frame(c *draw.Canvas) {
	vy += gravity
	x += vx
	y += vy

	// v²/2g predicts 312.5, and then 175.8 for three quarters of the speed. This
	// prints 306.25 and 171: gravity acts before each move, so every step up
	// is made at the speed of its end, and the arc loses about v/2.
	if vy >= 0 && vy < gravity { // the top of an arc
		println(floor - y)
	}

	if y > floor {
		y, vy = floor, vy*-0.75 // a bounce keeps three quarters of the speed
	}
	if x > float32(c.W) {
		x, y, vy = 0, floor, -12.5
	}

	c.Fade(0.99)                             // in place of Clear, so that the path stays to be seen
	c.Rect(0, floor-312, c.W, 1, 0xff804000) // the heights that were predicted
	c.Rect(0, floor-176, c.W, 1, 0xff804000)
	c.Rect(int(x), int(y), 3, 3, draw.White)
}

func main() { screen.Run("velocity and gravity", frame) }
