package fx

import (
	"slices"
	"testing"
)

func scheduled(t *testing.T, s Schedule) *Instance {
	return playEffect(t, &Effect{
		Inputs: []Input{{Name: "key"}, {Name: "turns", Rate: 0.5, Driver: "key"}},
		Emitters: []Emitter{{
			Life: Exactly(1000), Emit: Emit{Schedule: &s}, Launch: Launch{Speed: Exactly(1)},
		}},
	})
}

func TestPhasesInTime(t *testing.T) {
	in := scheduled(t, Schedule{Phases: []Phase{{Start: 0.09, Length: 0.05, Rate: 60}, {Start: 0.49, Rate: 30}}})
	if got, want := births(in, 0, 35), []int{7, 8, 9, 32, 34}; !slices.Equal(got, want) {
		t.Errorf("born in steps %v, want %v", got, want)
	}
}

func TestRateByKey(t *testing.T) {
	ramp := []Phase{{Start: 10, Rate: 4}, {Start: 20, Rate: 40}}
	day := []Phase{{Start: 0.25, Length: 0.25, Rate: 8}, {Start: 0.9, Length: 0.2, Rate: 3}}
	for _, c := range []struct {
		name     string
		schedule Schedule
		key      float64
		want     int
	}{
		{"before the first", Schedule{Phases: ramp}, 5, 0},
		{"stepped", Schedule{Phases: ramp}, 15, 4},
		{"smooth", Schedule{Phases: ramp, Smooth: true}, -15, 22},
		{"the last holds", Schedule{Phases: ramp, Smooth: true}, 99, 40},
		{"limits", Schedule{Phases: ramp, Limits: &Range{0, 20}}, 99, 20},
		{"cyclic", Schedule{Phases: day, Cyclic: true}, 7.3, 8},
		{"in a gap", Schedule{Phases: day, Cyclic: true}, 0.6, 0},
		{"the last wraps", Schedule{Phases: day, Cyclic: true}, 0.05, 3},
	} {
		c.schedule.Input = "key"
		in := scheduled(t, c.schedule)
		in.Set("key", c.key)
		if got := len(run(in, 60)); got != c.want {
			t.Errorf("%s: %d born in a second, want %d", c.name, got, c.want)
		}
	}
}

func TestSweptPhasesCountCrossings(t *testing.T) {
	for speed, want := range map[float64]int{0: 0, 2: 5, -6: 15, 600: 1500} {
		in := scheduled(t, Schedule{Input: "turns", Cyclic: true, Swept: true,
			Phases: []Phase{{Length: 0.4, Rate: 2}, {Start: 0.5, Length: 0.1, Rate: 3}}})
		in.Set("turns", 1e6+0.45)
		in.Set("key", speed)
		if got := len(run(in, 60)); got != want {
			t.Errorf("%d born in %v turns, want %d", got, speed/2, want)
		}
	}
}

func TestAPulseKeepsTheMeanRate(t *testing.T) {
	in := scheduled(t, Schedule{Phases: []Phase{{Rate: 30}},
		Pulse: &Pulse{Input: "turns", Beats: 4, Duty: 0.5, When: &Condition{Input: "key", Above: 0.1}}})
	if got, want := births(in, 0, 4), []int{2, 4}; !slices.Equal(got, want) {
		t.Errorf("at rest, born in steps %v, want %v", got, want)
	}
	in.Reset(1)
	in.Set("turns", -0.001)
	in.Set("key", 5) // a beat in 6 steps
	if got, want := births(in, 0, 12), []int{1, 2, 3, 7, 8, 9}; !slices.Equal(got, want) {
		t.Errorf("moving, born in steps %v, want %v", got, want)
	}
}

func TestParticlesKeepTheirStyle(t *testing.T) {
	style := Style{Speed: 5, Life: 0.003, Size: 3, EndSize: 7, Color: RGB{1, 0, 0}, EndColor: RGB{0, 0, 1}, Alpha: 1}
	in := scheduled(t, Schedule{Input: "key", Smooth: true, Phases: []Phase{{Rate: 60}, {Start: 1, Rate: 60, Style: &style}}})
	in.Set("key", 0.5)
	in.Step()
	in.Stop()
	in.Set("key", 0)
	p := run(in, 59)[0]
	f := 1 / 501.5
	near(t, "life", p.Life, 501.5, 1e-3)
	near(t, "speed", p.Vel.X, 3, 1e-4)
	near(t, "size", p.Size, (1+3+4*f)/2, 1e-5)
	near(t, "alpha", p.Alpha, 1-f/2, 1e-5)
	nearColor(t, "colour", p.Color, RGB{float32(1 - f/2), 0.5, float32(0.5 + f/2)})
}
