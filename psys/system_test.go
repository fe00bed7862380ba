package psys

import (
	"flag"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mote4k/mote/tools/alloctest"
)

func init() { flag.Set("rapid.seed", "1") }

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %g, want %g ± %g", what, got, want, tolerance)
	}
}

func run(s *System, steps int) {
	for range steps {
		s.Step()
	}
}

func TestFlightIsAParabola(t *testing.T) {
	s := System{
		Particles: make([]Particle, 1), MinLife: 100, MaxLife: 100,
		Source: Vec{1, 2, 3}, Direction: Vec{4, 5, -6}, Gravity: Vec{0.25, -0.5, 0.125},
	}
	s.Burst(1)
	for n := float32(1); n <= 100; n++ {
		s.Step()
		want := s.Source.Add(s.Direction.Scale(n)).Add(s.Gravity.Scale(n * (n + 1) / 2))
		if got := s.Particles[0].Pos; got != want {
			t.Fatalf("after %g steps at %v, want %v", n, got, want)
		}
	}
}

func TestOneSlotLivesRestsAndIsReborn(t *testing.T) {
	var seen []float32
	s := System{Particles: make([]Particle, 1), MinLife: 4, MaxLife: 4, DeadTime: 2}
	s.Draw = func(p *Particle) { seen[len(seen)-1] = p.Progress() }
	s.Burst(1)
	for range 8 {
		seen = append(seen, -1)
		s.Step()
	}
	if want := []float32{0.25, 0.5, 0.75, 1, -1, -1, 0.25, 0.5}; !slices.Equal(seen, want) {
		t.Errorf("progress by step = %v, want %v", seen, want)
	}
}

func TestLiveShareUnderDeadTime(t *testing.T) {
	for _, dead := range []int32{0, 10, 120} {
		s := System{Particles: make([]Particle, 20000), MinLife: 20, MaxLife: 60, DeadTime: dead}
		s.Prewarm()
		for range 5 {
			near(t, "live share", float64(s.Live())/20000, 40/float64(40+dead), 0.015)
			run(&s, 17)
		}
	}
}

// A system that starts empty must give birth at its steady rate at once.
func TestNoFirstClump(t *testing.T) {
	for _, lives := range [][2]int32{{50, 50}, {10, 90}} {
		births := 0
		s := System{Particles: make([]Particle, 60000), MinLife: lives[0], MaxLife: lives[1], DeadTime: 10}
		s.Born = func(*Particle) { births++ }
		for range 200 {
			births = 0
			s.Step()
			near(t, "births in a step", float64(births), 60000/(50+10), 140)
		}
	}
}

func TestBirthsFillTheirRanges(t *testing.T) {
	s := System{
		Particles: make([]Particle, 50000), MinLife: 30, MaxLife: 10, Spin: 3,
		Source: Vec{10, 20, 30}, Box: Vec{1, 2, 0}, Direction: Vec{-1, 0, 5}, Spread: Vec{0, 3, 4},
	}
	s.Burst(len(s.Particles))
	for _, c := range []struct {
		name   string
		lo, hi float64
		of     func(Particle) float32
	}{
		{"x", 9, 11, func(p Particle) float32 { return p.Pos.X }},
		{"y", 18, 22, func(p Particle) float32 { return p.Pos.Y }},
		{"z", 30, 30, func(p Particle) float32 { return p.Pos.Z }},
		{"vx", -1, -1, func(p Particle) float32 { return p.Vel.X }},
		{"vy", -3, 3, func(p Particle) float32 { return p.Vel.Y }},
		{"vz", 1, 9, func(p Particle) float32 { return p.Vel.Z }},
		{"angle", -180, 180, func(p Particle) float32 { return p.Angle }},
		{"spin", -3, 3, func(p Particle) float32 { return p.Spin }},
		{"life", 10, 30, func(p Particle) float32 { return float32(p.Life) }},
	} {
		lo, hi, sum := math.Inf(1), math.Inf(-1), 0.0
		for _, p := range s.Particles {
			v := float64(c.of(p))
			lo, hi, sum = min(lo, v), max(hi, v), sum+v
		}
		slack := (c.hi - c.lo) / 200
		near(t, "least "+c.name, lo, c.lo+slack/2, slack/2+1e-9)
		near(t, "greatest "+c.name, hi, c.hi-slack/2, slack/2+1e-9)
		near(t, "mean "+c.name, sum/50000, (c.lo+c.hi)/2, slack)
	}
}

func TestSpinTurnsAParticle(t *testing.T) {
	s := System{Particles: make([]Particle, 1), MinLife: 20, MaxLife: 20, Spin: 5}
	s.Burst(1)
	born := s.Particles[0]
	run(&s, 10)
	near(t, "angle", float64(s.Particles[0].Angle), float64(born.Angle+10*born.Spin), 1e-3)
}

