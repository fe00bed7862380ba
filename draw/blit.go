package draw

// blitPlain is blitBlended for any processor, at several times the speed. It
// works out once what a stamp's or a row's pixels share, and skips clear texels.
func (c *Canvas) blitPlain(s *Stamp, f *footprint) {
	if s.Blend != nil {
		c.blitBlended(s, f)
		return
	}
	texels, stride, tint := s.Sprite.Pix, s.Sprite.W, weightsOf(s.Tint)
	across, down := axisOf(s.Sprite.W), axisOf(s.Sprite.H)
	for y := f.top; y < f.bottom; y++ {
		dy, row := float32(y)-f.y, c.Pix[y*c.W:][:f.right]
		rowU, rowV, entered := float32(dy*f.uy)+0.5, float32(dy*f.vy)+0.5, false
		for x := f.left; x < len(row); x++ {
			dx := float32(x) - f.x
			u, v := float32(dx*f.ux)+rowU, float32(dx*f.vx)+rowV
			if !(u >= 0 && u < 1 && v >= 0 && v < 1) {
				if entered {
					break // a row crosses the sprite only once
				}
				continue
			}
			entered = true
			atX, atY := across.locate(u), down.locate(v)
			left, right, upper, lower := atX>>8, (atX+0xff)>>8, atY>>8*stride, (atY+0xff)>>8*stride
			a, b, d, e := texels[upper+left], texels[lower+left], texels[upper+right], texels[lower+right]
			if a|b|d|e == 0 {
				continue
			}
			shareY := lanes(atY & 0xff)
			color := tint.times(mix(mix(a.lanes(), b.lanes(), shareY).whole(), mix(d.lanes(), e.lanes(), shareY).whole(), lanes(atX&0xff)))
			background := row[x]
			if color > 0xffffff {
				background = (background.lanes()*(256-byteWeight(color>>24)) + halves).color()
			}
			row[x] = color.Add(background)
		}
	}
}

// An axis is the width or the height of a sprite, in 256ths of a texel.
type axis struct {
	length float32
	last   int // from the centre of the first texel to that of the last
}

func axisOf(texels int) axis { return axis{float32(texels << 8), (texels - 1) << 8} }

// locate is subpixel, for a share from 0 up to 1.
func (a axis) locate(share float32) int { return min(max(int(share*a.length)-128, 0), a.last) }

// weights are a tint's four channels, each from 0 to 256.
type weights struct{ b, r, g, a lanes }

func weightsOf(tint Color) weights {
	return weights{byteWeight(tint & 0xff), byteWeight(tint >> 16 & 0xff), byteWeight(tint >> 8 & 0xff), byteWeight(tint >> 24)}
}

// times is [Color.Tint], for a colour that has yet to lose its fractions.
func (w weights) times(l lanes) Color {
	l >>= 8
	return (l&0xff*w.b + l&(0xff<<16)*w.r + l&(0xff<<32)*w.g + l&(0xff<<48)*w.a + halves).color()
}
