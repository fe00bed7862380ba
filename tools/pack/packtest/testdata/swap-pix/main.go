// Two shows draw each picture from the last into a second buffer, and swap.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

var next = make([]draw.Color, 64*48)

func brighten(c *draw.Canvas) {
	for i := range next {
		next[i] = c.Pix[i] + 1
	}
	c.Pix, next = next, c.Pix
}

func main() {
	screen.Show{Width: 64, Height: 48, Steps: 3, Frame: brighten}.Run()
	screen.Show{Width: 64, Height: 48, Steps: 2, Frame: brighten}.Run()
}
