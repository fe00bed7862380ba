// Package draw is a software canvas for particles: points, lines, sprites and
// triangles, with fades, colour ramps and a perspective camera.
//
// Coordinates are in pixels from the top left corner, so the first pixel
// covers 0 to 1 and has its centre at 0.5. Everything is clipped, and what
// has a NaN for a coordinate is not drawn. Drawing allocates nothing and gives
// the same pixels on every processor.
package draw

import "github.com/mote4k/mote/psys/fmath"

// The size that demos are drawn for, and that a window or a render has unless
// it is given another.
const DefaultWidth, DefaultHeight = 640, 360

// A Canvas is a picture: a frame to draw on, or a sprite to draw with.
type Canvas struct {
	W, H int
	Pix  []Color // W × H pixels, row by row from the top
}

// NewCanvas returns a transparent canvas, which a window shows as black.
func NewCanvas(w, h int) *Canvas {
	return &Canvas{W: w, H: h, Pix: make([]Color, w*h)}
}

// At returns the pixel at (x, y), or zero outside the canvas.
func (c *Canvas) At(x, y int) Color {
	if uint(x) >= uint(c.W) || uint(y) >= uint(c.H) {
		return 0
	}
	return c.Pix[y*c.W+x]
}

// Clear sets every pixel to color.
func (c *Canvas) Clear(color Color) { fill(c.Pix, color) }

// Fade keeps the given share of every pixel, from 0 to 1. Called in place of
// Clear, it gives whatever moves a trail.
func (c *Canvas) Fade(keep float32) { fade(c.Pix, weight(keep)) }

// Rect blends color over w × h pixels whose top left is (x, y).
func (c *Canvas) Rect(x, y, w, h int, color Color) {
	left, right := max(x, 0), min(x+w, c.W)
	for row := max(y, 0); row < min(y+h, c.H) && left < right; row++ {
		wash(c.Pix[row*c.W+left:row*c.W+right], color)
	}
}

// Crop returns a copy of w × h pixels whose top left is (x, y).
func (c *Canvas) Crop(x, y, w, h int) *Canvas {
	part := NewCanvas(w, h)
	for i := range part.Pix {
		part.Pix[i] = c.At(x+i%w, y+i/w)
	}
	return part
}

// Enlarge copies src to the top left of c, each pixel as a square of
// factor × factor. It copies as many whole squares as fit.
func (c *Canvas) Enlarge(src *Canvas, factor int) {
	if factor < 1 {
		return
	}
	w := min(src.W, c.W/factor)
	for y := range min(src.H, c.H/factor) {
		first := c.Pix[y*factor*c.W:][:w*factor]
		repeat(first, src.Pix[y*src.W:][:w], factor)
		for row := 1; row < factor; row++ {
			copy(c.Pix[(y*factor+row)*c.W:], first)
		}
	}
}

// firstPixel returns the first of n pixels whose centre is at or after x,
// or n if there is none.
func firstPixel(x float32, n int) int {
	return n - int(fmath.Clamp(float32(n)+0.5-x, 0, float32(n)))
}

// AddCanvas adds each pixel of src to the one in the same place on c.
func (c *Canvas) AddCanvas(src *Canvas) {
	w := min(c.W, src.W)
	for y := range min(c.H, src.H) {
		add(c.Pix[y*c.W:][:w], src.Pix[y*src.W:][:w])
	}
}
