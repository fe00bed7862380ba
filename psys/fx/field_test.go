package fx

import (
	"math"
	"testing"
)

func TestFieldsAgreeWithTheirTwins(t *testing.T) {
	type kernel func(*Pool, *term, int, int)
	on := func(k kernel, fades bool) func(table, float32, float32, float32) {
		return func(t table, a, b, c float32) {
			p := &Pool{data: t.data, stride: t.stride, extra: extraColumns{carried: 8}}
			own := term{
				center: xyz(a, b, c), amount: c, axis: xyz(b, c, a+1).Normalize(),
				inflow: a, core: 1, crest: xyz(c, a, b), rim: xyz(b, a, c),
			}
			if fades {
				own.fade = 1e-4
			}
			k(p, &own, 0, t.rows)
		}
	}
	for name, twins := range map[string][2]kernel{
		"attract": {(*Pool).attract, (*Pool).attractPlain},
		"whirl":   {(*Pool).whirl, (*Pool).whirlPlain},
		"ripple":  {(*Pool).ripple, (*Pool).ripplePlain},
	} {
		t.Run(name, func(t *testing.T) {
			agree(t, on(twins[0], false), on(twins[1], false))
			agree(t, on(twins[0], true), on(twins[1], true))
		})
	}
}

func inField(f Field, from Vec) Emitter {
	return one(Emitter{Place: Place{Offset: from}, Fields: []Field{f}})
}

func TestAttractionIsASteadyPullThatFades(t *testing.T) {
	for _, pull := range []float32{60, -60} {
		p := run(play(t, inField(Field{Place: xyz(300, 400, 0), Attract: pull}, Vec{})), 60)[0]
		nearVec(t, "the velocity after a second", p.Vel, xyz(0.6, 0.8, 0).Scale(pull), 1e-3)
	}
	for distance, share := range map[float32]float64{1: 1, 50: 9.0 / 16, 100: 0, 150: 0} {
		p := run(play(t, inField(Field{Radius: 100, Attract: 60}, Vec{X: distance})), 1)[0]
		near(t, "the first step's gain", -p.Vel.X, share, 1e-3)
	}
}

func TestAnOrbitRoundAnAttractorKeepsItsAngularMomentum(t *testing.T) {
	e := inField(Field{Attract: 200}, Vec{X: 50})
	e.Launch.Velocity = Vec{Y: 70}
	p := run(play(t, e), 500)[0]
	near(t, "r × v", p.Pos.Cross(p.Vel).Z, 50*70, 0.1)
}

func TestAVortexTurnsAboutItsAxis(t *testing.T) {
	// With a core of 40, the speed at 30 is 3/5 of the whole: 2 radians a second.
	axis, place, out := xyz(0, 0.6, 0.8), xyz(5, 6, 7), Vec{X: 30}
	middle := place.Add(axis.Scale(25))
	p := run(play(t, inField(Field{Place: place, Vortex: &Vortex{Speed: 100, Core: 40, Axis: axis.Scale(3)}}, middle.Add(out))), 60)[0]
	want := out.Scale(float32(math.Cos(2))).Add(axis.Cross(out).Scale(float32(math.Sin(2))))
	nearVec(t, "the place", p.Pos, middle.Add(want), 0.02)
	near(t, "the speed", p.Vel.Length(), 60, 0.02)
}

func TestOnlyInflowChangesTheDistanceFromAVortex(t *testing.T) {
	for _, inflow := range []float32{0, 20, -20} {
		p := run(play(t, inField(Field{Vortex: &Vortex{Speed: 9000, Inflow: inflow}}, Vec{X: 50})), 120)[0]
		near(t, "the distance", p.Pos.Length(), float64(50-2*inflow), 0.01)
	}
	p := run(play(t, inField(Field{Vortex: &Vortex{Inflow: 1e6}}, Vec{X: 50})), 1)[0]
	near(t, "the distance after too long a step", p.Pos.Length(), 0, 1e-4)
}

func TestTurbulenceHasNoSinks(t *testing.T) {
	for _, space := range []Space{SpaceYUp, SpaceZUp} {
		for _, radius := range []float32{0, 150} {
			field := Field{Radius: radius, Turbulence: &Turbulence{Speed: 60, Change: 1}}
			current := func(at Vec) Vec {
				return run(playEffect(t, &Effect{Space: space, Emitters: []Emitter{inField(field, at)}}), 1)[0].Vel
			}
			for at := range scattered(40) {
				// The step takes a tiny cube to a skewed one, of the same volume.
				edge := func(d Vec) Vec { return d.Add(current(at.Add(d)).Sub(current(at.Sub(d))).Scale(dt / 2)).Scale(4) }
				volume := edge(Vec{X: 0.25}).Cross(edge(Vec{Y: 0.25})).Dot(edge(Vec{Z: 0.25}))
				near(t, "the volume", volume, 1, 0.001+float64(radius)/100_000)
			}
		}
	}
}

// scattered yields n points that are scattered about the origin.
func scattered(n uint32) func(func(Vec) bool) {
	return func(yield func(Vec) bool) {
		for i := range n {
			if !yield(xyz(uniform(3*i)-0.5, uniform(3*i+1)-0.5, uniform(3*i+2)-0.5).Scale(200)) {
				return
			}
		}
	}
}

func TestTurbulenceHasItsSpeedAndStaysInThePlane(t *testing.T) {
	e := burstOf(2000, Emitter{Place: Place{Box: xyz(900, 900, 0)}, Fields: []Field{{Turbulence: &Turbulence{Speed: 50}}}})
	all := run(play(t, e), 5)
	_, square, _ := spreadOf(all, func(p Particle) float32 { return p.Vel.Dot(p.Vel) })
	near(t, "the root mean square speed", float32(math.Sqrt(float64(square))), 50, 3)
	_, _, most := spreadOf(all, func(p Particle) float32 { return p.Pos.Z * p.Pos.Z })
	near(t, "z", most, 0, 0)
}

func TestTheHostMovesAField(t *testing.T) {
	for fixed, want := range map[bool]Vec{false: xyz(100, 30, 40), true: xyz(0, 30, 40)} {
		e := inField(Field{Place: Vec{Y: 30}, Input: "magnet", Fixed: fixed, Attract: 60}, Vec{X: -100})
		in := playEffect(t, &Effect{Inputs: []Input{{Name: "magnet", Kind: InputKindVector}}, Emitters: []Emitter{e}})
		in.JumpTo(Vec{X: 100})
		in.SetVector("magnet", Vec{Z: 40})
		nearVec(t, "the field's place", in.FieldPlace(&e.Fields[0]), want, 0)
		nearVec(t, "the pull", run(in, 1)[0].Vel, want.Normalize(), 1e-5)
	}
}