// Each slot is pulled half of the way to its own number, drawn or not.
func TestSteerActsOnTheLivingBeforeTheyMove(t *testing.T) {
	s := System{Particles: make([]Particle, 5), MinLife: 3, MaxLife: 3, Stopped: true}
	s.Steer = func(slot int, p *Particle) { p.Vel.X = (float32(slot) - p.Pos.X) / 2 }
	s.Burst(4)
	s.Prewarm()
	run(&s, 2)
	for slot, want := range []float64{0, 7. / 8, 2 * 7. / 8, 3 * 7. / 8, 0} {
		near(t, "x", float64(s.Particles[slot].Pos.X), want, 0)
	}
}

func TestMovingSource(t *testing.T) {
	var tenths [11]int
	s := System{Particles: make([]Particle, 10000)}
	s.Born = func(p *Particle) { tenths[int(p.Pos.X)]++ }
	s.MoveTo(Vec{X: 4})
	s.MoveTo(Vec{X: 10})
	s.Step()
	for _, n := range tenths[:10] {
		near(t, "births in a tenth of the path", float64(n), 1000, 120)
	}

	tenths = [11]int{}
	s.Step()
	s.JumpTo(Vec{})
	s.Step()
	if want := [11]int{0: 10000, 10: 10000}; tenths != want {
		t.Errorf("births at rest and after a jump = %v, want %v", tenths, want)
	}
}

func TestBurstsOverlapAndEmissionStops(t *testing.T) {
	s := System{Particles: make([]Particle, 10), MinLife: 5, MaxLife: 5, Stopped: true}
	s.Burst(4)
	run(&s, 3)
	if born := s.Burst(100); born != 6 || s.Live() != 10 {
		t.Fatalf("second burst gave %d births and %d live, want 6 and 10", born, s.Live())
	}
	for i, want := range []int{10, 10, 6, 6, 6, 0, 0} {
		if s.Step(); s.Live() != want {
			t.Errorf("%d live after %d more steps, want %d", s.Live(), i+1, want)
		}
	}
}

func anySystem(t *rapid.T) *System {
	steps := rapid.Int32Range(-5, 40)
	return &System{
		Particles: make([]Particle, rapid.IntRange(0, 30).Draw(t, "slots")),
		MinLife:   steps.Draw(t, "min"), MaxLife: steps.Draw(t, "max"), DeadTime: steps.Draw(t, "dead"),
		Box: Vec{1, 1, 1}, Rand: Rand(rapid.Uint32().Draw(t, "seed")),
	}
}

func TestDrawSeesExactlyTheLiving(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, drawn := anySystem(t), 0
		s.Prewarm()
		s.Draw = func(p *Particle) {
			if drawn++; p.Age < 1 || p.Age > p.Life || p.Life > max(s.MinLife, s.MaxLife, 1) {
				t.Fatalf("drew age %d of %d", p.Age, p.Life)
			}
		}
		for range 60 {
			drawn = 0
			if s.Step(); drawn != s.Live() || s.DeadTime <= 0 && drawn != len(s.Particles) {
				t.Fatalf("drew %d; %d of %d are live", drawn, s.Live(), len(s.Particles))
			}
		}
	})
}

func TestSameSeedSameRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := anySystem(t)
		seed := uint32(s.Rand)
		run(s, 50)
		first := slices.Clone(s.Particles)
		s.Reset(seed)
		if run(s, 50); !slices.Equal(first, s.Particles) {
			t.Fatal("the second run differs")
		}
	})
}

func TestExtremeLivesDoNotHang(t *testing.T) {
	for _, life := range []int32{math.MinInt32, math.MaxInt32} {
		s := System{Particles: make([]Particle, 100), MaxLife: life, DeadTime: 3}
		s.Burst(50)
		if s.Step(); s.Live() < 50 {
			t.Errorf("life %d: %d live after a burst of 50", life, s.Live())
		}
	}
}

func TestStepDoesNotAllocate(t *testing.T) {
	s := System{Particles: make([]Particle, 100), MaxLife: 5, Draw: func(*Particle) {}}
	if err := alloctest.None(20, func() { s.Step(); s.Burst(1) }); err != nil {
		t.Error(err)
	}
}

func TestInBallIsUniform(t *testing.T) {
	r, inner := Rand(1), 0
	for range 80000 {
		v := r.InBall()
		if v.Dot(v) > 1 {
			t.Fatalf("%v is outside the ball", v)
		}
		if v.Dot(v) < 0.25 {
			inner++
		}
	}
	near(t, "points within half the radius", float64(inner), 80000/8, 400)
}
