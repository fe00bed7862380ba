package fx

import "github.com/mote4k/mote/psys"

// An Instance is one run of an effect. It is not safe to change from several
// goroutines at once, but separate instances are independent.
type Instance struct {
	World  World // what particles collide with; nil is empty space
	Camera Vec   // what emitters of [AnchorCamera] move with

	effect *Effect
	pools  []Pool
	inputs []input
	source source

	seed     uint32
	steps    int
	warm     bool // the effect's Prewarm has run
	stopped  bool
	left     int // steps to the end of EmitFor
	particle Particle
}

// A source is what emitters are started from: an instance's own, or a particle.
type source struct {
	pos, aim  Vec
	path      Vec     // from pos back to where it was a step ago
	vel       Vec     // for particles to inherit
	travelled float32 // the distance up to the start of path
	strand    float32 // names the ribbon that it is drawing
	pinned    bool    // this birth is not spread
	held      bool    // a leading emitter has held the rest back
	parent    *Pool   // of the particle that it is, if it is one
	row       int     // and that particle's row
}

// New returns an instance of a valid effect; see [Effect.Validate]. It sets
// itself off in its first step, unless it is fired or stopped before that.
func New(effect *Effect, seed uint32) *Instance {
	in := &Instance{effect: effect, pools: make([]Pool, len(effect.Emitters))}
	in.source.aim = effect.Aim
	if len(effect.Inputs) != 0 {
		in.initInputs()
	}
	for i := range in.pools {
		in.pools[i].init(in, i)
	}
	in.sow(seed)
	return in
}

// Reset removes every particle and goes back to step 0, with a seed. The
// source, the aim and what the host has set stay as they are.
func (in *Instance) Reset(seed uint32) {
	in.steps, in.left = 0, 0
	in.warm, in.stopped = false, false
	in.source.path, in.source.travelled = Vec{}, 0
	for i := range in.pools {
		p := &in.pools[i]
		p.count, p.born, p.misses, p.calm, p.phase, p.pass = 0, 0, 0, 0, 0, pass{}
	}
	in.sow(seed)
}

// sow sets all that does not start at zero.
func (in *Instance) sow(seed uint32) {
	in.seed = seed
	for i := range in.inputs {
		in.inputs[i].value = in.inputs[i].given
	}
	for i := range in.pools {
		p := &in.pools[i]
		seed = hash(seed + 0x9e3779b9)
		p.rand, p.pass.owed = psys.Rand(seed), float64(inSteps(p.emitter.Emit.Lead))
		p.wait()
	}
}

// Step moves time on by 1/60 s.
func (in *Instance) Step() {
	in.warmUp()
	in.step()
}

// warmUp runs the effect's own Prewarm, as late as it can: the host may have a
// source, a world or inputs to set first.
func (in *Instance) warmUp() {
	if in.effect.Prewarm != 0 && !in.warm {
		in.warm = true
		in.Prewarm(in.effect.Prewarm)
	}
}

func (in *Instance) step() {
	if len(in.inputs) != 0 {
		in.driveInputs()
	}
	in.emit()
	for i := range in.pools {
		in.pools[i].move()
	}
	for i := range in.pools {
		p := &in.pools[i]
		if len(p.emitter.Children) != 0 || p.emitter.Collision != nil {
			p.meetEvents()
			p.reap()
		}
	}
	in.steps++
}

// emit makes one step's births at the source.
func (in *Instance) emit() {
	if in.left != 0 && !in.emitting() {
		in.restart()
	}
	s := &in.source
	s.vel, s.held = s.path.Scale(-StepsPerSecond), false
	for i := range in.pools {
		p := &in.pools[i]
		if p.emitter.Group == "" && !in.stopped {
			p.tick(s)
		}
		if p.emitter.Emit.Cooldown != 0 {
			p.pass.cooling--
		}
	}
	if s.path != (Vec{}) {
		s.travel()
	}
	if in.left != 0 {
		in.left--
		in.stopped = in.left == 0
	}
}

// Effect returns the effect that the instance plays.
func (in *Instance) Effect() *Effect { return in.effect }

// Steps returns the number of steps since the start.
func (in *Instance) Steps() int { return in.steps }

// Pools returns a pool for each of the effect's emitters, in their order.
func (in *Instance) Pools() []Pool { return in.pools }

// Live returns the number of living particles.
func (in *Instance) Live() (n int) {
	for i := range in.pools {
		n += in.pools[i].count
	}
	return n
}

// Each gives every particle to draw, in the order for drawing: emitter by
// emitter, those with [Draw.OnTop] last. The particle is valid only during the call.
func (in *Instance) Each(draw func(*Particle)) {
	for _, onTop := range [...]bool{false, true} {
		for i := range in.pools {
			if p := &in.pools[i]; p.emitter.Draw.OnTop == onTop {
				for n := range p.count {
					p.Read(n, &in.particle)
					draw(&in.particle)
				}
			}
		}
	}
}
