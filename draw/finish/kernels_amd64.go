//go:build !purego

package finish

import (
	"unsafe"

	"github.com/mote4k/mote/draw"
)

// So many rows are blurred together.
const bandRows = 8

// blurSideBySide is blur for lines that take each step together, so that none waits for its last.
func (f *Film) blurSideBySide(first, lines, lineStep, length, step int) {
	const size = int(unsafe.Sizeof(cell{}))
	pace := f.pace()
	blurSSE(&f.cells[first], int32(lines), int32(length), lineStep*size, step*size, 1-pace, pace)
}

func (f *Film) blurBand(top int) {
	f.blurSideBySide(top*f.w, min(bandRows, f.h-top), f.w, f.w, 1)
}

func (f *Film) developCells(pix []draw.Color, first, n int) {
	developSSE(&f.cells[first], &pix[first], int32(n), f.Glow, f.Trails, f.Flash, 1-f.Fade, 0.5, dark, 1, ceiling)
}

//go:noescape
func blurSSE(first *cell, lines, length int32, lineStep, step int, keep, pace float32)

//go:noescape
func developSSE(cells *cell, pix *draw.Color, n int32, glow, trails, flash, kept, half, dark, one, ceiling float32)
