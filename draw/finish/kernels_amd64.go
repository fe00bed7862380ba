//go:build !purego && !motepack

package finish

import (
	"unsafe"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/cores"
)

// A band of rows is blurred along its length. Then a strip of columns is blurred
// and developed, while it is in the cache.
const bandRows, stripColumns = 8, 64

// A job is a pass over the film, in bands or in strips.
type job struct {
	film   *Film
	pix    []draw.Color
	strips bool
}

func (f *Film) develop(pix []draw.Color) {
	if !cores.AVX2 || f.w <= 0 || f.h <= 0 || len(f.cells) != f.w*f.h || len(pix) != len(f.cells) {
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
		f.blurSideBySide(i*bandRows*f.w, min(bandRows, f.h-i*bandRows), f.w, f.w, 1)
		return
	}
	first := i * stripColumns
	columns := min(stripColumns, f.w-first)
	f.blurSideBySide(first, columns, 1, f.h, f.w)
	settings := [...]float32{f.Glow, f.Trails, f.Flash, 1 - f.Fade, 0.5, dark, 1, ceiling}
	for ; first < len(f.cells); first += f.w {
		developAVX(&f.cells[first], &j.pix[first], columns, &settings)
	}
}

// blurSideBySide is blur for lines that take each step together, so that none waits for its last.
func (f *Film) blurSideBySide(first, lines, lineStep, length, step int) {
	const size = int(unsafe.Sizeof(cell{}))
	pace := f.pace()
	for _, back := range [...]bool{false, true} {
		for line := range lines {
			at, before := &f.cells[first+line*lineStep], Light{}
			if back {
				before = at.glow
			}
			at.glow = before.Scale(1 - pace).Add(at.glow.Scale(pace))
		}
		if length > 1 {
			dragAVX(&f.cells[first], lines, lineStep*size, length-1, step*size, 1-pace, pace)
		}
		first, step = first+(length-1)*step, -step
	}
}

//go:noescape
func dragAVX(first *cell, lines, lineStep, steps, step int, keep, pace float32)

//go:noescape
func developAVX(cells *cell, pix *draw.Color, n int, settings *[8]float32)
