// The functions that --small-math replaces, over their ranges.
package main

import (
	"math"
	"math/rand/v2"
)

func main() {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		unit := random.Float64()*2 - 1
		x := unit * []float64{1, 10, 700, 1e6}[i%4]
		for _, y := range []float64{
			math.Sin(x), math.Cos(x), math.Tan(unit), math.Atan(x), math.Atan2(x, unit-0.5), math.Asin(unit), math.Acos(unit),
			math.Log(math.Abs(x)), math.Log2(math.Abs(x)), math.Log10(math.Abs(x)), math.Exp(unit * 700), math.Exp2(unit * 9), math.Exp(-math.Abs(x)),
			math.Pow(math.Abs(x), unit*9), math.Pow(x, float64(i%7-3)), math.Pow(0, float64(i%3)), math.Mod(x, unit+2), math.Hypot(x, 3),
		} {
			report(y)
		}
	}
	var mean, variance, tail float64
	const draws = 100000
	for range draws {
		x := rand.NormFloat64()
		if mean, variance = mean+x, variance+x*x; x > 1.645 {
			tail++
		}
	}
	report(math.Round(mean / draws * 10))
	report(math.Round(variance / draws * 10))
	report(math.Round(tail / draws * 100))
}
