package fmath

import (
	"math"
	"testing"
)

func TestAgainstPackageMath(t *testing.T) {
	const radians = math.Pi / 180
	for _, c := range []struct {
		name              string
		got               func(float32) float32
		want              func(float64) float64
		lo, hi, tolerance float64
	}{
		{"Abs", Abs, math.Abs, -9, 9, 0},
		{"Floor", Floor, math.Floor, -9, 9, 0},
		{"Floor of large numbers", Floor, math.Floor, -1e12, 1e12, 0},
		{"Sqrt", Sqrt, math.Sqrt, 0, 100, 1e-6},
		{"Sin", Sin, func(x float64) float64 { return math.Sin(x * radians) }, -720, 720, 1e-5},
		{"Cos", Cos, func(x float64) float64 { return math.Cos(x * radians) }, -720, 720, 1e-5},
		{"Atan2 on the right", func(y float32) float32 { return Atan2(y, 1) },
			func(y float64) float64 { return math.Atan2(y, 1) / radians }, -30, 30, 1e-3},
		{"Atan2 on the left", func(y float32) float32 { return Atan2(y, -2) },
			func(y float64) float64 { return math.Atan2(y, -2) / radians }, -30, 30, 1e-3},
		{"Exp", func(x float32) float32 { return float32(float64(Exp(x)) / math.Exp(float64(x))) },
			func(float64) float64 { return 1 }, -87, 88, 2e-6},
	} {
		for i := range 10001 {
			x := float32(c.lo + (c.hi-c.lo)*float64(i)/10000)
			if got, want := float64(c.got(x)), c.want(float64(x)); !(math.Abs(got-want) <= c.tolerance) {
				t.Errorf("%s: at %g got %g, want %g", c.name, x, got, want)
				break
			}
		}
	}
}

func TestClamp(t *testing.T) {
	for x, want := range map[float64]float32{-5: 1, 1.5: 1.5, 7: 2, math.Inf(1): 2, math.NaN(): 1} {
		if got := Clamp(float32(x), 1, 2); got != want {
			t.Errorf("Clamp(%g, 1, 2) = %g, want %g", x, got, want)
		}
	}
}

func TestLog(t *testing.T) {
	check := func(x float32) {
		got, want := float64(Log(x)), math.Log(float64(x))
		if got != want && !(math.Abs(got-want) <= max(1e-7*math.Abs(want), 1e-9)) {
			t.Fatalf("Log(%g) = %g, want %g", x, got, want)
		}
	}
	for bits := uint32(0); bits <= 0xff<<23; bits += 0xff << 7 { // from 0 to +Inf
		check(math.Float32frombits(bits))
	}
	for i := range uint32(20000) {
		check(math.Float32frombits(math.Float32bits(1) - 10000 + i))
	}
	if got := Log(-1); !math.IsNaN(float64(got)) {
		t.Errorf("Log(-1) = %g", got)
	}
}

func TestPow(t *testing.T) {
	check := func(x, y float32) {
		got, want := float64(Pow(x, y)), math.Pow(float64(x), float64(y))
		if got != want && !(math.Abs(got/want-1) <= 2e-5) {
			t.Fatalf("Pow(%g, %g) = %g, want %g", x, y, got, want)
		}
	}
	for _, y := range []float64{-10000, -31, -2.5, -1, 1, 2, 2.2, 3, 100, 10000} {
		for log := -86.0; log < 88; log += 0.037 { // of every result that a float32 holds
			check(float32(math.Exp(log/y)), float32(y))
		}
	}
	for _, c := range [][2]float32{{0, 0}, {0, 2}, {0, -1}, {7, 0}, {1, 99}, {9, 0.5}, {-2, 2}, {-2, 3}, {-2, -1}, {-2, -4}} {
		check(c[0], c[1])
	}
}
