//go:build motepack && motesmallmath

package standin

import (
	"math"
	_ "unsafe"
)

// These have the x87 unit do package math's work. It keeps a stack of numbers.
// A name such as x87.d9fe is that machine code.

//go:linkname push x87.push
func push(x float64)

//go:linkname pop x87.pop
func pop() float64

//go:linkname pushLn2 x87.d9ed
func pushLn2()

//go:linkname negate x87.d9e0
func negate()

//go:linkname dropSign x87.d9e1
func dropSign()

// timesLog2E is fldl2e, fmulp.
//
//go:linkname timesLog2E x87.d9eadec9
func timesLog2E()

//go:linkname sine x87.d9fe
func sine()

//go:linkname cosine x87.d9ff
func cosine()

// angle takes y and x.
//
//go:linkname angle x87.d9f3
func angle()

// timesLog2 takes y and x, and gives y × log2(x).
//
//go:linkname timesLog2 x87.d9f1
func timesLog2()

// remainder takes y and x: fprem, fstp st1.
//
//go:linkname remainder x87.d9f8ddd9
func remainder()

// powerOf2 treats the fraction and the whole part apart: fld1, fld st1, fprem,
// f2xm1, faddp, fscale, fstp st1.
//
//go:linkname powerOf2 x87.d9e8d9c1d9f8d9f0dec1d9fdddd9
func powerOf2()

//go:linkname sin math.Sin
func sin(x float64) float64 {
	push(x)
	sine()
	return pop()
}

//go:linkname cos math.Cos
func cos(x float64) float64 {
	push(x)
	cosine()
	return pop()
}

//go:linkname atan2 math.Atan2
func atan2(y, x float64) float64 {
	push(y)
	push(x)
	angle()
	return pop()
}

//go:linkname log math.Log
func log(x float64) float64 {
	pushLn2()
	push(x)
	timesLog2()
	return pop()
}

//go:linkname mod math.Mod
func mod(x, y float64) float64 {
	push(y)
	push(x)
	remainder()
	return pop()
}

//go:linkname pow math.Pow
func pow(x, y float64) float64 {
	const least = 0x1p-1022 // stands in for zero, which has no logarithm
	push(y)
	push(x + least)
	dropSign()
	timesLog2()
	powerOf2()
	if x < 0 && int(y)&1 != 0 {
		negate()
	}
	return pop()
}

//go:linkname exp math.Exp
func exp(x float64) float64 {
	push(x)
	timesLog2E()
	powerOf2()
	return pop()
}

//go:linkname exp2 math.Exp2
func exp2(x float64) float64 {
	push(x)
	powerOf2()
	return pop()
}

//go:linkname sincos math.Sincos
func sincos(x float64) (float64, float64) { return sin(x), cos(x) }

//go:linkname tan math.Tan
func tan(x float64) float64 { return sin(x) / cos(x) }

//go:linkname atan math.Atan
func atan(x float64) float64 { return atan2(x, 1) }

//go:linkname asin math.Asin
func asin(x float64) float64 { return atan2(x, math.Sqrt((1-x)*(1+x))) }

//go:linkname hypot math.Hypot
func hypot(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

//go:linkname exponential math/rand/v2.ExpFloat64
func exponential() float64 { return log(0x1p63 / float64(int64(random()>>1))) }

// normal is Box and Muller's method. A large whole number makes as good an angle as any.
//
//go:linkname normal math/rand/v2.NormFloat64
func normal() float64 {
	n := random()
	logarithm := log(0x1p63 / float64(int64(n>>1)))
	return cos(float64(int32(n))) * math.Sqrt(logarithm+logarithm)
}

//go:linkname oldExponential math/rand.ExpFloat64
func oldExponential() float64 { return exponential() }

//go:linkname oldNormal math/rand.NormFloat64
func oldNormal() float64 { return normal() }
