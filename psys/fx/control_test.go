package fx

import (
	"os"
	"slices"
	"sync"
	"testing"
)

var fountain = Emitter{
	Life: Range{0.5, 1}, Emit: Emit{Rate: Exactly(120)},
	Launch: Launch{Speed: Range{1, 9}, Angle: Range{0, 180}}, Look: Look{Size: Track{Start: &Range{1, 2}}},
}

func TestFiringBeforeTheFirstStepIsFiringOnce(t *testing.T) {
	e := burstOf(5, fountain)
	fired := play(t, e)
	if fired.Fire(); !slices.Equal(run(fired, 9), run(play(t, e), 9)) {
		t.Error("the particles differ")
	}
}

func TestBurstReplacesTheBurstThatIsDue(t *testing.T) {
	in := play(t, burstOf(50, Emitter{Pool: 10}))
	if in.Burst(3); len(run(in, 5)) != 3 {
		t.Errorf("%d live, want 3", in.Live())
	}
	if in.Burst(99); in.Live() != 10 {
		t.Errorf("%d live, want a full pool", in.Live())
	}
}

func TestEmitFor(t *testing.T) {
	steady := Emitter{Life: Exactly(6), Emit: Emit{Rate: Exactly(10)}}
	for _, c := range []struct {
		name     string
		emitters []Emitter
		want     int
	}{
		{"a steady effect", []Emitter{steady}, 50},
		{"a burst, as often as its cooldown allows", []Emitter{burstOf(2, Emitter{Life: Exactly(6), Emit: Emit{Cooldown: 0.5}})}, 20},
		{"one burst beside a steady emitter", []Emitter{steady, one(Emitter{Life: Exactly(6)})}, 51},
	} {
		in := play(t, c.emitters...)
		in.EmitFor(5)
		if got := len(run(in, 330)); got != c.want || in.Done() {
			t.Errorf("%s: %d born, want %d; done is %v", c.name, got, c.want, in.Done())
		}
		if in.Seek(660); !in.Done() {
			t.Errorf("%s is not done", c.name)
		}
	}
}

func TestStopAndDone(t *testing.T) {
	in := play(t, Emitter{Emit: Emit{Rate: Exactly(60)}})
	if in.Done() || !in.Effect().Endless() {
		t.Error("an endless effect is done, or not endless")
	}
	in.Step()
	in.Stop()
	if in.Seek(59); in.Done() || in.Live() != 1 {
		t.Errorf("done is %v with %d live", in.Done(), in.Live())
	}
	if in.Step(); !in.Done() {
		t.Error("not done after its last particle")
	}
	if in.Fire(); len(run(in, 3)) != 3 {
		t.Error("Fire did not start it again")
	}
}

func TestEndlessAgreesWithDone(t *testing.T) {
	for _, emit := range []Emit{
		{}, {Burst: Exactly(1), Delay: Exactly(2)}, {Rate: Exactly(1)}, {Rate: Exactly(1), Duration: 2},
		{Fill: true, Loop: &Loop{Period: 1, Count: 2}}, {Burst: Exactly(1), Loop: &Loop{Period: 3}}, {Trail: &Trail{}},
	} {
		in := play(t, Emitter{Emit: emit})
		if in.Seek(300); in.Done() == in.Effect().Endless() {
			t.Errorf("%+v: both done and endless are %v", emit, in.Done())
		}
	}
}

func TestSeedsSeekingAndPrewarming(t *testing.T) {
	in := play(t, fountain)
	at40 := run(in, 40)
	in.Seek(90)
	if in.Seek(40); !slices.Equal(run(in, 0), at40) {
		t.Error("seeking back gave other particles")
	}
	if in.Reset(2); in.Live() != 0 || slices.Equal(run(in, 40), at40) {
		t.Error("another seed gave the same particles")
	}
	warm := playEffect(t, &Effect{Prewarm: 0.5, Emitters: []Emitter{fountain}})
	if !slices.Equal(run(warm, 10), at40) || warm.Steps() != 10 {
		t.Error("half a second's prewarming is not 30 uncounted steps")
	}
}

