// The background tells what is held, and the pixel under the pointer is white.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
)

func main() {
	screen.Show{Width: 64, Height: 32, Frame: func(c *draw.Canvas) {
		switch {
		case screen.RightButton.Held():
			c.Clear(0xff0000)
		case screen.Key('w').Held():
			c.Clear(0x00ff00)
		case screen.UpArrow.Held():
			c.Clear(0xffff00)
		default:
			c.Clear(0x0000ff)
		}
		x, y := screen.Pointer()
		c.Point(x, y, draw.White)
	}}.Run()
}
