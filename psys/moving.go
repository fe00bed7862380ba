package psys

// Moving is a step to range over, in place of calling Step with a Draw:
//
//	for p := range sparks.Moving() {
//
// The compiler puts the body inside the loop, which saves a call for each
// particle. Gravity is read once, before the first.
func (s *System) Moving() func(func(*Particle) bool) {
	return func(yield func(*Particle) bool) {
		gravity, steered := s.Gravity, s.Steer != nil
		for rest := s.Particles; len(rest) > 0; {
			p := &rest[0]
			if rest = rest[1:]; (p.Age < 0 || p.Age >= p.Life) && !s.respawn(p) {
				continue
			}
			if p.Age++; steered {
				s.Steer(len(s.Particles)-len(rest)-1, p)
			}
			// This goes on through the living. With no call in it, all stays in registers.
			for i := 0; ; i++ {
				vel := p.Vel.Add(gravity)
				p.Pos, p.Vel, p.Angle = p.Pos.Add(vel), vel, p.Angle+p.Spin
				if !yield(p) {
					return
				}
				if steered || i >= len(rest) || rest[i].Age < 0 || rest[i].Age >= rest[i].Life {
					rest = rest[i:]
					break
				}
				p = &rest[i]
				p.Age++
			}
		}
		s.path = Vec{}
	}
}
