// This program uses each part of the language that a packed program may.
package main

import (
	"cmp"
	"image/color"
	"math"
	"math/bits"
	"slices"
)

type shape interface{ area(scale int) int }

type (
	square struct{ side int }
	slab   struct{ sides [5]int }
	framed struct {
		pad int
		*slab
	}
)

func (s square) area(scale int) int      { return s.side * s.side * scale }
func (s *slab) area(scale int) int       { return s.sides[scale%5] }
func (s *slab) grown(by [5]int) [5]int   { by[2] += s.sides[1]; return by }
func counter() func() int                { n := 0; return func() int { n++; return n } }
func sum[T int | float32](xs ...T) (s T) { return fold(xs, func(a, b T) T { return a + b }) }

func fold[T any](xs []T, f func(T, T) T) (total T) {
	for _, x := range xs {
		total = f(total, x)
	}
	return total
}

var (
	late   = early * 2
	early  = fib(10)
	shapes = []shape{square{3}, &slab{[5]int{1, 2, 3, 4, 5}}, &framed{1, &slab{[5]int{9, 8, 7}}}}
	grower = interface{ grown([5]int) [5]int }(shapes[2].(*framed))
	words  = []string{"mote", "dust", "mötley"}
)

func init() { late++ }

func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}

// walk keeps an array in each of its frames, and hands a pointer to the next.
func walk(depth int, above *[4]int) int {
	var own [4]int
	own[depth&3] = above[(depth+1)&3] + depth
	if depth == 0 {
		return own[0]
	}
	return walk(depth-1, &own) + own[depth&3]
}

func shuffle(a [6]int, k int) (r [6]int) {
	var scratch [300]int
	scratch[k+1] = 3
	r[k-1] = a[k-1] + scratch[k+1] + scratch[k]
	return r
}

func deferred() (n int) {
	defer func() { n *= 2 }()
	return late
}

func kind(v any) int {
	switch v := v.(type) {
	case int:
		return v
	case string:
		return len(v)
	case float32:
		return int(v * 4)
	case square:
		return v.side
	case bool:
		return -2
	case []uint8:
		return -3
	}
	return -1
}

func evens(yield func(int) bool) {
	for i := 0; yield(i); i += 2 {
	}
}

func memory() {
	var grown []int32
	for i := range int32(early) {
		grown = append(grown, i*i)
	}
	copy(grown[3:], grown)
	copy(grown, grown[7:])
	clear(grown[20:30])
	made := make([]float32, late)
	made[5] = 2
	both := append(grown[:4:4], grown[40:]...)
	report(fold(both, func(a, b int32) int32 { return a*3 + b }))
	report(sum(made...) + sum[float32](1, 2.5))
	report(slices.Index(grown, 49) + slices.Index(words, "dust"))
	if (*slab)(shapes[1].(*slab)).sides == [5]int{1, 2, 3, 4, late - 106} {
		report(1)
	}
}

func text() {
	for _, word := range words {
		for i, r := range word {
			report(i*1000 + int(r))
		}
		report(cmp.Compare(word, words[early&1]))
		switch word {
		case "dust", "a string that is rather longer than the rest":
			report(7)
		}
	}
}

func numbers() {
	x := uint64(late) * 0x9e3779b97f4a7c15
	hi, lo := bits.Mul64(x, x)
	total, carry := bits.Add64(hi, lo, 1)
	report(total + carry + bits.RotateLeft64(x, early) + bits.ReverseBytes64(x))
	report(bits.OnesCount64(x) + bits.Len64(x>>9) + bits.TrailingZeros32(uint32(x<<4)))
	f := float64(late) / 7
	report(math.Sin(f) + math.Cos(f) + math.Atan2(f, 2) + math.Floor(f) + math.Ceil(-f) + math.Trunc(f) + math.Round(f))
	report(real(complex(f, 1) * complex(2, f)))
	r, _, _, _ := color.NRGBA{R: uint8(late), A: 128}.RGBA()
	report(r)
}

func main() {
	next := counter()
	for _, s := range shapes {
		report(s.area(next()))
	}
	area := shapes[0].area
	report(area(late) + deferred() + walk(9, &[4]int{1, 2, 3, 4}) + grower.grown([5]int{1, 2, 3})[2])
	report(shuffle([6]int{1, 2, 3, 4, 5, 6}, next())[3])
	for _, v := range []any{late, words[2], float32(early), square{early}, early > 3, []uint8{1}, uint8(early), nil} {
		report(kind(v))
	}
	for n := range evens {
		if report(n); n > 4 {
			break
		}
	}
	memory()
	text()
	numbers()
}
