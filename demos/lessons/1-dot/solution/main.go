// Lesson 1: one dot. A window shows a canvas, and calls frame 60 times a
// second to draw on it.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

// The canvas is 640 × 360 pixels. (0, 0) is its top left, and y grows downward.
var x, y float32 = 0, 180

// The dot must now remember which way it is going: its velocity.
var vx float32 = 2

func frame(c *draw.Canvas) {
	x += vx
	if x <= 0 || x+6 >= float32(c.W) {
		vx = -vx
	}
	c.Clear(draw.Black)
	c.Rect(int(x), int(y), 6, 6, draw.White)
}

func main() { screen.Run("one dot", frame) }
