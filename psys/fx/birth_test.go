package fx

import (
	"math"
	"testing"

	"github.com/mote4k/mote/psys/fmath"
)

// newborn returns the particles of a burst of n in 3D, before they have moved.
func newborn(t *testing.T, n int, aim Vec, e Emitter) []Particle {
	in := playEffect(t, &Effect{Space: SpaceZUp, Aim: aim, Emitters: []Emitter{e}})
	in.Burst(n)
	return run(in, 0)
}

func TestRangesAreEvenAndIndependent(t *testing.T) {
	all := newborn(t, 2000, Vec{}, Emitter{
		Life: Range{3, 1}, Aged: Range{0, 0.5},
		Place:  Place{Offset: Vec{X: 10}, Box: xyz(1, 2, 0)},
		Launch: Launch{Velocity: Vec{Z: 5}, Box: Vec{Z: 3}},
		Look:   Look{Size: Track{Start: &Range{4, 8}}, Alpha: Track{Start: &Range{0, 1}}},
	})
	even(t, "life", all, 1, 3, func(p Particle) float32 { return p.Life })
	even(t, "age", all, 0, 0.5, func(p Particle) float32 { return p.Age })
	even(t, "x", all, 9, 11, func(p Particle) float32 { return p.Pos.X })
	even(t, "y", all, -2, 2, func(p Particle) float32 { return p.Pos.Y })
	even(t, "velocity", all, 2, 8, func(p Particle) float32 { return p.Vel.Z })
	even(t, "size", all, 4, 8, func(p Particle) float32 { return p.Size })
	_, places, _ := spreadOf(all, func(p Particle) float32 { return (p.Pos.X - 10) * p.Pos.Y })
	_, looks, _ := spreadOf(all, func(p Particle) float32 { return (p.Size - 6) * (p.Alpha - 0.5) })
	near(t, "the covariance of x and y", places, 0, 0.05)
	near(t, "the covariance of size and alpha", looks, 0, 0.025)
}

func TestSpeedAndAngleTurnWithTheAim(t *testing.T) {
	in := play(t, Emitter{Launch: Launch{Speed: Exactly(10), Angle: Exactly(30.9)}, Look: Look{WholeAngles: true}})
	in.Burst(1)
	in.Aim(Vec{Y: 7})
	in.Burst(1)
	all := run(in, 0)
	nearVec(t, "velocity", all[0].Vel, xyz(8.66025, 5, 0), 1e-3)
	nearVec(t, "aimed velocity", all[1].Vel, xyz(-5, 8.66025, 0), 1e-3)
}

func TestAlongTheAim(t *testing.T) {
	p := newborn(t, 1, xyz(0, 3, 4), Emitter{Place: Place{Along: Exactly(5)}, Launch: Launch{Along: Exactly(10)}})[0]
	nearVec(t, "place", p.Pos, xyz(0, 3, 4), 1e-5)
	nearVec(t, "velocity", p.Vel, xyz(0, 30, 40), 1e-5)
}

func TestCone(t *testing.T) {
	all := newborn(t, 2000, Vec{}, Emitter{Launch: Launch{Speed: Exactly(3), Cone: &Cone{Axis: Vec{X: -2}, Size: xyz(1, 1, 2)}}})
	near(t, "speed", all[0].Vel.Length(), 3, 1e-5)
	// Points picked evenly on a disc have an even square of their radius.
	even(t, "squared slope", all, 0, 0.25, func(p Particle) float32 {
		return (p.Vel.Y*p.Vel.Y + p.Vel.Z*p.Vel.Z) / (-p.Vel.X * fmath.Abs(p.Vel.X))
	})
}

func TestBallsShareAPoint(t *testing.T) {
	all := newborn(t, 2000, Vec{}, Emitter{Place: Place{Ball: xyz(2, 2, 2)}, Launch: Launch{Ball: xyz(6, 6, 0)}})
	nearVec(t, "velocity", all[0].Vel, all[0].Pos.Mul(xyz(3, 3, 0)), 1e-5)
	even(t, "cubed radius", all, 0, 8, func(p Particle) float32 { return p.Pos.Length() * p.Pos.Dot(p.Pos) })
}

func TestRadiiOfFigures(t *testing.T) {
	figure := func(p Pattern) []Particle {
		p.Size, p.Speed = xyz(2, 2, 2), xyz(-6, -6, -6)
		all := newborn(t, 2000, Vec{}, Emitter{Place: Place{Pattern: &p}})
		nearVec(t, "velocity", all[0].Vel, all[0].Pos.Scale(-3), 1e-5)
		return all
	}
	radius := func(p Particle) float32 { return p.Pos.Length() }
	even(t, "ball", figure(Pattern{}), 0, 2, radius)
	even(t, "cloud", figure(Pattern{Figure: FigureCloud, Swell: 3}), 4, 8, radius)
	even(t, "box", figure(Pattern{Figure: FigureBox}), -2, 2, func(p Particle) float32 { return p.Pos.Z })
	for _, p := range figure(Pattern{Figure: FigureSphere, Flat: true}) {
		near(t, "a flat sphere's radius", xyz(p.Pos.X, p.Pos.Y, 0).Length(), 2, 1e-5)
	}
}

