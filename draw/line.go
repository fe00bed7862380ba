package draw

import "github.com/mote4k/mote/psys/fmath"

// Line draws a line one pixel wide, both end pixels included.
func (c *Canvas) Line(x0, y0, x1, y1 float32, color Color) { c.Streak(x0, y0, x1, y1, color, color) }

// Streak draws a line whose colour runs from one end's to the other's.
func (c *Canvas) Streak(x0, y0, x1, y1 float32, from, to Color) {
	// Walk along the longer axis, here called x, over the canvas only.
	size, steep := c.W, fmath.Abs(y1-y0) > fmath.Abs(x1-x0)
	if steep {
		size, x0, y0, x1, y1 = c.H, y0, x0, y1, x1
	}
	for x := float32(int(fmath.Clamp(min(x0, x1), 0, float32(size)))); x <= max(x0, x1) && x < float32(size); x++ {
		// In float64, so that ends far off the canvas do not blunt the position.
		t := (float64(x) + 0.5 - float64(x0)) / (float64(x1) - float64(x0))
		if !(t > 0) {
			t = 0
		} else if t > 1 {
			t = 1
		}
		px, py := x, float32(float64(y0)+float64(t*(float64(y1)-float64(y0))))
		if steep {
			px, py = py, px
		}
		c.Point(px, py, from.Mix(to, float32(t)))
	}
}
