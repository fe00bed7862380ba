package fx

import (
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

// A Field acts on an emitter's particles from a place of its own. Its terms
// add up. Attract changes their velocities. A vortex and turbulence are
// currents: they carry particles along, on top of their own motion, and so need
// no friction to keep their shape.
type Field struct {
	Place  Vec     // from the source, as it is now
	Input  string  `fx:"input"` // a vector input that is added, by which the host moves it
	Fixed  bool    // Place is in the world, wherever the source goes
	Radius float32 `fx:"unsigned"` // at a distance d it has (1 - d²/Radius²)² of its strength; 0 is everywhere

	Attract    float32 // an acceleration towards the place; negative repels
	Vortex     *Vortex
	Turbulence *Turbulence
}

// A Vortex carries particles round a line through its field's place. Those
// near the line lap those further out, which winds a stream into a spiral.
type Vortex struct {
	Speed  float32 // about the z axis, from the x axis towards the y axis
	Inflow float32 // the speed towards the line; negative is away
	// Core calms the middle: at a distance r from the line, both speeds are
	// r/√(r² + Core²) of what they would be.
	Core float32 `fx:"unsigned"`
	Axis Vec     // zero is the z axis
}

// Turbulence is a current of eddies. It has no sinks or sources: it stirs a
// cloud, and nowhere packs it tighter or thins it out.
type Turbulence struct {
	Speed  float32 // on average
	Size   float32 `fx:"unsigned"` // of the widest pair of eddies; 0 is 100
	Change float32 // about how many times a second the eddies are renewed; at 0 they stay
}

// FieldPlace returns where in the world one of the effect's fields now is.
func (in *Instance) FieldPlace(f *Field) Vec {
	place := f.Place
	if f.Input != "" {
		place = place.Add(in.Vector(f.Input))
	}
	if !f.Fixed {
		place = place.Add(in.source.pos)
	}
	return place
}

// applyFields lets each field act on the rows from lo up to hi.
func (p *Pool) applyFields(lo, hi int) {
	for axis := range column(3) {
		clear(p.span(p.extra.carried+axis, lo, hi))
	}
	for i := range p.emitter.Fields {
		f := &p.emitter.Fields[i]
		t := term{center: p.stored(p.in.FieldPlace(f))}
		if f.Radius != 0 {
			t.fade = bounded(1 / (f.Radius * f.Radius))
		}
		if f.Attract != 0 {
			t.amount = f.Attract * dt
			p.attract(&t, lo, hi)
		}
		if v := f.Vortex; v != nil {
			t.axis = Vec{Z: 1}
			if v.Axis != (Vec{}) {
				t.axis = boundedVec(v.Axis.Normalize())
			}
			t.amount, t.inflow, t.core = v.Speed*(dt/2), v.Inflow*dt, float32(v.Core*v.Core)+nearest
			p.whirl(&t, lo, hi)
		}
		if f.Turbulence != nil {
			p.stir(f.Turbulence, &t, lo, hi)
		}
	}
}

// stir applies turbulence as a few waves, each finer and weaker than the last.
// A wave moves particles along its own crests, which keeps every volume.
func (p *Pool) stir(s *Turbulence, t *term, lo, hi int) {
	const (
		waves       = 6
		finer       = 0.8
		goldenAngle = 137.5 // leaves no two waves parallel
	)
	rand := psys.Rand(p.in.seed) // so that emitters can share a current
	length, stride := s.Size, float32(s.Speed*(0.83*dt))
	if length == 0 {
		length = 100
	}
	cycles := float32(float32(p.in.steps) * s.Change * dt)
	for i := range waves {
		across, spin := polar(float32(float32(i)*goldenAngle), 1), Vec{Z: 1}
		if p.in.effect.Space == SpaceZUp {
			across.Z = float32(1.5 * rand.Signed())
			across = across.Normalize()
			spin = across.Cross(rand.InBox(Vec{X: 1, Y: 1, Z: 1})).Normalize()
		}
		t.axis, t.amount = across.Scale(bounded(1/length)), rand.Float()+float32(cycles*rand.Signed())
		t.crest = across.Cross(spin).Scale(stride)
		if t.fade != 0 {
			t.rim = spin.Scale(bounded(-4 * t.fade * stride * length))
		}
		p.ripple(t, lo, hi)
		length, stride = length*finer, stride*finer
	}
}

// A term is one step of one of a field's terms, as its kernel takes it.
// field_amd64.s reads it by go_asm.h.
type term struct {
	center Vec
	fade   float32 // 1/Radius²

	// For attraction, amount is the velocity gained. For a vortex it is half
	// the way round, and axis has length 1. For a wave it is the phase in
	// cycles, and axis points across the crests, in cycles to a unit.
	amount float32
	axis   Vec

	inflow, core float32 // a vortex's way in, and its core squared
	crest        Vec     // a wave's greatest move
	rim          Vec     // turns the wave aside where its field fades, so that nothing piles up there
}

// reach returns a particle's place from a term's centre, how far inside the
// radius that is, from 1 to 0, and the latter times the share of this step that
// it lives through. The product of the two is the term's strength there.
func (p *Pool) reach(t *term, row int) (from Vec, inside, felt float32) {
	from = p.vec(colPos, row).Sub(t.center)
	inside = 1
	if t.fade != 0 {
		inside = fmath.Clamp(1-float32(from.Dot(from)*t.fade), 0, 1)
	}
	return from, inside, float32(inside * fmath.Clamp(*p.cell(colAge, row)+1, 0, 1))
}

func (p *Pool) carry(row int, way Vec) {
	p.addVec(colPos, row, way)
	p.addVec(p.extra.carried, row, way)
}

// These three define the kernels of field_amd64.s, which give the same bits.

func (p *Pool) attractPlain(t *term, lo, hi int) {
	for row := lo; row < hi; row++ {
		from, inside, felt := p.reach(t, row)
		gain := float32(inside*felt) / fmath.Sqrt(from.Dot(from)+nearest) * t.amount
		p.addVec(colVel, row, from.Scale(-gain))
	}
}

func (p *Pool) whirlPlain(t *term, lo, hi int) {
	for row := lo; row < hi; row++ {
		from, inside, felt := p.reach(t, row)
		out := from.Sub(t.axis.Scale(from.Dot(t.axis)))
		scale := float32(inside*felt) / fmath.Sqrt(out.Dot(out)+t.core)
		// A turn by the tangent of half its angle needs no sine, and keeps the distance at any speed.
		tan := float32(scale * t.amount)
		square := float32(tan * tan)
		kept := fmath.Clamp(1-float32(scale*t.inflow), 0, MaxValue) / (1 + square)
		p.carry(row, out.Scale(float32(kept*(1-square))-1).Add(t.axis.Cross(out).Scale(kept*(tan+tan))))
	}
}

// ripplePlain moves particles by the curl of a wave times the field's strength.
func (p *Pool) ripplePlain(t *term, lo, hi int) {
	const rounder = 3 << 22 // adding this and taking it away again rounds to a whole number
	for row := lo; row < hi; row++ {
		from, inside, felt := p.reach(t, row)
		x := from.Dot(t.axis) + t.amount
		x = fmath.Clamp(x-(float32(x+rounder)-rounder), -0.5, 0.5)
		// A polynomial that is much like a cosine from -0.5 to 0.5, and then its integral.
		square := float32(x * x)
		cosine := 1 + float32(square*(float32(square*(240.0/7))-120.0/7))
		way := t.crest.Scale(cosine * inside)
		if t.fade != 0 {
			way = way.Add(from.Cross(t.rim).Scale(x * (1 + float32(square*(float32(square*(48.0/7))-40.0/7)))))
		}
		p.carry(row, way.Scale(felt))
	}
}
