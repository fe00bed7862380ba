package fx

// Fire sets the effect off afresh, while earlier particles live on. Bursts
// that have no delay are born at once, so one instance can be fired from
// several places in one step.
func (in *Instance) Fire() {
	in.restart()
	in.source.held = false
	for i := range in.pools {
		if p := &in.pools[i]; p.emitter.Group == "" && p.holds() {
			p.open(&in.source)
		}
	}
}

func (in *Instance) restart() {
	in.stopped = false
	for i := range in.pools {
		in.pools[i].begin()
	}
}

// Burst gives birth at once to n particles of each emitter that is in no
// group, as far as there is room. It takes the place of a burst that is due,
// and ignores Cooldown and whatever else holds an emitter back.
func (in *Instance) Burst(n int) {
	in.warmUp()
	for i := range in.pools {
		if p := &in.pools[i]; p.emitter.Group == "" {
			p.pass.due = p.pass.due && p.waiting()
			p.spawn(&in.source, n, false)
		}
	}
}

// EmitFor sets the effect off, again each time that it has no more to emit,
// and stops it after a time.
func (in *Instance) EmitFor(seconds float32) {
	in.warmUp()
	in.restart()
	in.left = max(roundUp(inSteps(seconds)), 0)
	in.stopped = in.left == 0
}

// Stop ends births at the source, until the next Fire or EmitFor. Living
// particles live on, and still start their children.
func (in *Instance) Stop() { in.stopped, in.left = true, 0 }

// Done reports whether no particle lives and none will be born.
func (in *Instance) Done() bool { return in.Live() == 0 && in.left == 0 && !in.emitting() }

func (in *Instance) emitting() bool {
	for i := range in.pools {
		if p := &in.pools[i]; p.emitter.Group == "" && p.active() {
			return !in.stopped
		}
	}
	return false
}

// Prewarm runs the instance for a time that Steps does not count.
func (in *Instance) Prewarm(seconds float32) {
	steps := in.steps
	for range roundUp(inSteps(seconds)) {
		in.step()
	}
	in.steps = steps
}

// Seek runs on to a step, from the start if it has passed. It does not replay
// what the host did on the way.
func (in *Instance) Seek(step int) {
	if step < in.steps {
		in.Reset(in.seed)
	}
	for in.steps < step {
		in.Step()
	}
}

// Source returns the place of the source.
func (in *Instance) Source() Vec { return in.source.pos }

// MoveTo moves the source during the next step, whose births are spread along
// the way.
func (in *Instance) MoveTo(pos Vec) {
	s := &in.source
	s.pos, s.path = pos, s.path.Add(s.pos.Sub(pos))
}

// JumpTo moves the source at once, and leaves no trail.
func (in *Instance) JumpTo(pos Vec) {
	s := &in.source
	s.pos, s.path, s.vel = pos, Vec{}, Vec{}
	s.strand = float32((int(s.strand) + 1) % (1 << 24))
}

// Shift moves the source and all its particles together. A host whose source
// travels for hours can so keep it near the origin, where numbers are precise.
func (in *Instance) Shift(by Vec) {
	in.source.pos = in.source.pos.Add(by)
	for i := range in.pools {
		if p := &in.pools[i]; p.emitter.Anchor == AnchorWorld {
			p.shift(by)
		}
	}
}

// Aim points the source: it turns the z axis of a 3D effect, or the x axis of
// a 2D one, onto dir. The length of dir multiplies [Launch.Along]. Zero goes
// back to the effect's own aim.
func (in *Instance) Aim(dir Vec) {
	if dir == (Vec{}) {
		dir = in.effect.Aim
	}
	in.source.aim = dir
}

// Trail lays a whole trail at once, as a source would that took a second to
// go from one point to the other. The instance's own source stays as it is.
func (in *Instance) Trail(from, to Vec) {
	in.warmUp()
	s := source{pos: to, path: from.Sub(to), aim: in.source.aim}
	for i := range in.pools {
		if p := &in.pools[i]; p.emitter.Group == "" && p.holds() && p.admit(&s) {
			e := &p.emitter.Emit
			s.strand = p.newStrand()
			p.spread(&s, roundUp(e.Burst.draw(&p.rand))+p.collect(inSteps(e.Rate.draw(&p.rand))))
		}
	}
}

// Endless reports whether the effect goes on emitting without being fired again.
func (e *Effect) Endless() bool {
	for i := range e.Emitters {
		emit := &e.Emitters[i].Emit
		endless := emit.flows() && emit.Duration == 0
		if emit.Loop != nil {
			endless = emit.Loop.Count == 0
		}
		if e.Emitters[i].Group == "" && (endless || len(emit.When) != 0) {
			return true
		}
	}
	return false
}
