package fx

import "github.com/mote4k/mote/psys/fmath"

// A batch is the particles of one birth, which take consecutive rows.
type batch struct {
	source       *source
	aim          Vec
	first, count int
}

// spawn gives birth to n particles, or as many as there is room for. If they
// are flowing they come from all along the source's path, not from its end.
func (p *Pool) spawn(s *source, n int, flowing bool) {
	e := p.emitter
	b := batch{source: s, aim: s.aim, first: p.count, count: min(n, p.size-p.count)}
	if b.count <= 0 {
		return
	}
	center := s.pos
	if e.Place.Input != "" {
		center = center.Add(p.in.Vector(e.Place.Input))
	}
	if e.Place.AimInput != "" && p.in.Vector(e.Place.AimInput) != (Vec{}) {
		b.aim = p.in.Vector(e.Place.AimInput)
	}
	if e.Place.Project != 0 && !p.project(&b, &center) {
		return
	}
	center = p.stored(center.Add(e.Place.Offset))
	p.fillColumns(&b, center)
	if e.Draw.Shape == ShapeRibbon {
		p.fillStrand(&b, flowing)
	}
	if flowing && s.path != (Vec{}) && e.Emit.Trail == nil && e.Anchor != AnchorSource {
		p.smear(&b)
	}
	if !p.fast.birth {
		for i := range b.count {
			p.finish(&b, b.first+i)
		}
	}
	p.count += b.count
}

// fillColumns sets all that is drawn from a plain range, a column at a time.
func (p *Pool) fillColumns(b *batch, center Vec) {
	e := p.emitter
	life := e.Life
	if life == (Range{}) {
		life = Exactly(1)
	}
	p.fillBox(b, colPos, center, e.Place.Box)
	p.fillBox(b, colVel, e.Launch.Velocity, e.Launch.Box)
	p.fill(b, colAge, Range{inSteps(e.Aged.Min), inSteps(e.Aged.Max)})
	p.fill(b, colLife, Range{inSteps(life.Min), inSteps(life.Max)})
	if p.seeded() {
		p.fill(b, p.extra.seed, Range{0, 1 << 24})
	} else {
		p.rand.Float() // the same particles follow, with or without seeds
	}
	if p.extra.swirl != 0 {
		p.fillBox(b, p.extra.swirl, center, Vec{})
		p.fill(b, p.extra.swirl+3, e.Forces.Radial)
		p.fill(b, p.extra.swirl+4, e.Forces.Tangential)
	}
	if p.extra.friction != 0 {
		p.fill(b, p.extra.friction, e.Forces.Friction)
	}
	if p.extra.carried != 0 {
		p.fillBox(b, p.extra.carried, Vec{}, Vec{})
	}
	if p.extra.tint != 0 {
		p.fillBox(b, p.extra.tint, b.source.tint(), Vec{})
	}
}

func (p *Pool) fill(b *batch, c column, r Range) {
	p.rand.Float()
	p.scatter(b, c, uint32(p.rand), r.Min, r.Max-r.Min)
}

func (p *Pool) fillBox(b *batch, c column, center, half Vec) {
	p.fill(b, c, Around(center.X, half.X))
	p.fill(b, c+1, Around(center.Y, half.Y))
	p.fill(b, c+2, Around(center.Z, half.Z))
}

// fillStrand starts a ribbon for a burst or a ring, or goes on with the source's.
func (p *Pool) fillStrand(b *batch, flowing bool) {
	strand := b.source.strand
	if pattern := p.emitter.Place.Pattern; !flowing || pattern != nil && pattern.Figure == FigureRing {
		strand = p.newStrand()
	}
	p.fill(b, p.extra.strand, Exactly(strand))
}

// smear spaces a batch evenly along its source's path.
func (p *Pool) smear(b *batch) {
	for i := range b.count {
		back := b.source.path.Scale(float32(b.count-1-i) / float32(b.count))
		p.addVec(colPos, b.first+i, back)
		if p.extra.swirl != 0 {
			p.addVec(p.extra.swirl, b.first+i, back)
		}
	}
}

// finish sets the rest of a newborn particle.
func (p *Pool) finish(b *batch, row int) {
	e := p.emitter
	if p.extra.aged != 0 {
		*p.cell(p.extra.aged, row) = *p.cell(colAge, row)
	}
	if e.Launch.Speed != (Range{}) {
		p.addVec(colVel, row, p.launch(b))
	}
	if e.Place.Pattern != nil && !b.source.pinned {
		p.applyPattern(e.Place.Pattern, b, row)
	}
	if e.Place.Along != (Range{}) && !b.source.pinned {
		p.addVec(colPos, row, p.in.effect.Space.forward(b.aim).Normalize().Scale(e.Place.Along.draw(&p.rand)))
	}
	if e.Launch.Along != (Range{}) {
		p.addVec(colVel, row, boundedVec(p.in.effect.Space.forward(b.aim).Scale(e.Launch.Along.draw(&p.rand))))
	}
	if e.Place.Ball != (Vec{}) || e.Launch.Ball != (Vec{}) {
		point := p.rand.InBall()
		p.addVec(colPos, row, point.Mul(e.Place.Ball))
		p.addVec(colVel, row, point.Mul(e.Launch.Ball))
	}
	if e.Emit.Schedule != nil {
		p.applyPhase(e.Emit.Schedule, row)
	}
	if e.Launch.Inherit != 0 {
		p.addVec(colVel, row, boundedVec(b.source.vel.Scale(e.Launch.Inherit)))
	}
	if len(e.Look.Color.Stripes) != 0 {
		p.markStripe(b, row)
	}
	if e.Look.Facing != nil {
		*p.cell(p.extra.heading, row) = p.firstHeading(row)
	}
	if e.Forces.Air != nil {
		p.tie(row)
	}
	if e.Collision != nil {
		p.setVec(p.extra.tested, row, p.place(row))
	}
	for i := range e.Children {
		p.startTimer(i, row)
	}
}

// launch returns the velocity that Speed gives.
func (p *Pool) launch(b *batch) Vec {
	l := &p.emitter.Launch
	speed := l.Speed.draw(&p.rand)
	var vel Vec
	if l.Cone != nil {
		vel = p.inCone(l.Cone).Scale(speed)
	} else {
		vel = polar(p.emitter.Look.whole(l.Angle.draw(&p.rand)), speed)
	}
	if b.aim != (Vec{}) {
		return p.in.effect.Space.turn(vel, b.aim)
	}
	return vel
}

func (p *Pool) inCone(c *Cone) Vec {
	base := polar(360*p.rand.Float(), fmath.Sqrt(p.rand.Float()))
	base.Z = 1
	return tilt(SpaceZUp.forward(base.Mul(c.Size).Normalize()), c.Axis)
}
