package fx

import (
	"slices"
	"testing"
)

func TestSpeedOverLifeCoversTheAreaUnderItsRamp(t *testing.T) {
	in := play(t, one(Emitter{Life: Exactly(2), Launch: Launch{Velocity: Vec{X: 100}}, SpeedOverLife: []Key{{0, 1}, {0.25, 0}, {0.5, 0}, {1, 2}}}))
	p := run(in, 45)[0]
	near(t, "the place at rest", p.Pos.X, 25, 1e-3)
	near(t, "the speed at rest", p.Vel.X, 0, 0)
	p = run(in, 45)[0]
	near(t, "the place once it goes on", p.Pos.X, 50, 1e-3)
	near(t, "the speed then", p.Vel.X, 100, 1e-3)
}

func TestSpreadBirthsAreEvenlySpaced(t *testing.T) {
	// Some rates give a whole number of births in each step, and some do not.
	for _, rate := range []float32{3000, 100, 45} {
		for _, carried := range []float32{0, -300} {
			in := play(t, Emitter{Emit: Emit{Rate: Exactly(rate), Spread: true}, Launch: Launch{Velocity: Vec{X: 1200}}})
			for step := range 20 {
				in.MoveTo(Vec{X: carried * float32(step+1) * dt})
				in.Step()
			}
			for i, p := range run(in, 0) {
				born := float64(i+1) / float64(rate)
				near(t, "the age", p.Age, 1.0/3-born, 1e-5)
				near(t, "the place", p.Pos.X, float64(carried)*born+1200*(1.0/3-born), 0.01)
			}
		}
	}
}

func TestSpreadBirthsStayEvenUnderFrictionAndGravity(t *testing.T) {
	all := run(play(t, Emitter{
		Emit: Emit{Rate: Exactly(600), Spread: true}, Launch: Launch{Velocity: Vec{X: 1200}},
		Forces: Forces{Friction: Exactly(3), Gravity: Vec{X: 500}},
	}), 30)
	for i := range all[2:] {
		near(t, "one gap over the next", (all[i].Pos.X-all[i+1].Pos.X)/(all[i+1].Pos.X-all[i+2].Pos.X), 1, 0.15)
	}
}

func TestSpreadBirthsBehindAParentAreEven(t *testing.T) {
	all := run(play(t,
		one(Emitter{Launch: Launch{Velocity: Vec{X: 600}}, Children: []Child{{Group: "wake", On: EventTrail}}}),
		Emitter{Group: "wake", Emit: Emit{Rate: Exactly(200), Spread: true}, Launch: Launch{Velocity: Vec{Y: 900}}},
	), 12)[1:]
	for i, p := range all {
		born := float32(i+1) / 200
		nearVec(t, "the place", p.Pos, Vec{X: 600 * born, Y: 900 * (0.2 - born)}, 0.01)
	}
}

func TestWidthAndHeightHaveTheirOwnTracks(t *testing.T) {
	in := play(t, one(Emitter{Life: Exactly(1), Look: Look{Size: Track{Start: just(8)}, Height: &Track{Start: just(1), End: just(5)}}}))
	p := run(in, 15)[0]
	width, height := p.Sides()
	nearVec(t, "size, width and height", xyz(p.Size, width, height), xyz(8, 1, 2), 1e-5)
}

func TestASheetRunsByLifeOrByRate(t *testing.T) {
	for name, c := range map[string]struct {
		sheet Sheet
		frame func(step int) int
	}{
		"by life":   {Sheet{Columns: 3, Rows: 2}, func(step int) int { return step / 10 }},
		"by rate":   {Sheet{Columns: 3, Rows: 2, Frames: 5, Rate: 12}, func(step int) int { return step / 5 % 5 }},
		"backwards": {Sheet{Columns: 4, Rate: -60}, func(step int) int { return (60 - step) % 4 }},
	} {
		in := play(t, one(Emitter{Life: Exactly(1), Draw: Draw{Sprite: Sprite{Sheet: &c.sheet}}}))
		for step := 1; step < 60; step++ {
			if got := run(in, 1)[0].Cell; got != c.frame(step) {
				t.Errorf("%s: step %d shows frame %d, want %d", name, step, got, c.frame(step))
			}
		}
	}
	in := play(t, burstOf(2000, Emitter{Draw: Draw{Sprite: Sprite{Sheet: &Sheet{Columns: 8, Rate: 60, Random: true}}}}))
	before := run(in, 1)
	even(t, "first frame", before, 0, 7, func(p Particle) float32 { return float32(p.Cell) })
	for i, p := range run(in, 1) {
		near(t, "the next frame", float32(p.Cell), float64((before[i].Cell+1)%8), 0)
	}
}

func TestAChildTakesItsParentsColourAndVelocity(t *testing.T) {
	all := run(play(t,
		burstOf(20, Emitter{
			Launch: Launch{Box: xyz(90, 90, 0)}, Look: Look{Color: Tint{Start: &ColorRange{Max: RGB{1, 1, 1}}}},
			Children: []Child{{Group: "heirs", On: EventTimer, Every: Exactly(9)}},
		}),
		one(Emitter{Group: "heirs", Launch: Launch{Inherit: 0.25}, Look: Look{Color: Tint{Start: justColor(1, 0.5, 1), Inherit: true}}}),
	), 5)
	for i, parent := range all[:20] {
		nearColor(t, "the colour", all[20+i].Color, parent.Color.times(RGB{1, 0.5, 1}))
		nearVec(t, "the velocity", all[20+i].Vel, parent.Vel.Scale(0.25), 1e-5)
	}
	nearColor(t, "an orphan's colour", run(play(t, one(Emitter{Look: Look{Color: Tint{Inherit: true}}})), 1)[0].Color, RGB{1, 1, 1})
}

func TestEachGivesWhatIsOnTopLast(t *testing.T) {
	top := one(Emitter{Draw: Draw{OnTop: true}})
	in := play(t, top, one(Emitter{}), top, one(Emitter{}))
	in.Step()
	var order []int
	in.Each(func(p *Particle) { order = append(order, p.Emitter) })
	if !slices.Equal(order, []int{1, 3, 0, 2}) {
		t.Errorf("the emitters come in the order %v", order)
	}
}
