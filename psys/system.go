// Package psys is a particle system for 4k demos.
//
// A [System] runs over an array of particles that you supply. Each slot of
// the array holds one particle after another: it is born at the source, falls
// under gravity until its life is up, lies dead for a while and is born again.
// [System.Step] moves them all and hands each live one to your Draw callback,
// so any renderer will do.
//
// Time is counted in steps, 60 to the second. Lengths and axes are yours to
// choose; a velocity is a length per step. Nothing here allocates, and the
// same seed gives the same particles.
package psys

// A Particle is one slot of a system's array. The zero value is an unused slot.
type Particle struct {
	Pos, Vel    Vec
	Angle, Spin float32 // degrees, and degrees per step
	Age         int32   // steps lived, or minus the steps left to lie dead
	Life        int32   // the age at which it is drawn for the last time
}

// Alive reports whether the slot holds a particle.
func (p *Particle) Alive() bool { return p.Age >= 0 && p.Life > 0 }

// Progress returns how far through its life p is, from 0 to 1.
func (p *Particle) Progress() float32 { return float32(p.Age) / float32(p.Life) }

// A System is a group of particles that move and are drawn alike. Any field
// may be left zero, or changed between steps. A new system starts empty and
// fills at its steady rate.
type System struct {
	Particles []Particle

	Gravity   Vec     // added to each velocity in each step
	Source    Vec     // the centre of births; see also MoveTo
	Box       Vec     // how far from Source a birth may be: a line, a plane or a box
	Direction Vec     // the mean velocity at birth
	Spread    Vec     // how far from Direction that velocity may be
	Spin      float32 // the fastest spin; if set, births also get a random angle

	MinLife, MaxLife int32 // in steps, in either order; a life is at least one step
	DeadTime         int32 // steps from a death to the slot's next birth
	Stopped          bool  // if set, only Burst gives birth

	Born  func(*Particle)             // may adjust each newborn particle
	Steer func(slot int, p *Particle) // may change each live particle's course, before it moves
	Draw  func(*Particle)             // is given each live particle in each step
	Rand  Rand

	path Vec // from Source back to where it was in the last step
}

// Step moves time on by one step, and draws the live particles.
func (s *System) Step() {
	particles := s.Particles
	for i := range particles {
		p := &particles[i]
		if (p.Age < 0 || p.Age >= p.Life) && !s.respawn(p) {
			continue
		}
		p.Age++
		if s.Steer != nil {
			s.Steer(i, p)
		}
		p.Vel = p.Vel.Add(s.Gravity)
		p.Pos = p.Pos.Add(p.Vel)
		if p.Spin != 0 {
			p.Angle += p.Spin
		}
		if s.Draw != nil {
			s.Draw(p)
		}
	}
	s.path = Vec{}
}

// respawn counts down a dead slot's wait, and reports whether it gave birth.
func (s *System) respawn(p *Particle) bool {
	switch {
	case s.Stopped:
		p.Age, p.Life = 0, 0
		return false
	case p.Age < 0:
		p.Age++
	case p.Life == 0:
		p.Age = -s.firstWait()
	default:
		p.Age = -max(s.DeadTime, 0)
	}
	if p.Age < 0 {
		return false
	}
	s.spawn(p)
	return true
}

// firstWait returns the time to a slot's next birth, as seen at a random
// moment of a system that has always run. Unused slots wait that long, so
// they do not leave in one clump.
func (s *System) firstWait() int32 {
	dead := max(s.DeadTime, 0)
	for {
		if left := s.Rand.Between(-dead, s.longestLife()); left < s.randomLife() {
			return left + dead
		}
	}
}

func (s *System) randomLife() int32  { return max(s.Rand.Between(s.MinLife, s.MaxLife), 1) }
func (s *System) longestLife() int32 { return max(s.MinLife, s.MaxLife, 1) }

func (s *System) spawn(p *Particle) {
	p.Age, p.Life = 0, s.randomLife()
	p.Pos = s.Source.Add(s.Rand.InBox(s.Box))
	p.Vel = s.Direction.Add(s.Rand.InBox(s.Spread))
	p.Angle, p.Spin = 0, 0
	if s.Spin != 0 {
		p.Angle, p.Spin = 180*s.Rand.Signed(), s.Spin*s.Rand.Signed()
	}
	if s.path != (Vec{}) {
		p.Pos = p.Pos.Add(s.path.Scale(s.Rand.Float()))
	}
	if s.Born != nil {
		s.Born(p)
	}
}
