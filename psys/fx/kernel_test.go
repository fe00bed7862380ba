package fx

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// agree checks that a kernel and its twin leave the same bits in a table and
// around it, for every length and alignment.
func agree(t *testing.T, kernel, twin func(t table, a, b, c float32)) {
	r := rand.New(rand.NewPCG(1, 2))
	number := func() float32 {
		if r.IntN(4) == 0 {
			return extreme[r.IntN(len(extreme))] * float32(r.IntN(2))
		}
		return float32(r.NormFloat64() * 50)
	}
	for rows := range 70 {
		for offset := range 8 {
			stride := rows + r.IntN(9)
			got := make([]float32, offset+13*stride+8)
			for i := range got {
				got[i] = number()
			}
			want, a, b, c := slices.Clone(got), number(), number(), number()
			kernel(table{got[offset:], rows, stride}, a, b, c)
			twin(table{want[offset:], rows, stride}, a, b, c)
			if !slices.EqualFunc(got, want, func(x, y float32) bool { return math.Float32bits(x) == math.Float32bits(y) }) {
				t.Fatalf("%d rows at offset %d:\n got %v\nwant %v", rows, offset, got, want)
			}
		}
	}
}

func TestScatterAgreesWithItsTwin(t *testing.T) {
	agree(t,
		func(t table, key, low, width float32) { scatter(t.column(0), ^math.Float32bits(key), low, width) },
		func(t table, key, low, width float32) { scatterPlain(t.column(0), ^math.Float32bits(key), low, width) })
}

func TestDampAgreesWithItsTwin(t *testing.T) {
	agree(t,
		func(t table, more, gain, _ float32) { damp(t.column(0), t.column(1), more, gain) },
		func(t table, more, gain, _ float32) { dampPlain(t.column(0), t.column(1), more, gain) })
}

func TestSwirlAgreesWithItsTwin(t *testing.T) {
	agree(t, func(t table, _, _, _ float32) { swirl(t, 8) }, func(t table, _, _, _ float32) { swirlPlain(t, 8) })
}

func TestFlyAgreesWithItsTwin(t *testing.T) {
	var got, want block
	agree(t,
		func(rows table, x, y, z float32) { got.n = fly(rows, xyz(x, y, z), x > 0, got.deaths[:]) },
		func(rows table, x, y, z float32) {
			want.n = flyListingPlain(rows, xyz(x, y, z), 0, want.deaths[:])
			if !slices.Equal(got.deaths[:got.n], want.deaths[:want.n]) {
				t.Fatalf("deaths are %x, want %x", got.deaths[:got.n], want.deaths[:want.n])
			}
		})
}

func TestStageAgreesWithItsTwin(t *testing.T) {
	through := func(kernel func(out []uint8, ages, lives []float32)) func(table, float32, float32, float32) {
		return func(t table, _, _, _ float32) {
			out := make([]uint8, t.rows+8)
			kernel(out[:t.rows], t.column(0), t.column(1))
			for i, stage := range out {
				t.data[i] = float32(stage)
			}
		}
	}
	agree(t, through(stage), through(stagePlain))
}
