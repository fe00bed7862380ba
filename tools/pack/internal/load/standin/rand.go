//go:build motepack

package standin

import (
	"math/bits"
	_ "unsafe"
)

var randomState uint64 = 1 // from 0, the first number would be 0

// random serves the top-level functions of math/rand/v2. It is wyrand with one
// constant, and starts alike in every run.
//
//go:linkname random runtime.rand
//go:noinline
func random() uint64 {
	const step = 0xd07ebc63274654c7
	randomState += step
	high, low := bits.Mul64(randomState, randomState^step)
	return high ^ low
}

type randomSource struct{}

func (*randomSource) Int63() int64   { return int64(random() >> 1) }
func (*randomSource) Seed(int64)     {}
func (*randomSource) Uint64() uint64 { return random() }

// A generator is laid out as a math/rand.Rand, which this package would be slow to import.
type generator struct {
	source interface {
		Int63() int64
		Seed(int64)
	}
	source64 interface {
		Int63() int64
		Seed(int64)
		Uint64() uint64
	}
	_ [2]int64
}

var shared = generator{source: (*randomSource)(nil), source64: (*randomSource)(nil)}

//go:linkname sharedGenerator math/rand.globalRand
func sharedGenerator() *generator { return &shared }

// Since Go 1.24 this does nothing.
//
//go:linkname seed math/rand.Seed
func seed(int64) {}
