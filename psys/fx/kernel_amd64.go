//go:build !purego && !motepack

package fx

import "github.com/mote4k/mote/psys/cores"

// These do whole eights of rows, and leave the rest to their Go twins; only
// scatterAVX2, whose columns are mostly short, does its own.

//go:noescape
func scatterAVX2(column []float32, key uint32, low, width float32)

//go:noescape
func flyAVX2(data *float32, eights, stride int, gainX, gainY, gainZ float32, cold bool, deaths *eight) int

//go:noescape
func dampAVX2(vel, friction *float32, eights int, more, gain float32)

//go:noescape
func swirlAVX2(data, own *float32, eights, stride int)

//go:noescape
func stageAVX2(out *uint8, ages, lives *float32, eights int)

func scatter(column []float32, key uint32, low, width float32) {
	if cores.AVX2 {
		scatterAVX2(column, key, low, width)
	} else {
		scatterPlain(column, key, low, width)
	}
}

// vectorRows returns how many of n rows the vector kernels take.
func vectorRows(n int) int {
	if cores.AVX2 {
		return n &^ 7
	}
	return 0
}

func fly(t table, gain Vec, cold bool, deaths []eight) (n int) {
	done := vectorRows(t.rows)
	if done != 0 {
		_, _ = t.column(colLife), deaths[done/8-1]
		n = flyAVX2(&t.data[0], done/8, t.stride, gain.X, gain.Y, gain.Z, cold, &deaths[0])
	}
	if done != t.rows {
		n += flyListingPlain(t, gain, done, deaths[n:])
	}
	return n
}

func damp(vel, friction []float32, more, gain float32) {
	done := vectorRows(len(vel))
	if done != 0 {
		dampAVX2(&vel[0], &friction[:done][0], done/8, more, gain)
	}
	dampPlain(vel[done:], friction[done:], more, gain)
}

func swirl(t table, first column) {
	done := vectorRows(t.rows)
	if done != 0 {
		_ = t.column(first + 4)
		swirlAVX2(&t.data[0], &t.column(first)[0], done/8, t.stride)
	}
	swirlPlain(table{t.data[done:], t.rows - done, t.stride}, first)
}

func stage(out []uint8, ages, lives []float32) {
	done := vectorRows(len(out))
	if done != 0 {
		stageAVX2(&out[0], &ages[:done][0], &lives[:done][0], done/8)
	}
	stagePlain(out[done:], ages[done:], lives[done:])
}
