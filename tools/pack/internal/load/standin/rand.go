//go:build motepack

package standin

import (
	"math/bits"
	_ "unsafe"
)

var randomState uint64

// random serves the top-level functions of math/rand/v2. It is wyrand, and
// starts alike in every run.
//
//go:linkname random runtime.rand
//go:noinline
func random() uint64 {
	randomState += 0xa0761d6478bd642f
	high, low := bits.Mul64(randomState, randomState^0xe7037ed1a0b428db)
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
