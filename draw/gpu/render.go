//go:build !motepack

package gpu

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys/cores"
)

// Render draws layers on c with no GPU, as they are after so many steps of a
// show: it runs their shaders as Go, on all cores. [Last] reads the picture of
// the call before, if that was of the same size and for an earlier step.
// Only one call may be under way at a time.
func Render(c *draw.Canvas, steps int, layers func()) {
	r := &soft
	if r.w != c.W || r.h != c.H || steps <= r.steps {
		r.image = newImage(c.W, c.H)
	}
	r.last.take(r.image)
	clear(r.pix)
	r.steps, r.time, r.drawing = steps, float32(steps)/screen.StepsPerSecond, true
	defer func() { r.drawing = false }()
	layers()
	for i, color := range r.pix {
		c.Pix[i] = draw.RGBA(color.X, color.Y, color.Z, 1)
	}
}

// A renderer does in Go what OpenGL does with the translated shaders.
type renderer struct {
	image
	drawn, last pyramid
	drawing     bool
	steps       int
	time        float32
	spots       []spot
}

var soft renderer

// parts is a [cores.Job].
type parts func(i int)

func (p parts) Part(i int) { p(i) }

func (r *renderer) pixels(shader func(Vec2, float32) Vec3) {
	r.drawn.take(r.image)
	cores.Run(r.h, parts(func(y int) {
		for x := range r.w {
			at := Vec2{float32(2*x + 1 - r.w), float32(r.h - 2*y - 1)}
			r.pix[y*r.w+x] = shader(at.Scale(1/float32(r.h)), r.time)
		}
	}))
}

// A spot is a dot in pixels from the top left. Its radius is 0 if it is not seen.
type spot struct {
	x, y, radius float32
	color        Vec3
	cover        float32
}

// The limits of a dot: how near the eye, and how wide in pixels. Drivers differ
// on the second; this is the least that is known.
const nearest, widest = 0.001, 255

func (r *renderer) project(d Dot) spot {
	w, h := float32(r.w), float32(r.h)
	scale := h / d.Pos.Z / 2
	x, y, radius := d.Pos.X*scale, d.Pos.Y*scale, d.Size*scale
	if !(d.Pos.Z >= nearest && Abs(x) <= w/2 && Abs(y) <= h/2) {
		return spot{} // OpenGL drops a point whose centre is off the picture
	}
	strength := min(radius*radius, 1)
	return spot{w/2 + x, h/2 - y, Clamp(radius, 1, widest/2.0), d.Color.Scale(strength), d.Cover * strength}
}

// dots works out a batch of dots on all cores, and then has each core draw them
// all, in order, on a band of rows.
func (r *renderer) dots(n int, dot func(i int) Dot) {
	const part, batch = 1 << 10, 1 << 16
	if r.spots == nil {
		r.spots = make([]spot, batch)
	}
	for first := 0; first < n; first += batch {
		spots, bands := r.spots[:min(n-first, batch)], cores.Count()
		cores.Run((len(spots)+part-1)/part, parts(func(k int) {
			for i := k * part; i < min((k+1)*part, len(spots)); i++ {
				spots[i] = r.project(dot(first + i))
			}
		}))
		cores.Run(bands, parts(func(band int) {
			top, bottom := r.h*band/bands, r.h*(band+1)/bands
			for i := range spots {
				r.plot(&spots[i], top, bottom)
			}
		}))
	}
}

func (r *renderer) plot(s *spot, top, bottom int) {
	left, right := max(int(s.x-s.radius+0.5), 0), min(int(s.x+s.radius+0.5), r.w)
	for y := max(int(s.y-s.radius+0.5), top); y < min(int(s.y+s.radius+0.5), bottom); y++ {
		for x := left; x < right; x++ {
			off := Vec2{float32(x) + 0.5 - s.x, float32(y) + 0.5 - s.y}.Scale(1 / s.radius)
			if inside := 1 - off.Dot(off); inside > 0 {
				p, share := &r.pix[y*r.w+x], inside*inside
				*p = p.Scale(1 - s.cover*share).Add(s.color.Scale(share))
			}
		}
	}
}
