//go:build motepack && !purego

package finish

import "github.com/mote4k/mote/draw"

type job struct{}

func (f *Film) develop(pix []draw.Color) {
	if len(pix) == 0 {
		return
	}
	for top := 0; top < f.h; top += bandRows {
		f.blurBand(top)
	}
	f.blurSideBySide(0, f.w, 1, f.h, f.w)
	f.developCells(pix, 0, len(pix))
}
