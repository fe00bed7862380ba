// All of package math, complex division, and seeded random numbers.
package main

import (
	"math"
	"math/cmplx"
	old "math/rand"
	"math/rand/v2"
)

var ofOne = []func(float64) float64{
	math.Abs, math.Acos, math.Acosh, math.Asin, math.Asinh, math.Atan, math.Atanh, math.Cbrt, math.Ceil, math.Cos, math.Cosh,
	math.Erf, math.Erfc, math.Erfcinv, math.Erfinv, math.Exp, math.Exp2, math.Expm1, math.Floor, math.Gamma, math.J0, math.J1,
	math.Log, math.Log10, math.Log1p, math.Log2, math.Logb, math.Round, math.RoundToEven, math.Sin, math.Sinh, math.Sqrt,
	math.Tan, math.Tanh, math.Trunc, math.Y0, math.Y1,
}

var ofTwo = []func(x, y float64) float64{
	math.Atan2, math.Copysign, math.Dim, math.Hypot, math.Max, math.Min, math.Mod, math.Nextafter, math.Pow, math.Remainder,
	func(x, y float64) float64 { return math.FMA(x, y, x) },
}

var edges = []float64{
	0, math.Copysign(0, -1), 1, -1, 0.5, -2.5, 3, math.Sqrt2 / 2, 5e-324, 1e-310, 1e300, -1e300,
	709.7, 709.782712893384, 709.79, -708.5, -740, -745.1, -745.2, -799, math.Inf(1), math.Inf(-1), math.NaN(),
}

func main() {
	random := rand.New(rand.NewPCG(1, 2))
	for _, x := range edges {
		for _, f := range ofOne {
			report(f(x))
		}
		for _, y := range edges {
			for _, f := range ofTwo {
				report(f(x, y))
			}
			for _, z := range []complex128{complex(x, y) / complex(y, 2), complex(1, x) / complex(x, y), complex(x, y) / complex(edges[0], 0)} {
				report(real(z))
				report(imag(z))
			}
		}
	}
	for range 5000 {
		x := random.NormFloat64() * 200
		report(math.Exp(x))
		report(math.Log(math.Float64frombits(random.Uint64() >> 1)))
		report(math.Log(random.Float64() * 2))
		report(math.Hypot(x, random.ExpFloat64()))
		report(math.Pow(random.Float64()*9, x/50))
		report(real(cmplx.Exp(complex(x/99, x))))
	}
	whole, fraction := math.Modf(edges[5])
	logGamma, _ := math.Lgamma(edges[6])
	report(whole + fraction*logGamma + math.Pow10(int(edges[6])) + math.Jn(3, edges[6]) + math.Yn(2, edges[6]) + float64(math.Ilogb(edges[10])))

	seeded := old.New(old.NewSource(3))
	report(seeded.Intn(1000) + seeded.Perm(9)[4])
	seeded.Seed(4)
	report(seeded.NormFloat64())

	// The shared generators differ from run to run, but their averages do not.
	var sums [4]float64
	const draws = 40000
	old.Seed(1)
	for range draws {
		a, b := old.NormFloat64(), rand.NormFloat64()
		sums[0] += a*a + b*b
		sums[1] += a * b
		sums[2] += old.Float64() + float64(rand.Float32())
		sums[3] += float64(old.Intn(3) + rand.IntN(5))
	}
	for _, sum := range sums {
		report(int(math.Round(sum / draws * 4)))
	}
}
