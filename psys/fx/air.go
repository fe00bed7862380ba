package fx

import "github.com/mote4k/mote/psys/fmath"

// serials is the number at which the serial numbers of linked particles start again.
const serials = 1 << 24

func (p *Pool) wind() Vec {
	if w := p.emitter.Forces.Wind; w != nil {
		return w.Velocity.Add(p.in.Vector(w.Input))
	}
	return Vec{}
}

// tie links a newborn particle to the one born before it.
func (p *Pool) tie(row int) {
	p.born = (p.born + 1) % serials
	*p.cell(p.extra.link, row) = float32(p.born)
	*p.cell(p.extra.link+1, row) = bounded(p.vec(colPos, max(row-1, 0)).Sub(p.vec(colPos, row)).Length())
}

// airOf returns the air of a particle's phase.
func (p *Pool) airOf(row int) Air {
	own, schedule := p.emitter.Forces.Air, p.emitter.Emit.Schedule
	if schedule == nil {
		return *own
	}
	from, to, t := schedule.between(*p.cell(p.extra.phase, row))
	a, b := own, own
	if from.Air != nil {
		a = from.Air
	}
	if to.Air != nil {
		b = to.Air
	}
	return Air{
		Mass:     fmath.Lerp(a.Mass, b.Mass, t),
		MassLoss: fmath.Lerp(a.MassLoss, b.MassLoss, t),
		Drag:     fmath.Lerp(a.Drag, b.Drag, t),
		Spring:   fmath.Lerp(a.Spring, b.Spring, t),
		Damping:  fmath.Lerp(a.Damping, b.Damping, t),
		Delay:    fmath.Lerp(a.Delay, b.Delay, t),
	}
}

// drift applies [Air], and with it this step's pull.
func (p *Pool) drift() {
	const lightest = 0.01
	wind := p.wind()
	for row := range p.count {
		air, age := p.airOf(row), *p.cell(colAge, row)+1
		if age < inSteps(air.Delay) {
			continue
		}
		progress := fmath.Clamp(age / *p.cell(colLife, row), 0, 1)
		give := dt / max(air.Mass*(1-float32(air.MassLoss*progress)), lightest)
		vel := p.vec(colVel, row).Add(p.pull)
		if air.Drag != 0 {
			vel = vel.Add(wind.Sub(vel).Scale(1 - fmath.Exp(-air.Drag*give)))
		}
		if row > 0 && int(*p.cell(p.extra.link, row)) == (int(*p.cell(p.extra.link, row-1))+1)%serials {
			apart := p.vec(colPos, row-1).Sub(p.vec(colPos, row))
			toward := apart.Normalize()
			stretch := bounded(apart.Length()) - *p.cell(p.extra.link+1, row)
			parting := p.vec(colVel, row-1).Sub(vel).Dot(toward)
			spring := float32(min(air.Spring*give, StepsPerSecond) * stretch)
			vel = vel.Add(toward.Scale(spring + float32(min(air.Damping*give, 1)*parting)))
		}
		p.setVec(colVel, row, boundedVec(vel))
	}
	p.pull = Vec{}
}
