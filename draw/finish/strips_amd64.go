//go:build !purego && !motepack

package finish

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/cores"
)

// A strip of columns is blurred and then developed, while it is in the cache.
const stripColumns = 32

// A job is a pass over the film on all cores, in bands of rows or in strips.
type job struct {
	film   *Film
	pix    []draw.Color
	strips bool
}

func (f *Film) develop(pix []draw.Color) {
	if f.w <= 0 || f.h <= 0 || len(f.cells) != f.w*f.h || len(pix) != len(f.cells) {
		f.developPlain(pix)
		return
	}
	f.job = job{f, pix, false}
	cores.Run((f.h+bandRows-1)/bandRows, &f.job)
	f.job.strips = true
	cores.Run((f.w+stripColumns-1)/stripColumns, &f.job)
	f.job = job{}
}

// Part does one band or strip.
func (j *job) Part(i int) {
	f := j.film
	if !j.strips {
		f.blurBand(i * bandRows)
		return
	}
	first := i * stripColumns
	columns := min(stripColumns, f.w-first)
	f.blurSideBySide(first, columns, 1, f.h, f.w)
	for ; first < len(f.cells); first += f.w {
		f.developCells(j.pix, first, columns)
	}
}
