package draw

import "github.com/mote4k/mote/psys/fmath"

// Point blends color over the pixel that holds (x, y).
func (c *Canvas) Point(x, y float32, color Color) {
	if c.holds(x, y) {
		p := c.pixel(x, y)
		*p = color.Over(*p)
	}
}

// Add is Point for light. It is quicker, and smaller in a packed program.
func (c *Canvas) Add(x, y float32, light Color) {
	if c.holds(x, y) {
		lighten(c.pixel(x, y), light)
	}
}

// SoftPoint shares color among the four pixels around (x, y), so that a slow
// particle glides where a Point would hop.
func (c *Canvas) SoftPoint(x, y float32, color Color) {
	for corner := range 4 {
		px, py := fmath.Floor(x-0.5)+float32(corner&1)+0.5, fmath.Floor(y-0.5)+float32(corner>>1)+0.5
		c.Point(px, py, color.Dim((1-fmath.Abs(px-x))*(1-fmath.Abs(py-y))))
	}
}

// A Dot is one point of a batch.
type Dot struct {
	X, Y  float32
	Color Color
}

// Points draws each dot in turn as Point does, but faster when there are many.
func (c *Canvas) Points(dots []Dot) { c.points(dots) }

func (c *Canvas) holds(x, y float32) bool {
	return x >= 0 && y >= 0 && x < float32(c.W) && y < float32(c.H)
}

func (c *Canvas) pixel(x, y float32) *Color { return &c.Pix[int(y)*c.W+int(x)] }
