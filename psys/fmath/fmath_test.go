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
			func(float64) float64 { return 1 }, -40, 40, 1e-6},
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
