package fx

import "github.com/mote4k/mote/psys/fmath"

// A pass is the state of an emitter's [Emit]. Times are in steps.
type pass struct {
	clock   float64 // since the delay ended
	owed    float64 // to the rate, in sixtieths of a particle, so that whole rates are exact
	cooling float32
	count   int  // passes that have ended
	due     bool // the burst is still to come
}

// flows reports whether there are births besides the burst.
func (e *Emit) flows() bool {
	return e.Rate != Range{} || e.Fill || e.Trail != nil || e.Schedule != nil
}

// begin goes back to the start of the first pass.
func (p *Pool) begin() {
	p.pass.clock, p.pass.count = 0, 0
	p.wait()
}

func (p *Pool) wait() {
	p.pass.due = true
	if delay := p.emitter.Emit.Delay; delay != (Range{}) {
		p.pass.clock -= float64(inSteps(fmath.Clamp(delay.draw(&p.rand), 0, MaxValue)))
	}
}

// waiting reports whether the pass's delay has yet to end.
func (p *Pool) waiting() bool { return p.emitter.Emit.Delay != (Range{}) && p.pass.clock < 0 }

// tick makes one step's births.
func (p *Pool) tick(s *source) {
	e := &p.emitter.Emit
	if len(e.When) != 0 && !p.holds() {
		p.begin()
		return
	}
	if e.Loop != nil && !p.repeat(e.Loop) {
		return
	}
	if (p.open(s) || !p.waiting() && p.lasts()) && e.flows() {
		p.flow(s)
	}
	p.pass.clock++
}

func (p *Pool) holds() bool {
	for i := range p.emitter.Emit.When {
		if !p.in.holds(&p.emitter.Emit.When[i]) {
			return false
		}
	}
	return true
}

// lasts reports whether the pass's duration has yet to end.
func (p *Pool) lasts() bool {
	duration := p.emitter.Emit.Duration
	return duration == 0 || p.pass.clock < float64(inSteps(duration))
}

// active reports whether the emitter has more to emit.
func (p *Pool) active() bool {
	e := &p.emitter.Emit
	switch {
	case len(e.When) != 0:
		return true
	case e.Loop != nil:
		return e.Loop.Count == 0 || p.pass.count < e.Loop.Count
	}
	return p.pass.due || e.flows() && p.lasts()
}

// repeat begins the next pass when it is time, and reports whether there is one.
func (p *Pool) repeat(loop *Loop) bool {
	period := float64(fmath.Clamp(inSteps(loop.Period), 1, MaxValue))
	if p.pass.clock < period {
		return true
	}
	if loop.Count != 0 {
		if p.pass.count = min(p.pass.count+1, loop.Count); p.pass.count == loop.Count {
			return false
		}
	}
	if loop.Clear {
		p.count, p.pass.owed = 0, float64(inSteps(p.emitter.Emit.Lead))
	}
	p.pass.clock -= period
	p.wait()
	return true
}

// open lets off the burst if the delay has just ended, and reports whether it has.
func (p *Pool) open(s *source) bool {
	if !p.pass.due || p.waiting() {
		return false
	}
	p.pass.due = false
	if p.emitter.Emit.Burst != (Range{}) {
		p.burst(s, 1)
	}
	return true
}

func (p *Pool) burst(s *source, scale float32) {
	if p.admit(s) {
		p.spawn(s, roundUp(float32(p.emitter.Emit.Burst.draw(&p.rand)*scale)), false)
	}
}

// admit reports whether a burst, or a step of emission, may happen now.
func (p *Pool) admit(s *source) bool {
	e := &p.emitter.Emit
	if s.held || e.Medium != MediumAny && p.in.submerged(s.pos) != (e.Medium == MediumLiquid) {
		return false
	}
	if e.Cooldown != 0 && p.pass.cooling > 0 || e.Skip != 0 && p.rand.Float() < e.Skip {
		s.held = e.Leads
		return false
	}
	p.pass.cooling = inSteps(e.Cooldown)
	return true
}

func (in *Instance) submerged(pos Vec) bool { return in.World != nil && in.World.Liquid(pos) }

// flow makes one step's steady births.
func (p *Pool) flow(s *source) {
	e := &p.emitter.Emit
	rate := e.Rate.draw(&p.rand)
	if e.Schedule != nil {
		more, on := p.scheduled(e.Schedule)
		if !on {
			return
		}
		rate += more
	}
	if p.admit(s) {
		first := p.count
		p.spread(s, p.collect(rate))
		if e.Spread {
			p.stagger(s, first, rate)
		}
	}
}

// collect adds one step of a rate to what is owed, and returns the whole
// particles for which there is room.
func (p *Pool) collect(rate float32) int {
	room := p.size - p.count
	if p.emitter.Emit.Fill || room == 0 {
		return room
	}
	// The slack keeps a sum that rounding left just short from losing a step.
	const slack = 1e-4
	p.pass.owed += float64(fmath.Clamp(rate, 0, MaxValue))
	n := max(min(int((p.pass.owed+slack)/StepsPerSecond), room), 0)
	p.pass.owed -= float64(n * StepsPerSecond)
	return n
}

// spread gives birth along the source's path, to n particles and its trail.
func (p *Pool) spread(s *source, n int) {
	if trail := p.emitter.Emit.Trail; trail != nil {
		p.lay(trail, s, n)
	} else {
		p.spawn(s, n, true)
	}
}
