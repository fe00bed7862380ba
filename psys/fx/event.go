package fx

// findGroup returns the first pool of a group, at or after an index.
func (in *Instance) findGroup(group string, from int) *Pool {
	for i := from; i < len(in.pools); i++ {
		if in.effect.Emitters[i].Group == group {
			return &in.pools[i]
		}
	}
	return nil
}

// memory returns the cell in which a particle keeps one child's timer or distance.
func (p *Pool) memory(child, row int) *float32 { return p.cell(p.extra.children+column(child), row) }

func (p *Pool) startTimer(child, row int) {
	switch c := &p.emitter.Children[child]; c.On {
	case EventTrail:
		*p.memory(child, row) = 0
	case EventTimer:
		*p.memory(child, row) = inSteps(c.Delay) - *p.cell(colAge, row)
	}
}

// meetEvents lets the particles that have just moved collide and start children.
func (p *Pool) meetEvents() {
	e := p.emitter
	for row := range p.moved {
		if !p.dead(row) {
			p.live(row)
			if e.Collision != nil && p.in.World != nil {
				p.collide(e.Collision, row)
			}
		}
		if p.dead(row) {
			p.announce(EventDeath, row, Vec{})
		}
	}
}

// live runs a particle's timers and trails.
func (p *Pool) live(row int) {
	for i := range p.emitter.Children {
		switch c := &p.emitter.Children[i]; c.On {
		case EventTimer:
			wait := p.memory(i, row)
			if *wait <= 0 {
				*wait = inSteps(c.Every.draw(&p.rand))
				p.start(i, row, Vec{})
			}
			*wait--
		case EventTrail:
			p.leaveTrail(i, row)
		}
	}
}

// announce starts the children that wait for an event.
func (p *Pool) announce(event Event, row int, normal Vec) {
	for i := range p.emitter.Children {
		if p.emitter.Children[i].On == event {
			p.start(i, row, normal)
		}
	}
}

// asSource makes a particle the source of a child.
func (p *Pool) asSource(s *source, c *Child, row int, normal Vec) {
	s.pos, s.vel = p.inWorld(p.place(row)), boundedVec(p.velocity(row))
	s.parent, s.row = p, row
	switch c.Aim {
	case ChildAimVelocity:
		s.aim = s.vel
	case ChildAimHeading:
		s.aim = s.vel.Normalize()
	case ChildAimNormal:
		s.aim = normal
	}
	if s.aim = s.aim.Scale(orOne(c.Power)); s.aim == (Vec{}) {
		s.aim = p.in.effect.Aim
	}
}

// tint returns the colour that a source hands down: a particle's, as it is drawn, or white.
func (s *source) tint() Vec {
	if s.parent == nil {
		return Vec{X: 1, Y: 1, Z: 1}
	}
	look := &s.parent.in.particle
	s.parent.read(s.row, look)
	color := look.Color.clamped()
	return Vec{X: color.R, Y: color.G, Z: color.B}
}

// start lets off the bursts of a child's group.
func (p *Pool) start(child, row int, normal Vec) {
	c := &p.emitter.Children[child]
	var s source
	p.asSource(&s, c, row, normal)
	for q := p.target(child); q != nil; q = q.nextInGroup() {
		if q.holds() {
			q.burst(&s, orOne(c.Scale))
		}
	}
}

// leaveTrail lets a child's group emit along a particle's last move.
func (p *Pool) leaveTrail(child, row int) {
	s := source{
		path:      p.vec(p.extra.last, row).Sub(p.place(row)),
		travelled: *p.memory(child, row),
		strand:    *p.cell(p.extra.seed, row),
	}
	p.asSource(&s, &p.emitter.Children[child], row, Vec{})
	for q := p.target(child); q != nil; q = q.nextInGroup() {
		if q.holds() {
			q.flow(&s)
		}
	}
	s.travel()
	*p.memory(child, row) = s.travelled
}
