package draw

import "github.com/mote4k/mote/psys/fmath"

// A Vertex is a corner of a triangle.
type Vertex struct {
	X, Y float32
	U, V float32 // the place in the sprite, from 0 to 1
	Tint Color
}

// A Triangle is a piece of a sprite, stretched between three corners. Two
// triangles with an edge in common leave no gap and share no pixel.
type Triangle struct {
	Sprite  *Canvas // nil for plain colour
	Corners [3]Vertex
	Blend   Blend
}

// Triangle draws t.
func (c *Canvas) Triangle(t *Triangle) {
	a, b, d := &t.Corners[0], &t.Corners[1], &t.Corners[2]
	area := side(a, b, d.X, d.Y)
	if !(fmath.Abs(area) > 0) {
		return
	}
	for row := firstPixel(min(a.Y, b.Y, d.Y), c.H); row < firstPixel(max(a.Y, b.Y, d.Y), c.H); row++ {
		y := float32(row) + 0.5
		left, right := t.span(y, c.W)
		for column := left; column < right; column++ {
			x := float32(column) + 0.5
			p, color := &c.Pix[row*c.W+column], t.shade(side(d, a, x, y)/area, side(a, b, x, y)/area)
			if t.Blend != nil {
				*p = t.Blend(color, *p)
			} else {
				*p = color.Over(*p)
			}
		}
	}
}

// side returns twice the signed area of the triangle from a to b to (x, y).
func side(a, b *Vertex, x, y float32) float32 {
	return float32((b.X-a.X)*(y-a.Y)) - float32((b.Y-a.Y)*(x-a.X))
}

// span returns the pixels of a row whose centres, at height y, are inside t.
func (t *Triangle) span(y float32, width int) (left, right int) {
	left = width
	for i := range t.Corners {
		upper, lower := &t.Corners[i], &t.Corners[(i+1)%3]
		if upper.Y > lower.Y {
			upper, lower = lower, upper // so that neighbours round their edge alike
		}
		if upper.Y <= y && y < lower.Y {
			x := firstPixel(fmath.Lerp(upper.X, lower.X, (y-upper.Y)/(lower.Y-upper.Y)), width)
			left, right = min(left, x), max(right, x)
		}
	}
	return left, right
}

// shade returns the colour where the second and third corners have the given shares.
func (t *Triangle) shade(second, third float32) Color {
	a, b, c := &t.Corners[0], &t.Corners[1], &t.Corners[2]
	tint := a.Tint.Mix(b.Tint, second/(1-third)).Mix(c.Tint, third)
	if t.Sprite == nil || len(t.Sprite.Pix) == 0 {
		return tint
	}
	u := fmath.Lerp(a.U, b.U, second) + float32((c.U-a.U)*third)
	v := fmath.Lerp(a.V, b.V, second) + float32((c.V-a.V)*third)
	return t.Sprite.sample(fmath.Clamp(u, 0, 1), fmath.Clamp(v, 0, 1)).Tint(tint)
}
