package psys

// Reset empties the system and seeds it. The same seed gives the same run.
func (s *System) Reset(seed uint32) {
	clear(s.Particles)
	s.Rand, s.path = Rand(seed), Vec{}
}

// Prewarm runs the system, undrawn, into its steady state.
func (s *System) Prewarm() {
	draw := s.Draw
	s.Draw = nil
	for range s.longestLife() {
		s.Step()
	}
	s.Draw = draw
}

// Burst gives birth to n particles at once, in slots that are free, and
// returns how many there was room for. Earlier bursts live on.
func (s *System) Burst(n int) (born int) {
	for i := 0; i < len(s.Particles) && born < n; i++ {
		if p := &s.Particles[i]; !p.Alive() {
			s.spawn(p)
			born++
		}
	}
	return born
}

// MoveTo moves the source, and spreads the next step's births along the way.
func (s *System) MoveTo(pos Vec) { s.Source, s.path = pos, s.path.Add(s.Source.Sub(pos)) }

// JumpTo moves the source and leaves no trail.
func (s *System) JumpTo(pos Vec) { s.Source, s.path = pos, Vec{} }

// Each hands every live particle to visit. It draws a picture apart from Step.
func (s *System) Each(visit func(*Particle)) {
	for i := range s.Particles {
		if p := &s.Particles[i]; p.Alive() {
			visit(p)
		}
	}
}

// Live returns the number of live particles.
func (s *System) Live() (n int) {
	s.Each(func(*Particle) { n++ })
	return n
}
