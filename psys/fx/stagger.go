package fx

import "github.com/mote4k/mote/psys/fmath"

// stagger gives each of a step's steady births, from row first on, its own
// moment within that step; see [Emit.Spread].
func (p *Pool) stagger(s *source, first int, rate float32) {
	e := p.emitter
	// A rate's births fall due at exact times. Any others share the step equally.
	share := 1 / float32(p.count-first)
	gap, owed := share, float32(0)
	if e.Emit.Trail == nil && !e.Emit.Fill && p.count < p.size && rate >= 1 {
		gap, owed = StepsPerSecond/rate, float32(p.pass.owed)/rate
	}
	for row := first; row < p.count; row++ {
		later := float32(p.count - 1 - row)
		age := fmath.Clamp(owed+float32(later*gap), 0, 1) // at the end of this step
		if s.path != (Vec{}) && e.Emit.Trail == nil && e.Anchor != AnchorSource {
			p.addVec(colPos, row, s.path.Scale(age-float32(later*share))) // smear has done the rest
		}
		// This step's move is still to come, unless a particle is the source. One
		// that leaves a trail is not set back, or the trail would start behind it.
		if e.Group == "" && p.extra.last == 0 {
			age--
		}
		p.nudge(row, age)
	}
}

// nudge takes a newborn particle on or back by a part of a step. Going back
// undoes a step's work in reverse, or a seam would show between one step's
// births and the next's.
func (p *Pool) nudge(row int, steps float32) {
	f, time := &p.emitter.Forces, float32(steps*dt)
	fall := f.Gravity.Scale(time)
	if steps < 0 {
		p.slow(row, time)
	} else {
		p.addVec(colVel, row, fall)
	}
	p.addVec(colPos, row, p.linearVelocity(row).Scale(time))
	if steps < 0 {
		p.addVec(colVel, row, fall)
	} else {
		p.slow(row, time)
	}
	*p.cell(colAge, row) += steps
}

// slow applies a particle's friction for a time, which may be negative.
func (p *Pool) slow(row int, time float32) {
	if p.extra.friction == 0 {
		return
	}
	own, vel := *p.cell(p.extra.friction, row), p.vec(colVel, row)
	share := p.emitter.Forces.AxisFriction.Add(Vec{X: own, Y: own, Z: own}).Scale(time)
	lost := vel.Mul(share)
	if time < 0 {
		lost = vel.Sub(lost).Mul(share) // as near to dividing as is needed, and safe
	}
	p.setVec(colVel, row, boundedVec(vel.Sub(lost)))
}
