// Lesson 8: counting bytes. This is the fountain of lesson 5 with all that it
// can do without taken away. A formula replaces the array: a particle's number
// gives its velocity, the clock gives its age, and those give its place.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

const (
	count = 1 << 14
	life  = 128
)

var step uint32

func frame(c *draw.Canvas) {
	step++
	c.Fade(0.875)
	for i := range uint32(count) {
		dice := i * i * 2654435761 // its high bytes look random
		vx, vy := int32(int8(dice>>24)), int32(uint8(dice>>16))
		age := int32((step + i) % life)

		// Whole numbers and powers of two make the shortest instructions.
		x := 320 + age*vx>>6
		y := 350 - age*(900+vy-age*8)>>7
		// The light is now blue, with green that runs out as it ages.
		light := draw.Color(0x080040 + (life-age)>>2<<8)
		// Add turns its floats back into whole numbers, and tests four edges.
		// These sparks can leave only by the bottom.
		if at := uint32(y*640 + x); at < 640*360 {
			c.Pix[at] += light // a full channel spills into the next
		}
	}
}

func main() { screen.Run("counting bytes", frame) }
