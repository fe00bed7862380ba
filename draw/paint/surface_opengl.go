//go:build motepack && motegl

package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/gpu/opengl"
	"github.com/mote4k/mote/psys/fx"
)

// An output, in a program of "mote pack --gpu", hands everything to OpenGL.
type output struct{ canvas surface }

// A surface has a canvas's methods, and makes a quad of all that it is given.
type surface struct{}

var (
	painter       *Painter
	width, height float32
	waiting       int // corners
	waitingSprite *draw.Canvas

	plain    = draw.Canvas{W: 1, H: 1, Pix: []draw.Color{draw.White}}
	backdrop fx.Draw
)

const ownHeight = 360 // of the picture on which a point is one pixel

// Cover starts a picture of c's size, with a sprite over the whole of it.
func (p *Painter) Cover(c, sprite *draw.Canvas) {
	painter, p.style, width, height = p, &backdrop, float32(c.W), float32(c.H)
	p.canvas.Stamp(&draw.Stamp{Sprite: sprite, X: width / 2, Y: height / 2, W: width, H: height, Tint: draw.White})
	p.flush()
	opengl.Forget()
}

func (o *output) begin(*draw.Canvas) {}

func (o *output) flush() {
	if waiting > 0 {
		source, picture := factors(painter.style)
		opengl.Quads(waiting, waitingSprite, source, picture)
		waiting = 0
	}
}

// factors is blendOf for OpenGL.
func factors(style *fx.Draw) (source, picture uintptr) {
	switch {
	case style.Mix != nil:
		return glFactor(style.Mix.Source), glFactor(style.Mix.Dest)
	case style.Blend == fx.BlendDarken:
		return opengl.Zero, glFactor(fx.FactorInverseColor)
	}
	return opengl.One, glFactor(fx.FactorInverseAlpha)
}

func glFactor(f fx.Factor) uintptr {
	switch {
	case f <= fx.FactorOne:
		return uintptr(f)
	case f >= fx.FactorDest:
		f += 2 // past the picture's alpha
	}
	return opengl.SourceColor + uintptr(f-fx.FactorColor)
}

func (surface) quad(sprite *draw.Canvas, corners [4]draw.Vertex) {
	if sprite == nil {
		sprite = &plain
	}
	if sprite != waitingSprite || waiting == len(opengl.Corners) {
		painter.flush()
	}
	waitingSprite = sprite
	for _, v := range &corners {
		v.X, v.Y = 2*v.X/width-1, 1-2*v.Y/height
		opengl.Corners[waiting] = v
		waiting++
	}
}

func (s surface) Stamp(stamp *draw.Stamp) { s.quad(stamp.Sprite, stamp.Corners()) }

func (s surface) Triangle(t *draw.Triangle) {
	s.quad(t.Sprite, [4]draw.Vertex{t.Corners[0], t.Corners[1], t.Corners[2], t.Corners[2]})
}

// Points and lines grow with the picture, or a large one would make them faint.

func (s surface) Point(x, y float32, color draw.Color) {
	s.Stamp(&draw.Stamp{X: x, Y: y, W: height / ownHeight, H: height / ownHeight, Tint: color})
}

func (s surface) Points(dots []draw.Dot) {
	for _, d := range dots {
		s.Point(d.X, d.Y, d.Color)
	}
}

func (s surface) Streak(x0, y0, x1, y1 float32, from, to draw.Color) {
	side := across(Spot{X: x0, Y: y0}, Spot{X: x1, Y: y1}, height/ownHeight)
	s.quad(nil, [4]draw.Vertex{
		{X: x0 - side.X, Y: y0 - side.Y, Tint: from}, {X: x1 - side.X, Y: y1 - side.Y, Tint: to},
		{X: x1 + side.X, Y: y1 + side.Y, Tint: to}, {X: x0 + side.X, Y: y0 + side.Y, Tint: from}})
}
