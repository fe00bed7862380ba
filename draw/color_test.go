package draw

import (
	"flag"
	"math"
	"testing"

	"pgregory.net/rapid"
)

func init() { flag.Set("rapid.seed", "1") }

var anyColor = rapid.Map(rapid.Uint32(), func(bits uint32) Color { return Color(bits * 0x9e3779b1) })

func channel(c Color, i int) float64 { return float64(c >> (8 * i) & 0xff) }

// differs reports whether any channel of got is further than tolerance from want's.
func differs(got Color, tolerance float64, want func(channel int) float64) bool {
	for i := range 4 {
		if math.Abs(channel(got, i)-want(i)) > tolerance {
			return true
		}
	}
	return false
}

func TestColorArithmeticFollowsTheFormulas(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, d := anyColor.Draw(t, "c"), anyColor.Draw(t, "d")
		k := rapid.Float64Range(0, 1).Draw(t, "k")
		check := func(name string, got Color, tolerance float64, want func(c, d float64) float64) {
			if differs(got, tolerance, func(i int) float64 { return want(channel(c, i), channel(d, i)) }) {
				t.Fatalf("%s of %#x and %#x = %#x", name, c, d, got)
			}
		}
		check("Add", c.Add(d), 0, func(c, d float64) float64 { return min(c+d, 255) })
		check("Tint", c.Tint(d), 1, func(c, d float64) float64 { return c * d / 255 })
		check("Dim", c.Dim(float32(k)), 2, func(c, _ float64) float64 { return c * k })
		check("Mix", c.Mix(d, float32(k)), 1.5, func(c, d float64) float64 { return c + (d-c)*k })
		clear := 1 - channel(c, 3)/255
		check("Over", c.Over(d), 1, func(c, d float64) float64 { return min(c+d*clear, 255) })
	})
}

func TestColorIdentities(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, d := anyColor.Draw(t, "c"), anyColor.Draw(t, "d")
		for name, pair := range map[string][2]Color{
			"white tint":          {c.Tint(White), c},
			"full strength":       {c.Dim(1), c},
			"start of a mix":      {c.Mix(d, 0), c},
			"end of a mix":        {c.Mix(d, 1), d},
			"solid paint":         {(c | Black).Over(d), c | Black},
			"light":               {c.Light().Over(d), c.Light().Add(d)},
			"opaque stays opaque": {c.Over(d|Black) & Black, Black},
		} {
			if pair[0] != pair[1] {
				t.Fatalf("%s: got %#x, want %#x", name, pair[0], pair[1])
			}
		}
	})
}

func TestStraightLooksTheSameOverBlack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyColor.Draw(t, "c")
		r, g, b, a := c.Straight()
		again := RGBA(float32(r)/255, float32(g)/255, float32(b)/255, float32(a)/255)
		if again.Light() != c.Light() {
			t.Fatalf("%#x came back as %#x", c, again)
		}
	})
}

func TestRamp(t *testing.T) {
	r := Ramp{0x000010, 0x8000f0, 0x804000}
	for at, want := range map[float32]Color{-1: 0x10, 0: 0x10, 0.25: 0x400080, 0.5: 0x8000f0, 1: 0x804000, 9: 0x804000, nan: 0x10} {
		if got := r.At(at); got != want {
			t.Errorf("At(%g) = %#x, want %#x", at, got, want)
		}
	}
	if got := (Ramp{}).At(0.5); got != 0 {
		t.Errorf("an empty ramp gave %#x", got)
	}
}
