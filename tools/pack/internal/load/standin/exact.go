//go:build motepack && !motesmallmath

package standin

import (
	"math"
	_ "unsafe"
)

// These round at every step just as package math's assembly does.

//go:linkname exp math.Exp
//go:noinline
func exp(x float64) float64 {
	const (
		ln2High, ln2Low = 0.69314718055966295651160180568695068359375, 0.28235290563031577122588448175013436025525412068e-12
		largest         = 7.09782712893384e+02
		bias            = 1023
	)
	switch {
	case x < -800:
		return 0
	case !(x <= largest):
		return x + math.Inf(1)
	}
	// e^x is 2^k × (e^r)^16, and Taylor's series gives e^r - 1.
	k := math.RoundToEven(x * math.Log2E)
	r := multiplyAdd(k, -ln2Low, multiplyAdd(k, -ln2High, x)) / 16
	sum := 0.0
	for n, factorial := 8, 40320; n > 0; n, factorial = n-1, factorial/n {
		sum = multiplyAdd(sum, r, 1/float64(factorial))
	}
	r *= sum
	for range 3 {
		r *= r + 2
	}
	r = multiplyAdd(r, r+2, 1)
	exponent := int(k) + bias
	if exponent <= 0 {
		r, exponent = r*math.Float64frombits(uint64(exponent+bias-1)<<52), 1
	}
	return r * math.Float64frombits(uint64(exponent)<<52)
}

//go:linkname readFeatures x86.features
func readFeatures() uint32

//go:linkname fused x86.fma
func fused(a, b, c float64) float64

var features uint32

// multiplyAdd rounds once where the processor can, as the ordinary build's Exp then does.
//
//go:noinline
func multiplyAdd(a, b, c float64) float64 {
	const fma, savedByOS, avx = 1 << 12, 1 << 27, 1 << 28
	if features == 0 {
		features = readFeatures()
	}
	if ^features&(fma|savedByOS|avx) == 0 {
		return fused(a, b, c)
	}
	return a*b + c
}

// logSeries has the coefficients, highest first, of fdlibm's polynomial.
var logSeries = [...][2]float64{
	{1.479819860511658591e-01, 0},
	{1.818357216161805012e-01, 1.531383769920937332e-01},
	{2.857142874366239149e-01, 2.222219843214978396e-01},
	{6.666666666666735130e-01, 3.999999999940941908e-01},
}

//go:linkname log math.Log
//go:noinline
func log(x float64) float64 {
	const (
		ln2High, ln2Low = 6.93147180369123816490e-01, 1.90821492927058770002e-10
		mantissa, half  = 1<<52 - 1, 1022
	)
	bits := int64(math.Float64bits(x))
	switch {
	case x == 0:
		return math.Inf(-1)
	case bits < 0:
		return math.NaN()
	case x-x != 0:
		return x
	}
	// x is 2^k × (1+f), with f near zero.
	f, k := math.Float64frombits(uint64(bits&mantissa|half<<52)), float64(bits>>52-half)
	if f <= math.Sqrt2/2 {
		f, k = f+f, k-1
	}
	f--
	s := f / (2 + f)
	s2 := s * s
	s4 := s2 * s2
	var odd, even float64
	for i := range logSeries {
		odd, even = odd*s4+logSeries[i][0], even*s4+logSeries[i][1]
	}
	square := 0.5 * f * f
	return k*ln2High - (square - (s*(square+(s2*odd+s4*even)) + k*ln2Low) - f)
}
