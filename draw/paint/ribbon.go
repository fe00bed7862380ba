package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// An edge is a cut across a ribbon: its two sides.
type edge [2]draw.Vertex

// ribbon draws the strip from the particle before particle i up to it. Each
// edge lies across the strip that leads to it, so that strips meet exactly.
func (p *Painter) ribbon(pool *fx.Pool, i int) {
	previous := pool.Previous(i)
	if previous < 0 {
		return
	}
	to, newer := p.particle.Pos, p.particle
	pool.Read(previous, &p.particle)
	from, older := p.particle.Pos, p.particle
	start, end := p.locate(from), p.locate(to)
	leadFrom, leadTo := start, end
	if before := pool.Previous(previous); before >= 0 {
		pool.Read(before, &p.particle)
		leadFrom, leadTo = p.locate(p.particle.Pos), start
	}
	if !(start.Scale*end.Scale > 0) {
		return
	}
	p.particle = older
	first := p.edge(start, leadFrom, leadTo)
	p.particle = newer
	last := p.edge(end, start, end)

	u, repeats := float32(0), float32(1)
	if p.style.Repeat != 0 {
		// Measured along the strip's own line, so a straight ribbon has no seam.
		way := to.Sub(from)
		u, repeats = from.Dot(way)/(way.Length()+tiny)/p.style.Repeat, way.Length()/p.style.Repeat
	}
	if p.style.Scroll != 0 {
		const hour = 3600 * fx.StepsPerSecond // a longer clock would lose its fractions
		u += float32(p.style.Scroll * float32(p.steps%hour) / fx.StepsPerSecond)
	}
	if p.style.Repeat != 0 || p.style.Scroll != 0 {
		p.tile(first, last, u, repeats)
	} else {
		p.strip(first, last, 0, 1)
	}
}

// edge returns the particle's edge, across the way from a to b.
func (p *Painter) edge(at, a, b Spot) edge {
	return p.cut(at, across(a, b, p.widen(p.width(at)*at.Scale)))
}

// cut returns an edge in the particle's colour, that reaches so far to each side.
func (p *Painter) cut(at Spot, side fx.Vec) edge {
	tint := p.tint()
	return edge{{X: at.X - side.X, Y: at.Y - side.Y, Tint: tint}, {X: at.X + side.X, Y: at.Y + side.Y, V: 1, Tint: tint}}
}

// tile draws a strip over which the image repeats, beginning at u.
func (p *Painter) tile(first, last edge, u, repeats float32) {
	const mostRepeats = 64
	repeats = fmath.Clamp(repeats, 0, mostRepeats)
	for begin := fmath.Floor(u) - u; begin < repeats; begin++ {
		from, to := max(begin, 0), min(begin+1, repeats)
		p.strip(between(first, last, from/repeats), between(first, last, to/repeats), from-begin, to-begin)
	}
}

func between(a, b edge, t float32) edge {
	for i := range a {
		v := &a[i]
		v.X, v.Y, v.Tint = fmath.Lerp(v.X, b[i].X, t), fmath.Lerp(v.Y, b[i].Y, t), v.Tint.Mix(b[i].Tint, t)
	}
	return a
}

func (p *Painter) strip(a, b edge, from, to float32) {
	a[0].U, a[1].U, b[0].U, b[1].U = from, from, to, to
	p.facet(a[0], b[0], b[1])
	p.facet(a[0], b[1], a[1])
}
