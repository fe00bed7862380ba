package psys

import (
	"math"
	"testing"
)

func TestCross(t *testing.T) {
	if got, want := (Vec{1, 2, 3}).Cross(Vec{5, 7, 11}), (Vec{2*11 - 3*7, 3*5 - 1*11, 1*7 - 2*5}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A packed program takes its root from package math, so the two must agree.
func TestLengthHasTheBitsOfPackageMath(t *testing.T) {
	check := func(v Vec) {
		got, want := float64(v.Length()), float64(float32(math.Sqrt(float64(v.Dot(v)))))
		if got != want && !(math.IsNaN(got) && math.IsNaN(want)) {
			t.Fatalf("the length of %v is %g, want %g", v, got, want)
		}
	}
	r := Rand(1)
	for exponent := -150; exponent <= 128; exponent++ {
		size := float32(math.Ldexp(1, exponent))
		for range 1000 {
			v := r.InBox(Vec{size, size, size})
			check(v)
			check(Vec{Y: v.Y})
			check(Vec{v.X, -v.X, v.X}) // the worst first guess
		}
	}
	check(Vec{Z: float32(math.NaN())})
}

func TestNormalize(t *testing.T) {
	near(t, "the error", float64(Vec{2, -3, 6}.Normalize().Sub(Vec{2. / 7, -3. / 7, 6. / 7}).Length()), 0, 1e-7)
	if got := (Vec{}).Normalize(); got != (Vec{}) {
		t.Errorf("zero becomes %v", got)
	}
}
