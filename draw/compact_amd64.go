//go:build !purego

package draw

// The compact kernels are those that a packed program carries: short, and with
// nothing past SSE4.1. An ordinary build has them only for its tests.
//
// They may read a row past the end of a picture, and rewrite the pixel after it
// unchanged. A packed program has room for that, and only one thread.

func fillCompact(row []Color, color Color) {
	if len(row) != 0 {
		fillSSE(&row[0], int32(len(row)), color)
	}
}

func fadeCompact(row []Color, keep lanes) {
	if len(row) != 0 {
		fadeSSE(&row[0], int32(len(row)), keep*0x0001000100010001)
	}
}

func (c *Canvas) plotCompact(dots []Dot) {
	if len(dots) != 0 && len(c.Pix) != 0 {
		plotSSE(&c.Pix[0], int32(c.W), int32(c.H), &dots[0], int32(len(dots)))
	}
}

// A pair is two pixels that are waiting to be drawn.
type pair struct {
	_ [4]int32 // their places in the sprite, in 256ths of a texel
	_ [8]int16 // their tints, or zeros outside the sprite
	_ [4]int32 // the indices of their upper left texels, and padding
}

// pairs has room for a row of the widest canvas. What is not touched costs nothing.
var pairs [1 << 15]pair

// blitCompact uses f up.
func (c *Canvas) blitCompact(s *Stamp, f *footprint) {
	if s.Blend != nil {
		c.blitBlended(s, f)
	} else if f.left < f.right && f.top < f.bottom {
		blitSSE(&c.Pix[f.top*c.W], int32(c.W), s.Sprite, s.Tint, f, &pairs[0])
	}
}

//go:noescape
func fillSSE(row *Color, n int32, color Color)

//go:noescape
func fadeSSE(row *Color, n int32, keep lanes)

//go:noescape
func lightenSSE(pixel *Color, light Color)

//go:noescape
func plotSSE(pix *Color, width, height int32, dots *Dot, n int32)

//go:noescape
func blitSSE(top *Color, width int32, sprite *Canvas, tint Color, box *footprint, list *pair)
