package fx

import (
	"math"
	"testing"
)

func TestMotionInClosedForm(t *testing.T) {
	const n, h = 90, 1.0 / 60
	series := func(q float64) float64 { return (1 - math.Pow(q, n)) / (1 - q) }
	for _, c := range []struct {
		name     string
		forces   Forces
		pos, vel float64
	}{
		{"coasting", Forces{}, 10 * n * h, 10},
		{"gravity", Forces{Gravity: Vec{X: 4}}, 10*n*h + 4*h*h*n*(n+1)/2, 16},
		{"gravity last", Forces{Gravity: Vec{X: 4}, MoveFirst: true}, 10*n*h + 4*h*h*n*(n-1)/2, 16},
		{"friction", Forces{Friction: Exactly(0.5), AxisFriction: xyz(1.5, 9, 9)}, 10 * h * series(1-2*h), 10 * math.Pow(1-2*h, n)},
		{"negative friction", Forces{Friction: Exactly(-1)}, 10 * h * series(1+h), 10 * math.Pow(1+h, n)},
		{"sag", Forces{Sag: Vec{X: 3}}, 10*n*h + 3*h*h*h*n*(n+1)*(2*n+1)/6, 10},
		{"top speed", Forces{Gravity: Vec{X: 4}, MaxSpeed: 2}, 2 * n * h, 2},
		{"radial, idle at the centre", Forces{Radial: Exactly(4)}, 10*n*h + 4*h*h*n*(n-1)/2, 16 - 4*h},
		{"wind", Forces{Wind: &Wind{Velocity: Vec{X: 2}, Push: 2}}, 10*n*h + 4*h*h*n*(n+1)/2, 16},
		{"drag", Forces{Wind: &Wind{Velocity: Vec{X: 2}}, Air: &Air{Mass: 2, Drag: 3}},
			2*n*h + 8*h*math.Exp(-1.5*h)*series(math.Exp(-1.5*h)), 2 + 8*math.Exp(-1.5*n*h)},
		{"delay", Forces{Gravity: Vec{X: 4}, Air: &Air{Delay: 1}}, 10*n*h + 4*h*h*31*32/2, 10 + 4*31*h},
	} {
		in := play(t, burstOf(9, Emitter{Launch: Launch{Velocity: Vec{X: 10}}, Forces: c.forces}))
		in.JumpTo(Vec{Y: 50})
		for _, p := range run(in, n) {
			nearVec(t, c.name+": place", p.Pos, xyz(float32(c.pos), 50, 0), 1e-3)
			nearVec(t, c.name+": velocity", p.Vel, Vec{X: float32(c.vel)}, 1e-3)
		}
	}
}

func TestTangentialTurnsFromXToY(t *testing.T) {
	in := play(t, one(Emitter{Place: Place{Along: Exactly(5)}, Forces: Forces{Tangential: Exactly(120)}}))
	nearVec(t, "velocity", run(in, 1)[0].Vel, Vec{Y: 2}, 1e-5)
}

func TestLighterPuffsFollowTheWindSooner(t *testing.T) {
	in := play(t, one(Emitter{Life: Exactly(2), Launch: Launch{Velocity: Vec{X: 1}}, Forces: Forces{Air: &Air{Mass: 1, MassLoss: 0.5, Drag: 1}}}))
	// dv/dt = -v/(1 - t/4), so v = (1 - t/4)⁴.
	near(t, "speed", run(in, 60)[0].Vel.X, math.Pow(0.75, 4), 2e-3)
}

