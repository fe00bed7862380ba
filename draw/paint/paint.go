// Package paint draws the particles of an [fx.Instance].
//
// A [Painter] holds an effect's sprites, and draws any instance of that effect
// at any place and scale, flat or through a camera: on a canvas, or on a
// renderer of your own. It allocates nothing after its first frame.
package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// A Painter draws instances of one effect, one at a time. [New] makes one; a
// packed program fills in Brushes itself.
type Painter struct {
	Brushes []Brush // one for each emitter

	output
	view   View
	effect *fx.Effect
	steps  int // the instance's age

	// What is being drawn.
	style    *fx.Draw
	brush    *Brush
	particle fx.Particle
}

// Draw draws the instance's particles over what is on c.
func (p *Painter) Draw(c *draw.Canvas, in *fx.Instance, view View) {
	p.begin(c)
	p.paint(in, view)
}

func (p *Painter) paint(in *fx.Instance, view View) {
	p.view, p.effect, p.steps = view, in.Effect(), in.Steps()
	pools := in.Pools()
	for i := range pools {
		if !pools[i].Emitter().Draw.OnTop {
			p.layer(&pools[i], &p.Brushes[i])
		}
	}
	for i := range pools {
		if pools[i].Emitter().Draw.OnTop {
			p.layer(&pools[i], &p.Brushes[i])
		}
	}
}

func (p *Painter) layer(pool *fx.Pool, brush *Brush) {
	p.style, p.brush = &pool.Emitter().Draw, brush
	if p.brush.Hidden {
		return
	}
	p.brush.prepare(p.style)
	if p.style.Shape == fx.ShapePoint && p.brush.blend == nil {
		p.points(pool)
		return
	}
	for j := p.headStart(pool); j < pool.Len() && !p.exhausted(); j++ {
		pool.Read(j, &p.particle)
		p.shape(pool, j)
	}
	p.flush()
}

func (p *Painter) shape(pool *fx.Pool, i int) {
	switch p.style.Shape {
	case fx.ShapeSprite:
		p.sprite()
	case fx.ShapePoint:
		p.blendedPoint()
	case fx.ShapeFlat:
		p.flat()
	case fx.ShapeStreak:
		p.streak()
	case fx.ShapeLine:
		p.line()
	case fx.ShapeFan:
		p.fan()
	case fx.ShapeRibbon:
		p.ribbon(pool, i)
	}
}

func (p *Painter) locate(pos fx.Vec) Spot { return p.view.Locate(Upright(p.effect.Space, pos)) }

// width returns the particle's width in the effect's units.
func (p *Painter) width(at Spot) float32 { return p.style.Width(p.particle.Size, at.Depth) }

// image returns the particle's sprite.
func (p *Painter) image() *draw.Canvas {
	if p.style.Sprite.Region != nil || p.style.Sprite.Sheet != nil {
		return p.brush.Images[p.particle.Cell%len(p.brush.Images)]
	}
	return p.brush.Images[0]
}

// thinnest is the least width drawn, in pixels. Anything thinner would flicker
// as it crossed from pixel to pixel, so it is drawn this wide, and fainter.
const thinnest = 2

// widen returns the width at which to draw the particle, and fades it to match.
func (p *Painter) widen(pixels float32) float32 {
	if p.brush.Snap {
		return fmath.Floor(fmath.Clamp(pixels, 1, 1<<20) + 0.5)
	}
	p.particle.Alpha = fmath.Clamp(p.particle.Alpha, 0, 1) * fmath.Clamp(pixels/thinnest, 0, 1)
	return fmath.Clamp(pixels, thinnest, 1<<20)
}
