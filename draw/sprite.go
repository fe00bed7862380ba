package draw

import "github.com/mote4k/mote/psys/fmath"

// A Shape gives a sprite's opacity at each (x, y), both from -1 to 1 with y
// downward. Values beyond 0 to 1 are cut off.
type Shape func(x, y float32) float32

// NewSprite returns a white sprite of the given shape, size pixels square.
func NewSprite(size int, shape Shape) *Canvas {
	sprite := NewCanvas(size, size)
	for i := range sprite.Pix {
		x, y := float32(i%size*2+1-size)/float32(size), float32(i/size*2+1-size)/float32(size)
		sprite.Pix[i] = White.Dim(shape(x, y))
	}
	return sprite
}

// Glow is a soft ball of light.
func Glow(x, y float32) float32 {
	inside := 1 - float32(x*x) - float32(y*y)
	return inside * inside * inside
}

// Disc is a circle with a firm edge.
func Disc(x, y float32) float32 { return 6 * (1 - float32(x*x) - float32(y*y)) }

// Ring is a soft, thin circle.
func Ring(x, y float32) float32 { return 1 - float32(4*fmath.Abs(float32(x*x)+float32(y*y)-0.7)) }

// Star is a bright core with four rays.
func Star(x, y float32) float32 {
	return Glow(x, y) / (1 + float32(150*fmath.Abs(x*y)))
}
