package player

import (
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// A Script says what is done with an effect's source. The zero value sets it
// off once, at the origin.
type Script struct {
	Refire  int      // steps from one firing to the next; 0 is never
	Shot    *fx.Vec  // if set, a firing lays a trail from the source to here
	Circuit *Circuit // carries the source round
	Travel  *Travel  // carries it ahead, and the view with it
}

// A Circuit is a closed path about the origin.
type Circuit struct {
	Steps int // for one lap
	// At a lap's angle t the source is at Along×sin t + Across×(1 - cos t) + Weave×sin 2t.
	Along, Across, Weave fx.Vec
}

// Travel is a steady motion.
type Travel struct {
	Velocity fx.Vec
	Input    string // if set, this input multiplies the velocity
}

// Step moves time on by 1/60 s.
func (p *Player) Step() {
	s, in := &p.Script, p.Instance
	if s.Circuit != nil {
		in.MoveTo(s.Circuit.at(in.Steps() + 1))
	}
	if s.Travel != nil {
		p.travel(s.Travel)
	}
	if s.Refire != 0 && in.Steps()%s.Refire == 0 || s.Shot != nil && in.Steps() == 0 {
		p.Fire()
	}
	in.Step()
}

// Fire sets the effect off now.
func (p *Player) Fire() {
	if p.Script.Shot == nil {
		p.Instance.Fire()
		return
	}
	p.Instance.Stop()
	p.Instance.Trail(p.Instance.Source(), *p.Script.Shot)
}

// Stop ends births and firings, so that the effect dies out. It clears the
// script's Refire.
func (p *Player) Stop() {
	p.Script.Refire = 0
	p.Instance.Stop()
}

func (c *Circuit) at(step int) fx.Vec {
	t := float32(step%c.Steps*360) / float32(c.Steps)
	return c.Along.Scale(fmath.Sin(t)).Add(c.Across.Scale(1 - fmath.Cos(t))).Add(c.Weave.Scale(fmath.Sin(2 * t)))
}

// travel moves the world back under the source, which so stays near the
// origin however far it goes.
func (p *Player) travel(t *Travel) {
	in, time := p.Instance, float32(-1.0/fx.StepsPerSecond)
	if t.Input != "" {
		time *= float32(in.Value(t.Input))
	}
	back, source := t.Velocity.Scale(time), in.Source()
	in.Shift(back)
	in.MoveTo(source)
	if p.Ground != nil {
		p.Ground.shift(back)
	}
}
