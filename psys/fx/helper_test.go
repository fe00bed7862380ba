package fx

import (
	"math"
	"testing"
)

// play returns an instance of an effect of these emitters.
func play(t testing.TB, emitters ...Emitter) *Instance {
	t.Helper()
	return playEffect(t, &Effect{Emitters: emitters})
}

func playEffect(t testing.TB, e *Effect) *Instance {
	t.Helper()
	if err := e.Validate(); err != nil {
		t.Fatal(err)
	}
	return New(e, 1)
}

// one returns e with a burst of one particle, and a life of ten seconds if it had none.
func one(e Emitter) Emitter { return burstOf(1, e) }

func burstOf(n float32, e Emitter) Emitter {
	e.Emit.Burst = Exactly(n)
	if e.Life == (Range{}) {
		e.Life = Exactly(10)
	}
	return e
}

// run steps an instance, and returns its particles, each emitter's oldest first.
func run(in *Instance, steps int) (all []Particle) {
	for range steps {
		in.Step()
	}
	in.EachByAge(func(p *Particle) { all = append(all, *p) })
	return all
}

// births returns the step in which each particle of one emitter is born.
func births(in *Instance, emitter, steps int) (at []int) {
	for step := 1; step <= steps; step++ {
		in.Step()
		for len(at) < in.pools[emitter].Len() {
			at = append(at, step)
		}
	}
	return at
}

func near(t testing.TB, what string, got float32, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(float64(got)-want) <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func nearVec(t testing.TB, what string, got, want Vec, tolerance float32) {
	t.Helper()
	if !(got.Sub(want).Length() <= tolerance) {
		t.Errorf("%s is %v, want %v ± %v", what, got, want, tolerance)
	}
}

func nearColor(t testing.TB, what string, got, want RGB) {
	t.Helper()
	nearVec(t, what, xyz(got.R, got.G, got.B), xyz(want.R, want.G, want.B), 1e-4)
}

func xyz(x, y, z float32) Vec { return Vec{X: x, Y: y, Z: z} }

func just(x float32) *Range { return &Range{x, x} }

func justColor(r, g, b float32) *ColorRange { return &ColorRange{Min: RGB{r, g, b}, Max: RGB{r, g, b}} }

// spreadOf returns the least, the mean and the greatest of a measure.
func spreadOf(all []Particle, measure func(Particle) float32) (least, mean, most float32) {
	least, most = math.MaxFloat32, -math.MaxFloat32
	for _, p := range all {
		x := measure(p)
		least, mean, most = min(least, x), mean+x/float32(len(all)), max(most, x)
	}
	return least, mean, most
}

// even checks that a measure is spread evenly over a range.
func even(t testing.TB, what string, all []Particle, lo, hi float64, measure func(Particle) float32) {
	t.Helper()
	least, mean, most := spreadOf(all, measure)
	near(t, "least "+what, least, lo, (hi-lo)/50)
	near(t, "mean "+what, mean, (lo+hi)/2, (hi-lo)/30)
	near(t, "greatest "+what, most, hi, (hi-lo)/50)
}
