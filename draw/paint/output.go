//go:build !motepack

package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// A Target is something to draw on: a [draw.Canvas], or a screen.Batch around
// an SDL renderer.
type Target interface {
	Points([]draw.Dot)
	Stamps([]draw.Stamp)
	Streak(x0, y0, x1, y1 float32, from, to draw.Color)
	Triangle(*draw.Triangle)
}

// DrawOn is Draw for any target. A Batch has only paint and light, so there
// other blends are drawn as paint.
func (p *Painter) DrawOn(target Target, in *fx.Instance, view View) {
	if canvas, ok := target.(*draw.Canvas); ok {
		p.begin(canvas)
	} else {
		p.target, p.w, p.h, p.budget, p.leftOut = target, 0, 0, 1, false
	}
	p.paint(in, view)
}

// maxOverdraw bounds the time that a frame takes. Once a painter has covered
// a canvas this many times over, it leaves the remaining particles out.
const maxOverdraw = 1000

// Overdrawn reports whether the last Draw left particles out, because the
// others had covered the canvas a thousand times over.
func (p *Painter) Overdrawn() bool { return p.leftOut }

// slowPixel is the cost of a pixel that no vector kernel draws.
const slowPixel = 8

// An output gathers points and sprites into batches.
type output struct {
	target Target
	cloud  *cloud
	crew   *crew
	stamps []draw.Stamp
	facet  draw.Triangle // a field, as a local would escape to the heap

	w, h    float32 // the canvas's size
	budget  int64   // the pixels left to draw
	leftOut bool    // a particle found none left
}

func (o *output) begin(c *draw.Canvas) {
	o.target, o.w, o.h, o.leftOut = c, float32(c.W), float32(c.H), false
	o.budget = maxOverdraw * int64(max(c.W*c.H, 1<<16))
}

func (o *output) stamp(s *draw.Stamp) {
	cost := int64(1)
	if s.Blend != nil {
		cost = slowPixel
	} else if s.Tint == 0 {
		return
	}
	o.spend(s.W, s.H, cost)
	if len(o.stamps) == cap(o.stamps) {
		o.flush()
	}
	o.stamps = append(o.stamps, *s)
}

func (o *output) triangle(t *draw.Triangle) {
	a, b, c := &t.Corners[0], &t.Corners[1], &t.Corners[2]
	area := fmath.Abs(float32((b.X-a.X)*(c.Y-a.Y))-float32((b.Y-a.Y)*(c.X-a.X))) / 2
	height := max(a.Y, b.Y, c.Y) - min(a.Y, b.Y, c.Y)
	o.spend(area/height+1, height, slowPixel)
	o.facet = *t
	o.target.Triangle(&o.facet)
}

func (o *output) hairline(head, tail Spot, color draw.Color) {
	o.spend(fmath.Abs(head.X-tail.X)+fmath.Abs(head.Y-tail.Y), 1, slowPixel)
	o.target.Streak(head.X, head.Y, tail.X, tail.Y, color, 0)
}

func (o *output) spend(w, h float32, cost int64) {
	if w > 0 && h > 0 {
		o.budget -= int64(min(w, o.w)*min(h, o.h)) * cost
	}
}

// exhausted is asked before each particle, and reports whether to leave it out.
func (o *output) exhausted() bool {
	o.leftOut = o.budget <= 0
	return o.leftOut
}

func (o *output) flush() {
	if len(o.stamps) > 0 {
		o.target.Stamps(o.stamps)
	}
	o.stamps = o.stamps[:0]
}
