package fx

// paceAt returns what SpeedOverLife multiplies a particle's velocity by, so
// many steps from now.
func (p *Pool) paceAt(row int, ahead float32) float32 {
	ramp := Track{Keys: p.emitter.SpeedOverLife}
	return ramp.keyAt((*p.cell(colAge, row) + ahead) / *p.cell(colLife, row))
}

// pace lengthens or shortens the moves that have just been made. It goes by the
// middle of the step, which is exact along a straight ramp.
func (p *Pool) pace(lo, hi int) {
	for row := lo; row < hi; row++ {
		p.addVec(colPos, row, boundedVec(p.vec(colVel, row).Scale((p.paceAt(row, -0.5)-1)*dt)))
	}
}

// linearVelocity returns a particle's velocity as it shows, but for any orbit.
func (p *Pool) linearVelocity(row int) Vec {
	vel := p.vec(colVel, row)
	if len(p.emitter.SpeedOverLife) != 0 {
		vel = boundedVec(vel.Scale(p.paceAt(row, 0)))
	}
	if p.extra.carried != 0 {
		vel = vel.Add(p.vec(p.extra.carried, row).Scale(StepsPerSecond))
	}
	return vel
}
