package draw

import "github.com/mote4k/mote/psys/fmath"

// A Blend mixes a tinted sprite's pixel with the canvas's. A nil Blend is
// [Color.Over], which serves both paint and light and is much the fastest.
// Stamps may call it from several goroutines at once.
type Blend func(color, background Color) Color

// A Stamp says where and how to draw a sprite.
type Stamp struct {
	Sprite         *Canvas
	X, Y           float32 // where the pivot lands
	W, H           float32 // the size in pixels; a negative size mirrors
	Angle          float32 // degrees clockwise about the pivot
	PivotX, PivotY float32 // from the sprite's centre; ±0.5 is at an edge
	Tint           Color   // White for the sprite as it is; a light to add it
	Blend          Blend
}

// Stamp draws a sprite, scaled, turned, filtered and tinted.
func (c *Canvas) Stamp(s *Stamp) {
	var f footprint
	if f.find(c, s) {
		c.blit(s, &f)
	}
}

// Stamps draws each stamp in turn, on all cores when there are many.
func (c *Canvas) Stamps(stamps []Stamp) { c.stamps(stamps) }

// Corners returns where the sprite's corners land, clockwise from its top left.
func (s *Stamp) Corners() [4]Vertex {
	sin, cos := fmath.Sin(s.Angle), fmath.Cos(s.Angle)
	corners := [4]Vertex{{}, {U: 1}, {U: 1, V: 1}, {V: 1}}
	for i := range corners {
		c := &corners[i]
		x, y := (c.U-0.5-s.PivotX)*s.W, (c.V-0.5-s.PivotY)*s.H
		c.X, c.Y, c.Tint = s.X+float32(x*cos)-float32(y*sin), s.Y+float32(x*sin)+float32(y*cos), s.Tint
	}
	return corners
}

// A footprint is the box of pixels that a stamp may touch, and the map from
// them back into its sprite. Sprite coordinates run from 0 to 1.
type footprint struct {
	left, right, top, bottom int
	x, y                     float32 // the sprite's centre, less half a pixel
	ux, uy, vx, vy           float32 // the change of u and v per pixel in x and y
}

// find sets f to the footprint of s on c, and reports whether s has a sprite.
func (f *footprint) find(c *Canvas, s *Stamp) bool {
	if s.Sprite == nil || len(s.Sprite.Pix) == 0 {
		return false
	}
	sin, cos := float32(0), float32(1)
	if s.Angle != 0 {
		sin, cos = fmath.Sin(s.Angle), fmath.Cos(s.Angle)
	}
	wx, wy, hx, hy := float32(s.W*cos), float32(s.W*sin), float32(s.H*-sin), float32(s.H*cos)
	x, y := s.X, s.Y
	if s.PivotX != 0 || s.PivotY != 0 {
		x -= float32(s.PivotX*wx) + float32(s.PivotY*hx)
		y -= float32(s.PivotX*wy) + float32(s.PivotY*hy)
	}
	reachX := float32((fmath.Abs(wx) + fmath.Abs(hx)) / 2)
	reachY := float32((fmath.Abs(wy) + fmath.Abs(hy)) / 2)
	f.left, f.right = firstPixel(x-reachX, c.W), firstPixel(x+reachX, c.W)
	f.top, f.bottom = firstPixel(y-reachY, c.H), firstPixel(y+reachY, c.H)
	f.x, f.y = x-0.5, y-0.5
	f.ux, f.uy, f.vx, f.vy = cos/s.W, sin/s.W, -sin/s.H, cos/s.H
	return true
}

// blitBlended defines how a stamp is drawn. The other blits do it faster, for a nil Blend.
func (c *Canvas) blitBlended(s *Stamp, f *footprint) {
	for y := f.top; y < f.bottom; y++ {
		for x := f.left; x < f.right; x++ {
			dx, dy := float32(x)-f.x, float32(y)-f.y
			u := float32(dx*f.ux) + (float32(dy*f.uy) + 0.5)
			v := float32(dx*f.vx) + (float32(dy*f.vy) + 0.5)
			if u >= 0 && u < 1 && v >= 0 && v < 1 {
				p, color := &c.Pix[y*c.W+x], s.Sprite.sample(u, v).Tint(s.Tint)
				if s.Blend != nil {
					*p = s.Blend(color, *p)
				} else {
					*p = color.Over(*p)
				}
			}
		}
	}
}

// sample returns the colour at (u, v), from 0 to 1, mixed from the four
// nearest pixels. As they are premultiplied, clear ones leave no dark halo.
func (c *Canvas) sample(u, v float32) Color {
	x, y := subpixel(u, c.W), subpixel(v, c.H)
	left, right := x>>8, (x+0xff)>>8
	upper, lower := y>>8*c.W, (y+0xff)>>8*c.W
	return mix(
		mix(c.Pix[upper+left].lanes(), c.Pix[lower+left].lanes(), lanes(y&0xff)).whole(),
		mix(c.Pix[upper+right].lanes(), c.Pix[lower+right].lanes(), lanes(y&0xff)).whole(),
		lanes(x&0xff)).color()
}

// subpixel returns how far a share of n pixels is from the centre of the first,
// in 256ths of a pixel, and no further than the centre of the last.
func subpixel(share float32, n int) int {
	return int(fmath.Clamp(float32(share*float32(n<<8))-128, 0, float32((n-1)<<8)))
}
