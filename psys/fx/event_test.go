package fx

import (
	"slices"
	"testing"
)

// family returns an instance with one particle that flies at 60 along x for a
// second, and whose child starts an emitter.
func family(t *testing.T, c Child, started Emitter) *Instance {
	c.Group, started.Group, started.Life = "young", "young", Exactly(Forever)
	return play(t, one(Emitter{Life: Exactly(1), Launch: Launch{Velocity: Vec{X: 60}}, Children: []Child{c}}), started)
}

func TestWhenChildrenStart(t *testing.T) {
	for _, c := range []struct {
		name  string
		child Child
		want  []int
	}{
		{"death", Child{}, []int{60}},
		{"scaled", Child{Scale: 2.5}, []int{60, 60, 60}},
		{"timer", Child{On: EventTimer, Delay: 0.1, Every: Exactly(0.25)}, []int{7, 22, 37, 52}},
		{"every step", Child{On: EventTimer, Delay: 0.93}, []int{57, 58, 59}},
		{"no hit", Child{On: EventHit}, nil},
	} {
		in := family(t, c.child, one(Emitter{}))
		if got := births(in, 1, 100); !slices.Equal(got, c.want) {
			t.Errorf("%s: born in steps %v, want %v", c.name, got, c.want)
		}
		for i, p := range run(in, 0) {
			near(t, c.name+": x", p.Pos.X, float64(c.want[i]), 1e-3)
			near(t, c.name+": age", p.Age, float64(100-c.want[i])/60, 1e-5)
		}
	}
}

func TestAChildsAim(t *testing.T) {
	for aim, want := range map[ChildAim]float32{ChildAimNone: 1, ChildAimVelocity: -120, ChildAimHeading: -2} {
		in := family(t, Child{Aim: aim, Power: -2}, one(Emitter{Launch: Launch{Along: Exactly(1), Inherit: 0.5}}))
		nearVec(t, "velocity", run(in, 60)[0].Vel, Vec{X: want + 30}, 1e-4)
	}
}

func TestATrailingChild(t *testing.T) {
	in := family(t, Child{On: EventTrail}, Emitter{Emit: Emit{Trail: &Trail{Spacing: 14.7}}})
	if got, want := births(in, 1, 100), []int{15, 30, 45, 59}; !slices.Equal(got, want) {
		t.Errorf("born in steps %v, want %v", got, want)
	}
}

func TestALoopOfChildrenStaysInItsPool(t *testing.T) {
	again := []Child{{Group: "again", On: EventTimer}}
	in := play(t, one(Emitter{Children: again}), one(Emitter{Group: "again", Pool: 100, Children: again}))
	for step, want := range []int{1, 3, 7, 15, 31, 63, 100, 100} {
		if in.Step(); in.pools[1].Len() != want {
			t.Fatalf("%d after step %d, want %d", in.pools[1].Len(), step+1, want)
		}
	}
}

// A stainedGround remembers its stains.
type stainedGround struct {
	Ground
	stains []Stain
}

func (g *stainedGround) Stain(s Stain) { g.stains = append(g.stains, s) }

func TestCollision(t *testing.T) {
	throw := func(c Collision) (*stainedGround, []Particle) {
		in := play(t,
			one(Emitter{
				Launch: Launch{Velocity: xyz(60, -60, 0)}, Collision: &c,
				Children: []Child{{Group: "dust", On: EventHit, Aim: ChildAimNormal, Power: 3}},
			}),
			one(Emitter{Group: "dust", Launch: Launch{Along: Exactly(1)}}))
		ground := &stainedGround{Ground: Ground{Up: SpaceYUp.Up(), Floor: -9.5}}
		in.World = ground
		return ground, run(in, 20)
	}
	ground, all := throw(Collision{Bounce: 0.5, Friction: 0.25})
	nearVec(t, "velocity after a bounce", all[0].Vel, xyz(45, 30, 0), 1e-3)
	nearVec(t, "place after a bounce", all[0].Pos, xyz(17.5, -4.5, 0), 1e-3)
	if len(all) != 2 || all[1].Vel != (Vec{Y: 3}) || len(ground.stains) != 0 {
		t.Errorf("a bounce left %+v and %v", all[1:], ground.stains)
	}

	ground, all = throw(Collision{Kill: true, Stain: 2, Stride: 10})
	if len(all) != 1 || len(ground.stains) != 1 || ground.stains[0].Strength != 2 {
		t.Fatalf("a deadly hit left %+v and %v", all, ground.stains)
	}
	nearVec(t, "the stain", ground.stains[0].Pos, xyz(9.5, -9.5, 0), 1e-3)
	near(t, "the dust's age, after tests in steps 8 and 16", all[0].Age, 4./60, 1e-6)
}

func TestAParticleSlidesAndNeverSinks(t *testing.T) {
	for _, space := range []Space{SpaceYUp, SpaceYDown, SpaceZUp} {
		up := space.Up()
		in := play(t, one(Emitter{Launch: Launch{Velocity: Vec{X: 2}}, Forces: Forces{Gravity: up.Scale(-10)}, Collision: &Collision{Bounce: 0.3}}))
		in.World = &Ground{Up: up, Floor: -0.7}
		nearVec(t, "place", run(in, 540)[0].Pos, Vec{X: 18}.Add(up.Scale(-0.7)), 0.01)
	}
}

func TestRibbonsJoinOnlyTheirOwn(t *testing.T) {
	previous := func(p *Pool) (all []int) {
		for i := range p.Len() {
			all = append(all, p.Previous(i))
		}
		return all
	}
	ribbon := Emitter{Emit: Emit{Rate: Exactly(60)}, Draw: Draw{Shape: ShapeRibbon}}
	in := play(t, ribbon)
	in.Seek(2)
	in.Burst(2)
	in.Step()
	in.JumpTo(Vec{X: 9})
	in.Step()
	if got, want := previous(&in.pools[0]), []int{-1, 0, -1, 2, 1, -1}; !slices.Equal(got, want) {
		t.Errorf("a stream, a burst and a jump are joined as %v, want %v", got, want)
	}

	ribbon.Group, ribbon.Draw.Order = "tail", OrderNewestFirst
	in = play(t, burstOf(2, Emitter{Children: []Child{{Group: "tail", On: EventTrail}}}), ribbon)
	in.Seek(3)
	if got, want := previous(&in.pools[1]), []int{2, 3, 4, 5, -1, -1}; !slices.Equal(got, want) {
		t.Errorf("two tails are joined as %v, want %v", got, want)
	}
}

// A void is a world with no surfaces, which counts how often it is asked for one.
type void struct {
	Ground
	asked int
}

func (v *void) Hit(_, _ Vec) (at, normal Vec, hit bool) {
	v.asked++
	return at, normal, false
}

func TestTrailsThatFindNoSurfaceGiveUp(t *testing.T) {
	const parents, room = 1000, 1000
	in := play(t,
		burstOf(parents, Emitter{Launch: Launch{Speed: Exactly(1e6)}, Children: []Child{{Group: "mark", On: EventTrail}}}),
		Emitter{Group: "mark", Pool: room, Emit: Emit{Trail: &Trail{Spacing: 1}}, Place: Place{Project: 1}})
	var world void
	in.World = &world
	in.Seek(2)
	if want := 2 * len(axes) * (mostMisses + 1); world.asked != want {
		t.Errorf("the world was asked %d times in two steps, want %d", world.asked, want)
	}
}
