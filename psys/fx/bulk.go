package fx

import "github.com/mote4k/mote/psys/fmath"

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

// LastStage is the stage of a particle at the end of its life.
const LastStage = 255

// Stages sets out to how far through their lives the particles are, from
// index first of the pool's Columns on, rounded to a number from 0 to LastStage.
// A renderer can so take their looks from a table that it filled with LookAt.
func (p *Pool) Stages(first int, out []uint8) {
	stage(out, p.span(colAge, first, p.count)[:len(out)], p.span(colLife, first, p.count)[:len(out)])
}

// varies reports whether the emitter's particles may each have looks of their
// own, and so need seeds. It is asked only of looks: no force belongs here.
func (e *Emitter) varies() bool {
	l := &e.Look
	return e.Orbit != nil || l.Size.varies() || l.Angle.varies() || l.Alpha.varies() ||
		l.Color.Start.varies() || l.Color.End.varies() || len(l.Color.Palette) > 1 || len(l.Color.Stripes) != 0 ||
		l.FadeIn.varies() || l.FadeOut.varies() || e.Draw.Sprite.Region != nil && e.Draw.Sprite.Region.Cells > 1 ||
		l.Width != nil || l.Height != nil || l.Color.Inherit || e.Draw.Sprite.Sheet != nil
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
