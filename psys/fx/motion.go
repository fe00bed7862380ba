package fx

import "github.com/mote4k/mote/psys/fmath"

// move takes every particle through one step. It removes those that die,
// unless their events are still to come.
func (p *Pool) move() {
	e := p.emitter
	p.moved, p.misses = p.count, 0
	p.pull = e.Forces.Gravity.Scale(dt)
	if e.Forces.Wind != nil {
		p.pull = p.pull.Add(p.wind().Scale(e.Forces.Wind.Push * dt))
	}
	if p.extra.last != 0 {
		for row := range p.count {
			p.setVec(p.extra.last, row, p.place(row))
		}
	}
	if e.Forces.Air != nil {
		p.drift()
	}
	p.advance(len(e.Children) == 0 && e.Collision == nil)
	if e.Forces.Flurry != nil {
		p.flurry(e.Forces.Flurry)
	}
}

// steer applies the forces that come before the move to the rows from lo up
// to hi, and returns the velocity that all of them have yet to gain.
func (p *Pool) steer(lo, hi int) (gain Vec) {
	f := &p.emitter.Forces
	if !f.MoveFirst {
		gain = p.pull
	}
	if p.extra.swirl != 0 {
		swirl(p.rows(lo, hi), p.extra.swirl)
	}
	if len(p.emitter.Fields) != 0 {
		p.applyFields(lo, hi)
	}
	if f.MaxSpeed != 0 {
		p.capSpeed(lo, hi, gain)
		return Vec{}
	}
	return gain
}

// settle applies what comes after the move.
func (p *Pool) settle(lo, hi int) {
	f := &p.emitter.Forces
	if len(p.emitter.SpeedOverLife) != 0 {
		p.pace(lo, hi)
	}
	if p.extra.friction != 0 {
		var gain Vec
		if f.MoveFirst {
			gain = p.pull
		}
		p.damp(lo, hi, f.AxisFriction, gain)
	}
	if f.Sag != (Vec{}) {
		p.sag(lo, hi)
	}
	if facing := p.emitter.Look.Facing; facing != nil && facing.Follow != 0 {
		p.follow(facing, lo, hi)
	}
}

// advancePlain is the plain way to age and move all the particles, and then to
// remove the dead if reap is set.
func (p *Pool) advancePlain(reap bool) {
	gain := p.steer(0, p.count)
	for row := range p.count {
		*p.cell(colAge, row)++
		p.addVec(colVel, row, gain)
		p.addVec(colPos, row, p.vec(colVel, row).Scale(dt))
	}
	p.settle(0, p.count)
	if reap {
		p.reap()
	}
}

// capSpeed adds a velocity to each particle's, and then applies MaxSpeed.
func (p *Pool) capSpeed(lo, hi int, gain Vec) {
	most := p.emitter.Forces.MaxSpeed
	for row := lo; row < hi; row++ {
		vel := p.vec(colVel, row).Add(gain)
		if speed := vel.Length(); speed > most {
			vel = vel.Scale(most / speed)
		}
		p.setVec(colVel, row, vel)
	}
}

func (p *Pool) sag(lo, hi int) {
	sag := p.emitter.Forces.Sag.Scale(dt)
	for row := lo; row < hi; row++ {
		age := *p.cell(colAge, row) / StepsPerSecond
		p.addVec(colPos, row, sag.Scale(age*age))
	}
}

func (p *Pool) flurry(f *Flurry) {
	if p.calm--; p.calm > 0 {
		return
	}
	p.calm = inSteps(f.Every.draw(&p.rand))
	for row := range p.count {
		p.addVec(colVel, row, p.rand.InBox(f.Kick))
	}
}

// place returns where a particle is, but for the pool's offset.
func (p *Pool) place(row int) Vec {
	if p.emitter.Orbit != nil {
		return p.vec(colPos, row).Add(polar(p.orbit(row, 0)))
	}
	return p.vec(colPos, row)
}

// velocity returns a particle's velocity, with that of its orbit over the last step.
func (p *Pool) velocity(row int) Vec {
	if p.emitter.Orbit != nil {
		arc := polar(p.orbit(row, 0)).Sub(polar(p.orbit(row, -1)))
		return p.linearVelocity(row).Add(arc.Scale(StepsPerSecond))
	}
	return p.linearVelocity(row)
}

// orbit returns where in its orbit a particle is, so many steps from now.
func (p *Pool) orbit(row int, ahead float32) (angle, radius float32) {
	o := p.emitter.Orbit
	var m moment
	p.moment(&m, row, ahead)
	m.rand = ^m.rand // apart from the numbers that its looks draw
	angle = p.emitter.Look.whole(o.Angle.draw(&m.rand)) + m.turned(o.Speed.draw(&m.rand))
	return angle, o.Radius.at(&m, 0, -MaxValue, MaxValue)
}

func (p *Pool) firstHeading(row int) float32 {
	if p.emitter.Orbit != nil {
		angle, _ := p.orbit(row, 0)
		return angle
	}
	return fmath.Atan2(*p.cell(colVel+1, row), *p.cell(colVel, row))
}

// follow turns each particle's heading towards the way that it is going.
func (p *Pool) follow(f *Facing, lo, hi int) {
	for row := lo; row < hi; row++ {
		vel := p.velocity(row)
		if vel.X == 0 && vel.Y == 0 {
			continue
		}
		heading := p.cell(p.extra.heading, row)
		gap := wrap(fmath.Atan2(vel.Y, vel.X)-*heading+180) - 180
		if *p.cell(colAge, row) > inSteps(f.Snap) {
			gap = float32(gap * fmath.Clamp(f.Follow*dt, 0, 1))
		}
		*heading += gap
	}
}

// wrap returns an angle within 0 to 360.
func wrap(angle float32) float32 { return angle - float32(360*fmath.Floor(angle/360)) }
