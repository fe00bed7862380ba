package draw_test

import (
	"fmt"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
)

// Light adds up, and paint covers.
func ExampleColor() {
	c := draw.NewCanvas(1, 1)
	c.Point(0, 0, 0x804000)
	c.Point(0, 0, 0x804000)
	fmt.Printf("%06x\n", c.At(0, 0).Light())
	c.Point(0, 0, draw.RGBA(0, 0, 1, 1))
	fmt.Printf("%06x\n", c.At(0, 0).Light())
	// Output:
	// ff8000
	// 0000ff
}

func ExampleCanvas_Stamp() {
	c := draw.NewCanvas(64, 64)
	ball := draw.NewSprite(32, draw.Disc)
	c.Stamp(&draw.Stamp{Sprite: ball, X: 32, Y: 32, W: 48, H: 24, Angle: 30, Tint: 0xffff8000})
	fmt.Printf("%x in the middle, %x in the corner\n", c.At(32, 32), c.At(0, 0))
	// Output: ffff8000 in the middle, 0 in the corner
}

func ExampleCamera_Project() {
	camera := draw.Camera{Distance: 10}
	fmt.Println(camera.Project(draw.NewCanvas(640, 360), psys.Vec{X: 1, Y: 2}))
	// Output: 356 108 36
}
