// Package fmath is the float32 arithmetic that particles need. Unlike package
// math it gives the same bits on every processor, and costs a packed program
// tens of bytes, not a thousand. Angles are in degrees.
//
// Products are wrapped in float32(…) throughout mote: the conversion forbids
// a fused multiply-add, which some processors have and which rounds differently.
package fmath

import "math"

// Abs returns x without its sign.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Sqrt returns the square root of x.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Floor returns the greatest whole number that is not above x.
func Floor(x float32) float32 { return float32(math.Floor(float64(x))) }

// Clamp returns the number from lo to hi that is nearest to x, or lo for NaN.
func Clamp(x, lo, hi float32) float32 {
	if !(x > lo) {
		x = lo
	}
	if !(x < hi) {
		x = hi
	}
	return x
}

// Lerp returns a at t = 0, b at t = 1, and the line through them elsewhere.
func Lerp(a, b, t float32) float32 { return a + float32((b-a)*t) }

// Sin returns the sine of an angle, to within 0.00001.
func Sin(degrees float32) float32 {
	// Adding this and taking it away again rounds to a whole number.
	const rounder = 3 << 22
	turns := float32(float32(degrees) / 360)
	x := turns - (float32(turns+rounder) - rounder) // -0.5 to 0.5
	xx := float32(x * x)
	// A fitted polynomial, with its zeros at 0 and ±0.5 factored out.
	p := -38.12418 + float32(12.23593*xx)
	p = 67.044012 + float32(p*xx)
	p = -64.834686 + float32(p*xx)
	p = 25.13273 + float32(p*xx)
	return float32(x * (0.25 - xx) * p)
}

// Cos returns the cosine of an angle, to within 0.00001.
func Cos(degrees float32) float32 { return Sin(float32(degrees) + 90) }

var atanTerms = [...]float32{0.38149121, -1.8967889, 4.5263543, -7.5606934, 11.342783, -19.088663, 57.295529}

// Atan2 returns the angle from the x axis to (x, y), from -180 to 180 and to
// within 0.001. It is 0 at the origin.
func Atan2(y, x float32) float32 {
	if x == 0 && y == 0 {
		return 0
	}
	// Within a quadrant the angle is 45° plus the arc tangent of this ratio,
	// which lies in -1 to 1, where a fitted polynomial serves.
	t := (Abs(y) - Abs(x)) / (Abs(y) + Abs(x))
	var p float32
	for _, c := range &atanTerms {
		p = c + float32(p*t*t)
	}
	angle := 45 + float32(p*t)
	if x < 0 {
		angle = 180 - angle
	}
	if y < 0 {
		return -angle
	}
	return angle
}

// Exp returns e to the power x, to within two parts in a million.
func Exp(x float32) float32 {
	// (1 + x/n) to the power n, for n = 2³².
	const squarings = 32
	y := 1 + float64(float64(Clamp(x, -128, 128))/(1<<squarings))
	for range squarings {
		y *= y
	}
	return float32(y)
}

// Log returns the natural logarithm of x, to within one part in ten million or
// 0.000000001, whichever is more. It is -Inf at 0, and NaN below.
func Log(x float32) float32 {
	// Each root halves the logarithm, until y is so near 1 that it is (y - 1/y) / 2.
	const roots = 20
	y := float64(x)
	for range roots {
		y = math.Sqrt(y)
	}
	return float32((y - 1/y) * (1 << roots / 2))
}

// Pow returns x to the power y, to within two parts in 100,000 for y from
// -10,000 to 10,000. A negative x keeps its sign unless y is even.
func Pow(x, y float32) float32 {
	if y == 0 {
		return 1
	}
	power := Exp(y * Log(Abs(x)))
	if x < 0 && Floor(y/2) != y/2 {
		return -power
	}
	return power
}
