package screen

import "github.com/mote4k/mote/draw"

// If Palette is set, every show's pictures appear in it, as by [draw.Canvas.Quantize].
// The canvas keeps its own colours, so trails still fade.
var (
	Palette draw.Palette
	Dither  bool
)

var quantized []draw.Color

func presentInPalette() {
	own := canvas.Pix
	if len(quantized) != len(own) {
		quantized = make([]draw.Color, len(own))
	}
	copy(quantized, own)
	canvas.Pix = quantized
	canvas.Quantize(Palette, Dither)
	present()
	canvas.Pix = own
}
