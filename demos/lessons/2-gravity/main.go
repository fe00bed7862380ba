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

	if y > floor {
		y, vy = floor, vy*-0.75 // a bounce keeps three quarters of the speed
	}
	if x > float32(c.W) {
		x, y, vy = 0, floor, -12.5
	}

	c.Fade(0.99) // in place of Clear, so that the path stays to be seen
	c.Rect(int(x), int(y), 3, 3, draw.White)
}

func main() { screen.Run("velocity and gravity", frame) }