func TestRing(t *testing.T) {
	ring := Pattern{Figure: FigureRing, Size: xyz(2, 2, 2), Closed: true}
	all := newborn(t, 5, Vec{X: 1}, Emitter{Place: Place{Pattern: &ring}})
	for i, want := range []Vec{{Y: 2}, {Z: 2}, {Y: -2}, {Z: -2}, {Y: 2}} {
		nearVec(t, "place", all[i].Pos, want, 1e-3)
	}
}

func TestGridsFillEachCellOnce(t *testing.T) {
	for figure, cells := range map[Figure]int{FigureGrid: 4 * 4 * 6, FigureSplash: 4 * 4} {
		grid := Pattern{Figure: figure, Size: xyz(8, 8, 12), Speed: xyz(9, 9, 9), Period: 4}
		seen := map[Vec]bool{}
		for _, p := range newborn(t, cells, Vec{}, Emitter{Place: Place{Pattern: &grid}}) {
			cell := xyz(fmath.Floor(p.Pos.X/4), fmath.Floor(p.Pos.Y/4), 0)
			if figure == FigureGrid {
				cell.Z = fmath.Floor(p.Pos.Z / 4)
			} else {
				near(t, "a splash's rise", p.Vel.Z, 9, 0.02)
			}
			if seen[cell] || p.Pos.X < -8 || p.Pos.X >= 8 || p.Pos.Z >= 12 {
				t.Errorf("figure %d: %v is outside, or shares a cell", figure, p.Pos)
			}
			seen[cell] = true
		}
	}
}

func TestSwarmCoversASphere(t *testing.T) {
	all := newborn(t, 162, Vec{}, Emitter{Place: Place{Pattern: &Pattern{Figure: FigureSwarm, Size: xyz(50, 50, 50), Scatter: 1}}})
	even(t, "height", all, -50, 50, func(p Particle) float32 { return p.Pos.Z })
	for _, p := range all {
		near(t, "radius", p.Pos.Length(), 50, 1.01)
	}
}

func TestFiguresAroundATrail(t *testing.T) {
	lay := func(p Pattern) []Particle {
		p.Size = xyz(3, 3, 3)
		in := play(t, Emitter{Emit: Emit{Trail: &Trail{Spacing: 2}}, Place: Place{Pattern: &p}})
		in.Trail(Vec{}, Vec{X: 20})
		return run(in, 0)
	}
	for i, p := range lay(Pattern{Figure: FigureSpiral, Period: 16, Phase: 10}) {
		sin, cos := math.Sincos((10 + 45*float64(i+1)) * math.Pi / 180)
		nearVec(t, "spiral", p.Pos, xyz(float32(2*i), float32(-3*cos), float32(3*sin)), 1e-3)
	}
	for i, p := range lay(Pattern{Figure: FigureZigzag, Period: 4}) {
		near(t, "zigzag", p.Pos.Y, float64(3-6*((i+1)/2%2)), 1e-5)
	}
}

func TestAMovingSourceSpreadsBirthsAndLendsItsVelocity(t *testing.T) {
	in := play(t, Emitter{Emit: Emit{Rate: Exactly(240)}, Launch: Launch{Inherit: 0.5}})
	in.MoveTo(Vec{X: 8})
	in.Step()
	in.JumpTo(Vec{Y: 100})
	all := run(in, 1)
	for i := range 4 {
		nearVec(t, "moved", all[i].Pos, Vec{X: float32(2*i + 2 + 2*4)}, 1e-4)
		nearVec(t, "jumped", all[4+i].Pos, Vec{Y: 100}, 0)
	}
}

func TestInputsPlaceAndAimAnEmitter(t *testing.T) {
	in := playEffect(t, &Effect{
		Inputs:   []Input{{Name: "at", Kind: InputKindVector, Vector: Vec{X: 3}}, {Name: "dir", Kind: InputKindVector}},
		Emitters: []Emitter{{Place: Place{Input: "at", AimInput: "dir"}, Launch: Launch{Along: Exactly(2)}}},
	})
	nan := float32(math.NaN())
	if !in.SetVector("dir", Vec{Y: 1}) || in.SetVector("dir", Vec{X: nan}) || in.Set("absent", 1) || in.Set("at", math.Inf(1)) {
		t.Error("Set and SetVector must take only real values of real inputs")
	}
	in.Burst(1)
	if p := run(in, 0)[0]; p.Pos != (Vec{X: 3}) || p.Vel != (Vec{Y: 2}) {
		t.Errorf("born at %v with %v", p.Pos, p.Vel)
	}
}

func TestProjection(t *testing.T) {
	in := play(t, Emitter{Place: Place{Project: 5}})
	in.Burst(1)
	in.World = &Ground{Up: Vec{Y: 1}}
	for _, height := range []float32{6, 4, 0} {
		in.JumpTo(xyz(1, height, 0))
		in.Burst(1)
	}
	all := run(in, 0)
	if len(all) != 2 || all[0].Pos != (Vec{X: 1}) || all[0].Normal != (Vec{Y: 1}) {
		t.Errorf("got %+v, want two on the floor", all)
	}
}
