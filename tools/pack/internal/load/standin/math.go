//go:build motepack

package standin

import (
	"math"
	_ "unsafe"
)

// With SSE4.1 the compiler's own instruction does the work, and these replace
// the assembly that it would otherwise fall back on.

//go:linkname floor math.Floor
func floor(x float64) float64 { return math.Floor(x) }

//go:linkname ceil math.Ceil
func ceil(x float64) float64 { return math.Ceil(x) }

//go:linkname trunc math.Trunc
func trunc(x float64) float64 { return math.Trunc(x) }

// math.FMA takes its plain Go path, which gives the same bits on any processor.
//
//go:linkname hasFMA runtime.x86HasFMA
var hasFMA = false

// divide is Smith's method. Where that gives no number, it recovers the
// infinities and zeros that C99 asks for, as Go does.
//
//go:linkname divide runtime.complex128div
func divide(a, b, c, d float64) (re, im float64) {
	if math.Abs(c) >= math.Abs(d) {
		r := d / c
		re, im = (a+b*r)/(c+r*d), (b-a*r)/(c+r*d)
	} else {
		r := c / d
		re, im = (a*r+b)/(d+r*c), (b*r-a)/(d+r*c)
	}
	if re == re || im == im {
		return re, im
	}
	scale := math.Inf(1)
	switch {
	case c == 0 && d == 0:
		scale = math.Copysign(scale, c)
		return scale * a, scale * b
	case eitherInfinite(a, b) && bothFinite(c, d):
		a, b = direction(a), direction(b)
	case eitherInfinite(c, d) && bothFinite(a, b):
		c, d, scale = direction(c), direction(d), 0
	default:
		return re, im
	}
	return scale * (a*c + b*d), scale * (b*c - a*d)
}

func eitherInfinite(x, y float64) bool { return math.IsInf(x, 0) || math.IsInf(y, 0) }
func bothFinite(x, y float64) bool     { return x-x == y-y }

// direction is 1 for an infinity and 0 for all else, with the sign of x.
func direction(x float64) float64 {
	if math.IsInf(x, 0) {
		return math.Copysign(1, x)
	}
	return math.Copysign(0, x)
}
