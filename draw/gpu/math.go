package gpu

import (
	"math"

	"github.com/mote4k/mote/psys/fmath"
)

// Where GLSL leaves a result undefined, and drivers differ, these panic.

const degreesPerRadian = 180 / math.Pi

// Sin returns the sine of an angle in radians.
func Sin(x float32) float32 { return fmath.Sin(x * degreesPerRadian) }

// Cos returns the cosine of an angle in radians.
func Cos(x float32) float32 { return fmath.Cos(x * degreesPerRadian) }

// Atan2 returns the angle from the x axis to (x, y), from -π to π.
func Atan2(y, x float32) float32 { return fmath.Atan2(y, x) / degreesPerRadian }

// Abs returns x without its sign.
func Abs(x float32) float32 { return fmath.Abs(x) }

// Floor returns the greatest whole number that is not above x.
func Floor(x float32) float32 { return fmath.Floor(x) }

// Fract returns what x has above its [Floor], from 0 to 1.
func Fract(x float32) float32 { return x - Floor(x) }

// Mod returns what x has above a multiple of y. It has the sign of y.
func Mod(x, y float32) float32 { return x - y*Floor(x/y) }

// Mix returns a at t = 0, b at t = 1, and the line through them elsewhere.
func Mix(a, b, t float32) float32 { return fmath.Lerp(a, b, t) }

// Exp returns e to the power x.
func Exp(x float32) float32 { return exp(x) }

// Sqrt returns the square root of x, which must not be negative.
func Sqrt(x float32) float32 {
	if x < 0 {
		panic("gpu.Sqrt of a negative number, which is undefined on a GPU")
	}
	return fmath.Sqrt(x)
}

// Log returns the natural logarithm of x, which must be above 0.
func Log(x float32) float32 {
	if x <= 0 {
		panic("gpu.Log of a number that is not above 0, which is undefined on a GPU")
	}
	return log(x)
}

// Pow returns x to the power y. x must not be negative, nor 0 unless y is above 0.
func Pow(x, y float32) float32 {
	if x < 0 || x == 0 && y <= 0 {
		panic("gpu.Pow of a negative number, or of 0 to a power that is not above 0, which is undefined on a GPU")
	}
	return exp(y * log(x))
}

// Clamp returns the number from lo to hi that is nearest to x. lo must not be above hi.
func Clamp(x, lo, hi float32) float32 {
	if lo > hi {
		panic("gpu.Clamp with lo above hi, which is undefined on a GPU")
	}
	return fmath.Clamp(x, lo, hi)
}

// Smoothstep goes smoothly from 0 to 1 as x goes from lo to hi, which must be above lo.
func Smoothstep(lo, hi, x float32) float32 {
	if lo >= hi {
		panic("gpu.Smoothstep with lo not below hi, which is undefined on a GPU: write 1 - Smoothstep(hi, lo, x)")
	}
	t := Clamp((x-lo)/(hi-lo), 0, 1)
	return t * t * (3 - 2*t)
}