func TestAnEffectsPrewarmComesBeforeWhatTheHostAsksFor(t *testing.T) {
	effect := &Effect{Prewarm: 2, Emitters: []Emitter{{Emit: Emit{Rate: Exactly(60)}}}}
	in := playEffect(t, effect)
	if in.EmitFor(0.5); len(run(in, 30)) != 59 {
		t.Errorf("%d live at the end of EmitFor, want the steady 59", in.Live())
	}
	in.Reset(1)
	if in.Burst(100); len(run(in, 1)) != 159 {
		t.Errorf("%d live after a burst, want 100 more than the steady 59", in.Live())
	}
}

func TestOrderOfDrawing(t *testing.T) {
	for order, sign := range map[Order]float32{OrderOldestFirst: -1, OrderNewestFirst: 1} {
		e := fountain
		e.Draw.Order = order
		in := play(t, e)
		in.Seek(200)
		var ages []float32
		if in.Each(func(p *Particle) { ages = append(ages, sign*p.Age) }); len(ages) < 50 || !slices.IsSorted(ages) {
			t.Errorf("order %d gives the ages %v", order, ages)
		}
	}
}

func TestHundredsOfInstancesRunInParallel(t *testing.T) {
	effect := &Effect{Emitters: []Emitter{fountain}}
	want := run(New(effect, 7), 70)
	var all sync.WaitGroup
	for range 200 {
		all.Go(func() {
			if !slices.Equal(run(New(effect, 7), 70), want) {
				t.Error("an instance went its own way")
			}
		})
	}
	all.Wait()
}

func TestLargeInstancesRunInParallel(t *testing.T) {
	effect := &Effect{Emitters: []Emitter{crowd(sharedRows*3/2, OrderAny)}}
	alone := New(effect, 7)
	alone.Seek(6)
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() {
			in := New(effect, 7)
			if in.Seek(6); !slices.Equal(in.pools[0].data, alone.pools[0].data) {
				t.Error("an instance went its own way")
			}
		})
	}
	all.Wait()
}

func TestAnglesStayExactAllDay(t *testing.T) {
	in := play(t, one(Emitter{
		Life:  Exactly(Forever),
		Orbit: &Orbit{Speed: Exactly(420), Radius: Track{Start: just(1)}},
		Look:  Look{Angle: Track{Start: just(1), Rate: Exactly(420)}},
	}))
	in.Step()
	*in.pools[0].cell(colAge, 0) = 24 * 3600 * 60 // which is a whole number of turns
	for step := float32(1); step < 9; step++ {
		p := run(in, 1)[0]
		near(t, "the angle", p.Angle, float64(1+7*step), 1e-3)
		nearVec(t, "the place", p.Pos, polar(7*step, 1), 1e-4)
	}
}

func TestClocksStayExactAllDay(t *testing.T) {
	hours := 1
	if os.Getenv("MOTE_LONG") != "" {
		hours = 24
	}
	in := playEffect(t, &Effect{
		Inputs: []Input{{Name: "turns", Rate: 7}},
		Emitters: []Emitter{
			{Pool: 7, Life: Exactly(1.01), Emit: Emit{Rate: Exactly(3)}},
			one(Emitter{Pool: 7, Life: Exactly(0.1), Emit: Emit{Loop: &Loop{Period: 0.125}}}),
			one(Emitter{Pool: 1, Life: Exactly(Forever)}),
		},
	})
	in.Seek(hours*3600*60 + 1)
	var ages []float32
	for _, p := range run(in, 0) {
		ages = append(ages, float32(int(p.Age*60+0.5)))
	}
	if want := []float32{42, 22, 2, 1}; len(ages) != 5 || !slices.Equal(ages[:4], want) {
		t.Fatalf("the ages are %v steps, want %v and the eldest", ages, want)
	}
	near(t, "the eldest's age in steps", ages[4], float64(in.Steps()), 1)
	near(t, "the error in turns", float32(in.Value("turns")-7*float64(in.Steps())/60), 0, 1e-3)
}
