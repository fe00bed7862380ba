package screen

import "github.com/mote4k/mote/draw"

// UsePalette has every show's pictures appear as [draw.Canvas.Quantize] leaves
// them. The canvas keeps its own colours, so trails still fade.
func UsePalette(p draw.Palette, dither bool) {
	palette, dithered, presentInPalette = p, dither, presentQuantized
}

var (
	palette   draw.Palette
	dithered  bool
	quantized []draw.Color

	presentInPalette func() // a variable, so that only UsePalette links it
)

func presentCanvas() {
	if presentInPalette != nil {
		presentInPalette()
	} else {
		present()
	}
}

func presentQuantized() {
	own := canvas.Pix
	if len(quantized) != len(own) {
		quantized = make([]draw.Color, len(own))
	}
	copy(quantized, own)
	canvas.Pix = quantized
	canvas.Quantize(palette, dithered)
	present()
	canvas.Pix = own
}
