package draw

import "github.com/mote4k/mote/psys/fmath"

// A Color is 0xAARRGGBB with red, green and blue already multiplied by alpha.
// Red, green and blue are the light that it adds, and alpha is how much of
// the background it hides. So 0xffff8000 is solid orange paint, 0xff8000 is
// orange light that adds up to white, and one formula blends both.
type Color uint32

// Solid colours.
const (
	Black Color = 0xff000000
	White Color = 0xffffffff
)

// RGBA returns paint of the given colour and opacity, each from 0 to 1.
func RGBA(r, g, b, a float32) Color {
	a = fmath.Clamp(a, 0, 1)
	return ((level(1, a)<<8|level(r, a))<<8|level(g, a))<<8 | level(b, a)
}

func level(v, alpha float32) Color { return Color(float32(fmath.Clamp(v, 0, 1)*alpha*255) + 0.5) }

// Light returns c as light: it brightens the background and hides nothing.
func (c Color) Light() Color { return c &^ Black }

// Channels returns red, green, blue and alpha as they are stored.
func (c Color) Channels() (r, g, b, a uint8) {
	return uint8(c >> 16), uint8(c >> 8), uint8(c), uint8(c >> 24)
}

// Straight returns c as image files store it, not multiplied by alpha. Light
// becomes the thinnest paint that looks the same over black.
func (c Color) Straight() (r, g, b, a uint8) {
	r, g, b, a = c.Channels()
	if a = max(r, g, b, a); a == 0 {
		return 0, 0, 0, 0
	}
	divide := func(v uint8) uint8 { return uint8((int(v)*255 + int(a)/2) / int(a)) }
	return divide(r), divide(g), divide(b), a
}

// Dim returns c at a strength from 0 to 1.
func (c Color) Dim(strength float32) Color { return (c.lanes() * weight(strength)).color() }

// Mix returns c at t = 0, d at t = 1, and the colours between.
func (c Color) Mix(d Color, t float32) Color { return mix(c.lanes(), d.lanes(), weight(t)).color() }

// Add returns the sum of two colours, each channel stopping at 255.
func (c Color) Add(d Color) Color {
	// A channel overflows when the mean of the two has its top bit set.
	full := (c&d + (c^d)>>1&0x7f7f7f7f) & 0x80808080
	return (c + d - full<<1) | full>>7*0xff
}

// Over returns c laid over a background.
func (c Color) Over(background Color) Color {
	return c.Add((background.lanes()*(256-byteWeight(c>>24)) + halves).color())
}

// Tint returns c times d, channel by channel. White changes nothing.
func (c Color) Tint(d Color) (product Color) {
	for range 4 { // from the top byte down
		product = product<<8 | (c>>24*Color(byteWeight(d>>24))+0x80)>>8
		c, d = c<<8, d<<8
	}
	return product
}

// lanes holds a colour with 16 bits to a channel, so that one multiplication
// by a weight, from 0 to 256, scales all four.
type lanes uint64

const (
	lowBytes lanes = 0x00ff00ff00ff00ff
	halves   lanes = 0x0080008000800080 // added to round to the nearest
)

func (c Color) lanes() lanes { return (lanes(c) | lanes(c)<<24) & lowBytes }

// whole drops the fractions that weighting left in the low bytes.
func (l lanes) whole() lanes { return l >> 8 & lowBytes }

func (l lanes) color() Color { return Color(l.whole() | l.whole()>>24) }

func mix(a, b, weight lanes) lanes { return a<<8 + (b-a)*weight + halves }

func weight(share float32) lanes { return lanes(int(fmath.Clamp(share, 0, 1) * 256)) }

// byteWeight stretches 0 to 255 over 0 to 256.
func byteWeight(b Color) lanes { return lanes(b + b>>7) }
