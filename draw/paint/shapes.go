package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

func (p *Painter) sprite() {
	at, image := p.locate(p.particle.Pos), p.image()
	s := draw.Stamp{Sprite: image, X: at.X, Y: at.Y, Angle: p.particle.Angle + p.style.Turn, Blend: p.brush.blend}
	width := p.width(at) * at.Scale
	if p.style.Native {
		width *= float32(image.W)
	}
	if !(width > 0) {
		return
	}
	if p.oblong() {
		w, h := p.particle.Sides()
		s.W, s.H = p.widen(width*w), p.widen(width*h)
	} else {
		s.W = p.widen(width)
		s.H = s.W
	}
	s.Tint = p.tint()
	if p.style.Native {
		s.H *= float32(image.H) / float32(image.W)
	}
	if pivot := p.style.Pivot; pivot != nil {
		s.PivotX, s.PivotY = float32(pivot.X/float32(image.W))-0.5, float32(pivot.Y/float32(image.H))-0.5
	}
	if p.brush.Snap {
		s.X, s.Y = snap(s.X, s.W), snap(s.Y, s.H)
	}
	p.stamp(&s)
}

// snap returns the nearest middle that puts the ends of a length between pixels.
func snap(middle, length float32) float32 {
	half := float32(length / 2)
	return fmath.Floor(middle-half+0.5) + half
}

// oblong reports whether the particle has a width or a height of its own.
func (p *Painter) oblong() bool {
	look := &p.effect.Emitters[p.particle.Emitter].Look
	return look.Width != nil || look.Height != nil
}

// along returns a vector in the direction of the particle's motion, as long
// as a particle of that width is drawn.
func (p *Painter) along(width float32) fx.Vec {
	speed := p.particle.Vel.Length()
	span := p.style.Length + float32(p.style.Stretch*speed)
	if p.style.MinLength != 0 {
		span = max(span, p.style.MinLength*width)
	}
	return p.particle.Vel.Scale(span / (speed + tiny))
}

func (p *Painter) streak() {
	at := p.locate(p.particle.Pos)
	width := p.width(at)
	half := p.along(width).Scale(0.5)
	head, tail := p.locate(p.particle.Pos.Add(half)), p.locate(p.particle.Pos.Sub(half))
	run := fx.Vec{X: head.X - tail.X, Y: head.Y - tail.Y}
	if head.Scale*tail.Scale*width > 0 {
		s := draw.Stamp{Sprite: p.image(), X: at.X, Y: at.Y, Angle: fmath.Atan2(run.Y, run.X), Blend: p.brush.blend}
		s.W, s.H = p.widen(run.Length()), p.widen(width*at.Scale)
		s.Tint = p.tint()
		p.stamp(&s)
	}
}

func (p *Painter) line() {
	head := p.locate(p.particle.Pos)
	tail := p.locate(p.particle.Pos.Sub(p.along(p.width(head))))
	switch {
	case !(head.Scale*tail.Scale > 0):
	case p.brush.blend == nil:
		p.hairline(head, tail, p.tint())
	default:
		p.blendedLine(head, tail)
	}
}

// A canvas's own points and lines take no blend, so these are made of triangles.

func (p *Painter) blendedPoint() {
	at, tint := p.locate(p.particle.Pos), p.tint()
	x, y := fmath.Floor(at.X), fmath.Floor(at.Y)
	p.plainFacet(draw.Vertex{X: x, Y: y, Tint: tint}, draw.Vertex{X: x + 1.5, Y: y, Tint: tint}, draw.Vertex{X: x, Y: y + 1.5, Tint: tint})
}

func (p *Painter) blendedLine(head, tail Spot) {
	side := across(tail, head, 1)
	front := p.cut(head, side)
	p.particle.Alpha = 0
	back := p.cut(tail, side)
	p.plainFacet(back[0], front[0], front[1])
	p.plainFacet(back[0], front[1], back[1])
}

func (p *Painter) plainFacet(a, b, c draw.Vertex) {
	p.triangle(&draw.Triangle{Corners: [3]draw.Vertex{a, b, c}, Blend: p.brush.blend})
}

func (p *Painter) fan() {
	tip := p.locate(p.particle.Pos)
	width := p.width(tip)
	base := p.locate(p.particle.Pos.Sub(p.along(width)))
	if tip.Scale*base.Scale*width > 0 {
		side := across(base, tip, p.widen(width*base.Scale))
		tint := p.tint()
		p.facet(
			draw.Vertex{X: tip.X, Y: tip.Y, Tint: tint},
			draw.Vertex{X: base.X + side.X, Y: base.Y + side.Y, V: 1, Tint: tint},
			draw.Vertex{X: base.X - side.X, Y: base.Y - side.Y, U: 1, Tint: tint})
	}
}

func (p *Painter) flat() {
	// Any two axes across the normal will do, as long as it picks them steadily.
	normal := p.particle.Normal
	if normal == (fx.Vec{}) {
		normal.Z = 1
	}
	down := fx.Vec{X: 1, Z: 1.0 / 4096}.Cross(normal)
	right := normal.Cross(down)
	if p.effect.Space == fx.SpaceYDown {
		down = down.Scale(-1)
	}
	width := p.width(p.locate(p.particle.Pos))
	square := draw.Stamp{W: width / right.Length(), H: width / down.Length(), Angle: p.particle.Angle + p.style.Turn, Tint: p.tint()}
	if p.oblong() {
		w, h := p.particle.Sides()
		square.W, square.H = square.W*w, square.H*h
	}
	corners := square.Corners()
	for i := range corners {
		c := &corners[i]
		at := p.locate(p.particle.Pos.Add(right.Scale(c.X)).Add(down.Scale(c.Y)))
		if !(at.Scale*width > 0) {
			return
		}
		c.X, c.Y = at.X, at.Y
	}
	p.facet(corners[0], corners[1], corners[2])
	p.facet(corners[0], corners[2], corners[3])
}

func (p *Painter) facet(a, b, c draw.Vertex) {
	p.triangle(&draw.Triangle{Sprite: p.image(), Corners: [3]draw.Vertex{a, b, c}, Blend: p.brush.blend})
}

// across returns half a width, at right angles to the way from a to b.
func across(a, b Spot, width float32) fx.Vec {
	side := fx.Vec{X: a.Y - b.Y, Y: b.X - a.X}
	return side.Scale(width / 2 / (side.Length() + tiny))
}

// tiny keeps a length of 0 from dividing.
const tiny = 1e-20
