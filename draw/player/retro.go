package player

import "github.com/mote4k/mote/draw"

// Retro is the screen of an old machine: large pixels, in few colours.
type Retro struct {
	Palette draw.Palette // nil is all colours
	Dither  bool
	Lines   int // about how many pixels high it is; 0 is as many as the picture has

	small draw.Canvas
}

// factor returns the side of a large pixel, on a picture so high.
func (r *Retro) factor(h int) int {
	if r.Lines == 0 {
		return 1
	}
	return max((h+r.Lines>>1)/r.Lines, 1)
}

// Canvas returns the canvas to draw on, for a picture of w × h.
func (r *Retro) Canvas(w, h int) *draw.Canvas {
	factor := r.factor(h)
	r.small.W, r.small.H = (w-1)/factor+1, (h-1)/factor+1
	if len(r.small.Pix) != r.small.W*r.small.H {
		r.small.Pix = make([]draw.Color, r.small.W*r.small.H)
	}
	return &r.small
}

// Show puts what was drawn on c. If that is to be transparent, a palette leaves
// each pixel either solid or clear.
func (r *Retro) Show(c *draw.Canvas, transparent bool) {
	if r.Palette != nil && transparent {
		r.cutOut()
	} else if r.Palette != nil {
		r.small.Quantize(r.Palette, r.Dither)
	}
	factor := uint32(r.factor(c.H))
	for y := range uint32(c.H) {
		for x := range uint32(c.W) {
			c.Pix[y*uint32(c.W)+x] = r.small.Pix[y/factor*uint32(r.small.W)+x/factor]
		}
	}
}

func (r *Retro) cutOut() {
	for i, color := range r.small.Pix {
		red, green, blue, alpha := color.Straight()
		r.small.Pix[i] = draw.Color(alpha>>7)*draw.Black | draw.Color(red)<<16 | draw.Color(green)<<8 | draw.Color(blue)
	}
	r.small.Quantize(r.Palette, r.Dither)
	for i, color := range r.small.Pix {
		if color&draw.Black == 0 {
			r.small.Pix[i] = 0
		}
	}
}
