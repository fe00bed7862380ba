package fx

import (
	"math"
	"slices"
	"testing"
)

func TestWhenParticlesAreBorn(t *testing.T) {
	for _, c := range []struct {
		name  string
		emit  Emit
		steps int
		want  []int
	}{
		{"nothing", Emit{}, 10, nil},
		{"burst, rounded up", Emit{Burst: Exactly(2.1)}, 10, []int{1, 1, 1}},
		{"rate", Emit{Rate: Exactly(20)}, 10, []int{3, 6, 9}},
		{"rate above the step's", Emit{Rate: Exactly(150)}, 2, []int{1, 1, 2, 2, 2}},
		{"fractional rate", Emit{Rate: Exactly(0.1)}, 1200, []int{600, 1200}},
		{"lead", Emit{Rate: Exactly(20), Lead: 0.999}, 10, []int{1, 4, 7, 10}},
		{"lag", Emit{Rate: Exactly(20), Lead: -0.0001}, 10, []int{4, 7, 10}},
		{"duration", Emit{Rate: Exactly(60), Duration: 0.05}, 10, []int{1, 2, 3}},
		{"duration shorter than a step", Emit{Rate: Exactly(120), Duration: 1e-6}, 10, []int{1, 1}},
		{"and after a fractional delay", Emit{Rate: Exactly(60), Duration: 1e-6, Delay: Exactly(0.04)}, 10, []int{4}},
		{"delay", Emit{Burst: Exactly(1), Rate: Exactly(30), Delay: Exactly(0.1)}, 10, []int{7, 8, 10}},
		{"negative delay", Emit{Burst: Exactly(1), Delay: Exactly(-3)}, 10, []int{1}},
		{"loop", Emit{Burst: Exactly(1), Loop: &Loop{Period: 0.1}}, 20, []int{1, 7, 13, 19}},
		{"loop between steps", Emit{Burst: Exactly(1), Loop: &Loop{Period: 0.125}}, 31, []int{1, 9, 16, 24, 31}},
		{"loop with delay", Emit{Burst: Exactly(1), Delay: Exactly(0.05), Loop: &Loop{Period: 0.1}}, 25, []int{4, 13, 22}},
		{"counted loop", Emit{Rate: Exactly(20), Loop: &Loop{Period: 0.1, Count: 2}}, 99, []int{3, 6, 9, 12}},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := births(play(t, Emitter{Life: Exactly(Forever), Emit: c.emit}), 0, c.steps)
			if !slices.Equal(got, c.want) {
				t.Errorf("born in steps %v, want %v", got, c.want)
			}
		})
	}
}

func TestAFullPoolPausesTheRate(t *testing.T) {
	// Born in step 3 and dead in step 32, after which it takes 3 more to earn the next.
	in := play(t, Emitter{Pool: 1, Life: Exactly(0.5), Emit: Emit{Rate: Exactly(20)}})
	for step := 1; step <= 40; step++ {
		in.Step()
		if want := step >= 3 && step < 32 || step >= 35; (in.Live() == 1) != want {
			t.Fatalf("%d live after step %d", in.Live(), step)
		}
	}
}

func TestFillAndTheDefaults(t *testing.T) {
	in := play(t, Emitter{Emit: Emit{Fill: true, Duration: 0.01}})
	all := run(in, 59)
	want := Particle{Normal: Vec{Z: 1}, Age: 59. / 60, Life: 1, Size: 1, Color: RGB{1, 1, 1}, Alpha: 1}
	if len(all) != DefaultPool || all[0] != want {
		t.Fatalf("%d particles, the first %+v", len(all), all[0])
	}
	if in.Step(); !in.Done() {
		t.Error("they outlived one second")
	}
}

func TestALoopCanClear(t *testing.T) {
	in := play(t, burstOf(3, Emitter{Emit: Emit{Loop: &Loop{Period: 0.1, Clear: true}}}))
	if all := run(in, 8); len(all) != 3 || all[0].Age != 2./60 {
		t.Errorf("left %+v", all)
	}
}

func TestCooldownGatesFireButNotBurst(t *testing.T) {
	in := play(t, burstOf(20, Emitter{Emit: Emit{Cooldown: 0.02}}))
	for range 10 {
		in.Fire()
		in.Step()
	}
	if in.Live() != 100 {
		t.Errorf("%d born, want a burst on every other step", in.Live())
	}
	in.Fire()
	if in.Burst(7); in.Live() != 127 {
		t.Errorf("%d born, want 127", in.Live())
	}
}

