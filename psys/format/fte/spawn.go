package fte

import (
	"cmp"

	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// spawns reports whether a call can give the layer any particles.
func (l *layer) spawns(c call) bool {
	if l.silent || l.die < 0 || l.mode == placeholder && (c.use.isTrail() || !l.isDecal()) {
		return false
	}
	return l.isDecal() || l.count > 0 || l.countExtra > 0 || l.countRand > 0 && !c.use.isTrail()
}

// number returns how many particles a point spawn makes, before rounding up.
func (l *layer) number(times float32) fx.Range {
	if l.isDecal() {
		return fx.Exactly(1)
	}
	of := func(count float32) float32 {
		n := l.countExtra + float32(times*count)
		if l.perFrame {
			n *= fx.StepsPerSecond
		}
		if l.die == 0 && l.count == 1 && l.countRand == 0 {
			n = max(n, 1)
		}
		return fmath.Clamp(n, 0, mostParticles)
	}
	return fx.Range{Min: of(l.count), Max: of(l.count + l.countRand)}
}

// emit says when a call gives the layer particles.
func (sc *script) emit(l *layer, c call) fx.Emit {
	e := fx.Emit{Skip: fmath.Clamp(1-l.chance, 0, 1)}
	if c.use != burst && !l.noState {
		e.Cooldown = max(l.spawnTime, 0)
	}
	e.Leads = !c.use.isTrail() && (e.Skip > 0 || e.Cooldown > 0)
	switch {
	case !l.spawns(c) && c.use == burst: // it is only there to lead
		e.Burst = fx.Exactly(1)
	case !l.spawns(c):
		e.Rate = fx.Exactly(1)
	case c.use == burst:
		e.Burst = l.number(c.times)
	case c.use.isTrail():
		sc.emitTrail(&e, l, c.use)
	default:
		n := l.number(dt)
		if l.noState { // each frame rounds up, and owes nothing to the next
			n = fx.Range{Min: ceil(n.Min), Max: ceil(n.Max)}
		}
		e.Rate, e.Lead = fx.Range{Min: n.Min * fx.StepsPerSecond, Max: n.Max * fx.StepsPerSecond}, 0.9999
	}
	return e
}

func (sc *script) emitTrail(e *fx.Emit, l *layer, u use) {
	e.Trail = &fx.Trail{
		Spacing:  max(l.spacing, 0),
		Jitter:   max(l.spacingRand, 0),
		Even:     l.averageOut,
		Separate: l.die == 0 || l.noState || l.spawnTime != 0,
		PinFirst: l.noSpreadFirst,
		PinLast:  l.noSpreadLast,
	}
	// A shot is one call that counts as a second; a moving source calls in each frame.
	rate := l.countExtra
	if u == trail {
		rate = float32(rate * fx.StepsPerSecond)
	}
	if !sc.classic {
		rate += l.count
	}
	e.Rate = fx.Exactly(fmath.Clamp(rate, 0, mostParticles*fx.StepsPerSecond))
}

func ceil(x float32) float32 { return -fmath.Floor(-x) }

// move gives an emitter its particles' places, velocities and forces.
func (sc *script) move(e *fx.Emitter, l *layer, c call) {
	e.Place = fx.Place{Offset: l.orgBias, Ball: l.orgRand, Along: l.orgAdd, Pattern: l.pattern(c.use.isTrail())}
	e.Launch = fx.Launch{Velocity: l.velBias, Ball: l.velRand, Along: l.velAdd}
	if c.use.isTrail() {
		e.Place.Along, e.Launch.Along = fx.Exactly(l.orgAdd.Min), fx.Exactly(l.velAdd.Min)
		if !sc.classic {
			e.Launch.Along = fx.Exactly(0 - l.velAdd.Min)
		}
	}
	if sc.classic {
		e.Launch.Box, e.Launch.Ball = l.velRand, fx.Vec{}
	}
	if l.moves() {
		e.Forces = fx.Forces{Gravity: fx.Vec{Z: 0 - l.gravity}, AxisFriction: l.friction, MoveFirst: l.gravity != 0}
		if l.flurry != 0 {
			e.Forces.Flurry = &fx.Flurry{Kick: fx.Vec{X: l.flurry, Y: l.flurry}, Every: fx.Range{Min: 0.1, Max: 0.4}}
		}
	} else if !sc.isSpark(l) { // which needs a velocity to be seen at all
		if e.Launch = (fx.Launch{}); e.Place.Pattern != nil {
			e.Place.Pattern.Speed = fx.Vec{}
		}
	}
}

// moves reports whether the engine moves the layer's particles. It overlooks
// the second value of veladd.
func (l *layer) moves() bool {
	var still fx.Vec
	return l.die > 0 &&
		(l.velAdd.Min != 0 || l.vel != extent{} || l.velRand != still || l.velBias != still || l.gravity != 0 || l.flurry != 0)
}

func (e extent) radii() fx.Vec { return fx.Vec{X: e.across, Y: e.across, Z: e.along} }

// pattern translates the spawn mode, or returns nil if it makes no difference.
func (l *layer) pattern(onTrail bool) *fx.Pattern {
	p := &fx.Pattern{Size: l.org.radii(), Speed: l.vel.radii()}
	if onTrail {
		l.trailFigure(p)
	} else {
		l.pointFigure(p)
	}
	sizeless := p.Figure == fx.FigureGrid || p.Figure == fx.FigureSplash || p.Figure == fx.FigureSwarm
	if l.org == (extent{}) && l.vel == (extent{}) && !sizeless {
		return nil
	}
	return p
}

func (l *layer) pointFigure(p *fx.Pattern) {
	const slowest = 0.55752 // how much of its speed a particle of a grid may lack
	flat := l.org.along == 0
	switch l.mode {
	case "circle":
		p.Figure, p.Flat = fx.FigureSphere, flat
	case "ball", "spiral", "tracer":
		p.Figure, p.Flat = fx.FigureBall, flat
	case "distball":
		p.Figure, p.Flat, p.Scatter, p.Swell = fx.FigureCloud, flat, l.param1, l.param2
	case "uniformcircle":
		p.Figure, p.Turns, p.Closed = fx.FigureRing, l.param1, l.isBeam()
	case "telebox":
		p.Figure, p.Scatter, p.Period = fx.FigureGrid, cmp.Or(l.param1, slowest), l.pitch(4)
	case "lavasplash":
		p.Figure, p.Scatter, p.Period = fx.FigureSplash, cmp.Or(l.param1, slowest), l.pitch(8)
	case "syncfield":
		p.Figure, p.Scatter, p.Swell = fx.FigureSwarm, l.param1, l.param2
	default:
		p.Figure = fx.FigureBox
	}
}

// pitch returns the whole distance between the points of a grid.
func (l *layer) pitch(usual float32) float32 {
	if l.param2 >= 1 {
		return fmath.Floor(l.param2)
	}
	return usual
}

func (l *layer) trailFigure(p *fx.Pattern) {
	const turn = 256
	switch l.mode {
	case "spiral":
		p.Figure, p.Period, p.Phase = fx.FigureSpiral, cmp.Or(l.param1, turn), l.param2
	case "circle":
		p.Figure, p.Period = fx.FigureSpiral, turn
	case "tracer":
		p.Figure, p.Period = fx.FigureZigzag, l.tracerPeriod()
	case "ball":
		p.Figure, p.Upright = fx.FigureBall, true
	case "distball":
		p.Figure, p.Upright, p.Scatter, p.Swell = fx.FigureCloud, true, l.param1, l.param2
	default:
		p.Figure, p.Upright = fx.FigureBox, true
	}
}

// tracerPeriod returns the length of trail in which a tracer counts one.
func (l *layer) tracerPeriod() float32 { return fmath.Abs(cmp.Or(l.param1, 1) * inverse(l.count)) }
