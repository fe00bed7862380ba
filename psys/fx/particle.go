package fx

import "github.com/mote4k/mote/psys/fmath"

// A Particle is all that a renderer needs to know of one particle.
type Particle struct {
	Emitter   int // its index in the effect
	Pos, Vel  Vec
	Normal    Vec     // out of the surface that it was projected on, or the z axis
	Age, Life float32 // seconds
	Size      float32
	Angle     float32
	Color     RGB     // may lie outside 0 to 1: clamp it to draw
	Alpha     float32 // likewise
	Cell      int     // of its sprite's [Region]
}

// Emitter returns the emitter whose particles the pool holds.
func (p *Pool) Emitter() *Emitter { return p.emitter }

// Len returns the number of living particles.
func (p *Pool) Len() int { return p.count }

// row converts between the order of drawing and that of the table, either way.
func (p *Pool) row(i int) int {
	if p.emitter.Draw.Order == OrderNewestFirst {
		return p.count - 1 - i
	}
	return i
}

// Read sets out to particle i, counted in the order of drawing. Between steps,
// several goroutines may read at once.
func (p *Pool) Read(i int, out *Particle) { p.read(p.row(i), out) }

func (p *Pool) read(row int, out *Particle) {
	e := p.emitter
	out.Emitter = p.index
	out.Pos, out.Vel, out.Normal = p.place(row), p.velocity(row), Vec{Z: 1}
	if e.Anchor != AnchorWorld {
		out.Pos = out.Pos.Add(p.offset())
	}
	if p.extra.normal != 0 {
		out.Normal = p.vec(p.extra.normal, row)
	}
	var m moment
	p.moment(&m, row, 0)
	if e.Look.Facing != nil {
		m.heading = *p.cell(p.extra.heading, row)
		if p.in.effect.Space != SpaceYDown {
			m.heading = -m.heading
		}
	}
	e.Look.at(&m, out)
	if e.Emit.Schedule != nil {
		e.Emit.Schedule.restyle(out, *p.cell(p.extra.phase, row), m.progress)
	}
	out.Cell = 0
	if region := e.Draw.Sprite.Region; region != nil {
		out.Cell = m.pick(region.Cells)
	}
}

// Previous returns the particle that a ribbon joins particle i to, or -1.
func (p *Pool) Previous(i int) int {
	// The rows of ribbons that grow at the same time are interleaved.
	const mostRibbons = 256
	if p.extra.strand == 0 {
		return -1
	}
	row := p.row(i)
	for before := row - 1; before >= max(row-mostRibbons, 0); before-- {
		if *p.cell(p.extra.strand, before) == *p.cell(p.extra.strand, row) {
			return p.row(before)
		}
	}
	return -1
}

// Columns is a view of a pool's own arrays, for a renderer of very many
// particles. It is valid until the instance next changes, and is only to be read.
type Columns struct {
	X, Y, Z   []float32 // without any Orbit
	Offset    Vec       // to be added to those
	Age, Life []float32 // in steps
}

// Columns returns the pool's arrays. They are in the order of drawing, or the
// reverse for [OrderNewestFirst].
func (p *Pool) Columns() Columns {
	n := p.count
	return Columns{
		X: p.span(colPos, 0, n), Y: p.span(colPos+1, 0, n), Z: p.span(colPos+2, 0, n),
		Offset: p.offset(),
		Age:    p.span(colAge, 0, n), Life: p.span(colLife, 0, n),
	}
}

// Uniform reports whether Columns and LookAt say all there is to draw: whether
// the particles' looks depend on nothing but the share of their lives gone by.
func (p *Pool) Uniform() bool {
	e := p.emitter
	return !e.varies() && e.Emit.Schedule == nil && e.Look.Facing == nil && e.Aged == Range{} &&
		(e.Life.Min == e.Life.Max || !e.Look.timed())
}

// LookAt sets the looks of out to those of any particle of a uniform pool that
// is so far through its life, from 0 to 1.
func (p *Pool) LookAt(progress float32, out *Particle) {
	life := orOne(p.emitter.Life.Max)
	m := moment{progress: fmath.Clamp(progress, 0, 1), life: life}
	m.age = float32(m.progress * life)
	m.lived = m.age
	p.emitter.Look.at(&m, out)
}

// varies reports whether the emitter draws numbers from its particles' seeds.
func (e *Emitter) varies() bool {
	l := &e.Look
	return e.Orbit != nil || l.Size.varies() || l.Angle.varies() || l.Alpha.varies() ||
		l.Color.Start.varies() || l.Color.End.varies() || len(l.Color.Palette) > 1 || len(l.Color.Stripes) != 0 ||
		l.FadeIn.varies() || l.FadeOut.varies() || e.Draw.Sprite.Region != nil && e.Draw.Sprite.Region.Cells > 1
}

func (r *Range) varies() bool      { return r != nil && r.Min != r.Max }
func (r *ColorRange) varies() bool { return r != nil && r.Min != r.Max }
func (t *Track) varies() bool {
	return t.Start.varies() || t.End.varies() || t.Rate.varies() || t.Friction.varies()
}

// timed reports whether looks depend on seconds, not just on the share of a life.
func (l *Look) timed() bool {
	return l.Size.timed() || l.Angle.timed() || l.Alpha.timed() ||
		l.Color.Rate != RGB{} || l.FadeIn != Range{} || l.FadeOut != Range{}
}

func (t *Track) timed() bool { return t.Rate != Range{} || t.Friction != Range{} }