func TestALeaderThatSkipsHoldsBackTheRest(t *testing.T) {
	in := play(t, one(Emitter{}), one(Emitter{Emit: Emit{Skip: 0.25, Leads: true}}), one(Emitter{}))
	for range 2000 {
		in.Fire()
	}
	first, leader, last := in.pools[0].Len(), in.pools[1].Len(), in.pools[2].Len()
	if first != 2000 || leader != last || leader < 1420 || leader > 1580 {
		t.Errorf("%d, %d and %d born, want 2000 and twice the same of about 1500", first, leader, last)
	}
}

func TestMedium(t *testing.T) {
	in := play(t, one(Emitter{Emit: Emit{Medium: MediumAir}}), burstOf(10, Emitter{Emit: Emit{Medium: MediumLiquid}}))
	in.Fire()
	in.World = &Ground{Up: Vec{Y: 1}, Water: new(float32(5))}
	in.Fire()
	in.JumpTo(Vec{Y: 6})
	if in.Fire(); in.pools[0].Len() != 2 || in.pools[1].Len() != 10 {
		t.Errorf("%d born in air and %d in liquid", in.pools[0].Len(), in.pools[1].Len())
	}
}

func TestAConditionRestartsThePass(t *testing.T) {
	in := playEffect(t, &Effect{
		Inputs:   []Input{{Name: "pressure"}, {Name: "valve", Value: 5}},
		Emitters: []Emitter{one(Emitter{Emit: Emit{When: []Condition{{Input: "pressure", Above: 1, AboveInput: "valve"}}}})},
	})
	for _, c := range []struct {
		pressure float64
		live     int
	}{{6, 0}, {6.5, 1}, {7, 1}, {0, 1}, {-7, 2}} {
		in.Set("pressure", c.pressure)
		if all := run(in, 3); len(all) != c.live {
			t.Errorf("%d live at pressure %v, want %d", len(all), c.pressure, c.live)
		}
	}
}

func TestTrails(t *testing.T) {
	for _, c := range []struct {
		name  string
		trail Trail
		moves []float32
		want  []float32
	}{
		{"one move", Trail{Spacing: 4}, []float32{14}, []float32{0, 4, 8}},
		{"distance carries over", Trail{Spacing: 4}, []float32{3, 6, 7, 9}, []float32{3, 7}},
		{"unless separate", Trail{Spacing: 4, Separate: true}, []float32{3, 6, 11}, []float32{6}},
		{"even", Trail{Spacing: 4, Even: true}, []float32{9}, []float32{0, 3, 6, 9}},
		{"still", Trail{Spacing: 4, Even: true}, []float32{0}, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			in := play(t, Emitter{Emit: Emit{Trail: &c.trail}})
			var got []float32
			for _, x := range c.moves {
				in.MoveTo(Vec{X: x})
				in.Step()
			}
			in.Each(func(p *Particle) { got = append(got, p.Pos.X) })
			if !slices.Equal(got, c.want) {
				t.Errorf("laid at %v, want %v", got, c.want)
			}
		})
	}
}

func TestATrailIsAimedJitteredAndPinned(t *testing.T) {
	in := play(t, Emitter{
		Emit:   Emit{Trail: &Trail{Spacing: 1, Jitter: 2, PinFirst: true, PinLast: true}},
		Place:  Place{Pattern: &Pattern{Figure: FigureBox, Size: Vec{X: 1}, Upright: true}},
		Launch: Launch{Along: Exactly(-20)},
	})
	in.Trail(Vec{}, Vec{Y: 1000})
	all := run(in, 0)
	if len(all) != 1000 || all[0].Pos.X != 0 || all[1].Pos.X == 0 || all[999].Pos.X != 0 {
		t.Fatalf("%d laid, at %v, %v … %v", len(all), all[0].Pos, all[1].Pos, all[len(all)-1].Pos)
	}
	near(t, "the length, at a mean gap of 2", all[999].Pos.Y, 2000, 60)
	nearVec(t, "velocity", all[5].Vel, Vec{Y: -20}, 1e-5)
}

func TestASlowTrailIsJitteredToo(t *testing.T) {
	in := play(t, Emitter{Life: Exactly(Forever), Emit: Emit{Trail: &Trail{Spacing: 8, Jitter: 4}}})
	for step := range 4000 {
		in.MoveTo(Vec{X: float32(step + 1)})
		in.Step()
	}
	// Each is due in the step from 8i+7 to 8i+8.
	even(t, "the way past its place", run(in, 0)[1:], 0, 4, func(p Particle) float32 { return float32(math.Mod(float64(p.Pos.X)+1, 8)) })
}