func TestASpringPullsOnlyTheYounger(t *testing.T) {
	pair := func(air Air) []Particle {
		in := play(t, Emitter{Life: Exactly(9), Launch: Launch{Along: Exactly(1)}, Forces: Forces{Air: &air}})
		in.Burst(1)
		in.JumpTo(Vec{X: -5})
		in.Aim(Vec{X: -1})
		in.Burst(1)
		return run(in, 60)
	}
	// They part at 2 a second, as a harmonic oscillator or against damping.
	sprung, damped := pair(Air{Mass: 1, Spring: 4}), pair(Air{Mass: 1, Damping: 1})
	near(t, "the elder's place", sprung[0].Pos.X, 1, 1e-4)
	near(t, "their distance", sprung[0].Pos.X-sprung[1].Pos.X, 5+math.Sin(2), 0.02)
	near(t, "their parting speed", damped[0].Vel.X-damped[1].Vel.X, 2/math.E, 0.02)
}

func TestFlurry(t *testing.T) {
	in := play(t, burstOf(2000, Emitter{Forces: Forces{Flurry: &Flurry{Kick: Vec{X: 3}, Every: Exactly(0.5)}}}))
	first := run(in, 1)
	even(t, "kick", first, -3, 3, func(p Particle) float32 { return p.Vel.X })
	if run(in, 29)[0].Vel != first[0].Vel || run(in, 1)[0].Vel == first[0].Vel {
		t.Error("the second kick must come 30 steps after the first")
	}
}

func TestOrbit(t *testing.T) {
	in := play(t, one(Emitter{
		Life: Exactly(2), Launch: Launch{Velocity: Vec{Z: 3}},
		Orbit: &Orbit{Angle: Exactly(30), Speed: Exactly(60), Radius: Track{Start: just(-100), End: just(20), Relative: true}},
	}))
	p := run(in, 60)[0]
	nearVec(t, "place", p.Pos, xyz(0, -90, 3), 0.01)
	nearVec(t, "velocity", p.Vel, xyz(90*math.Pi/3, 10, 3), 1.5)
}

func TestAnchorsAndShift(t *testing.T) {
	in := play(t, one(Emitter{}), one(Emitter{Anchor: AnchorSource}), one(Emitter{Anchor: AnchorCamera}))
	in.JumpTo(Vec{X: 1})
	in.Camera = Vec{Y: 1}
	in.Step()
	in.MoveTo(Vec{X: 5})
	in.Camera = Vec{Y: 3}
	in.Shift(Vec{Z: 7})
	for i, want := range []Vec{xyz(1, 0, 7), xyz(5, 0, 7), xyz(1, 2, 0)} {
		nearVec(t, "place", run(in, 1)[i].Pos, want, 0)
	}
}

func TestFacing(t *testing.T) {
	launch := Launch{Speed: Exactly(100), Angle: Exactly(30)}
	spin := Track{Start: just(5), End: just(25)}
	for _, c := range []struct {
		name    string
		space   Space
		emitter Emitter
		want    float64
	}{
		{"top leads", SpaceYUp, Emitter{Launch: launch, Look: Look{Angle: spin, Facing: &Facing{Offset: 90}}}, 5 + 1 + 90 - 30},
		{"y down", SpaceYDown, Emitter{Launch: launch, Look: Look{Facing: &Facing{}}}, 30},
		{"replacing", SpaceYUp, Emitter{Launch: launch, Look: Look{Angle: spin, Facing: &Facing{Replace: true}, WrapAngle: true}}, 331},
		{"orbit", SpaceYUp, Emitter{Orbit: &Orbit{Angle: Exactly(40)}, Look: Look{Facing: &Facing{}}}, -40},
		{"following a sudden fall", SpaceYUp, Emitter{Forces: Forces{Gravity: Vec{Y: -1}}, Look: Look{Facing: &Facing{Follow: 2}}},
			90 * (1 - math.Pow(1-2./60, 30))},
		{"snapping", SpaceYUp, Emitter{Forces: Forces{Gravity: Vec{Y: -1}}, Look: Look{Facing: &Facing{Follow: 2, Snap: 0.1}}}, 90},
	} {
		in := playEffect(t, &Effect{Space: c.space, Emitters: []Emitter{one(c.emitter)}})
		near(t, c.name, run(in, 30)[0].Angle, c.want, 0.01)
	}
}
