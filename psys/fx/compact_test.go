//go:build amd64 && !purego && !motepack

package fx

import (
	"slices"
	"testing"

	"github.com/mote4k/mote/psys"
)

func TestCompactKernelsAgreeWithTheirTwins(t *testing.T) {
	const stride, columns, own = 48, 16, 9
	r := psys.Rand(1)
	for rows := 1; rows <= 40; rows++ {
		got, want := table{make([]float32, stride*columns), rows, stride}, table{nil, rows, stride}
		for i := range got.data {
			got.data[i] = 100 * r.Signed()
		}
		want.data = slices.Clone(got.data)
		gain := r.InBall()
		swirlCompact(got, own)
		flyCompact(got, gain)
		swirlPlain(want, own)
		flyPlain(want, gain)
		for c := range column(columns) {
			if !slices.Equal(got.column(c), want.column(c)) {
				t.Fatalf("column %d of %d rows differs", c, rows)
			}
		}
		fast, plain := make([]uint8, rows), make([]uint8, rows)
		stageCompact(fast, got.column(colAge), got.column(colLife))
		stagePlain(plain, got.column(colAge), got.column(colLife))
		if !slices.Equal(fast, plain) {
			t.Fatalf("the stages are %v, not %v", fast, plain)
		}
	}
}
