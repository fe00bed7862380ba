//go:build !amd64 || purego

package finish

import "github.com/mote4k/mote/draw"

type job struct{}

func (f *Film) develop(pix []draw.Color) { f.developPlain(pix) }
