package draw

import (
	"slices"
	"testing"
)

func TestQuantizePicksTheNearestAndKeepsAlpha(t *testing.T) {
	for _, palette := range []Palette{PICO8, C64, CGA, EGA, GameBoy, {0x123456}} {
		before := noise(40, 30, 1)
		after := before.Crop(0, 0, 40, 30)
		after.Quantize(palette, false)
		for i, was := range before.Pix {
			away := func(c Color) int {
				r, g, b, _ := c.Channels()
				R, G, B, _ := was.Channels()
				x, y, z := int(r)-int(R), int(g)-int(G), int(b)-int(B)
				return x*x + y*y + z*z
			}
			want := slices.MinFunc(palette, func(a, b Color) int { return away(a) - away(b) }) | was&Black
			if after.Pix[i] != want {
				t.Fatalf("%08x became %08x, not %08x", was, after.Pix[i], want)
			}
		}
		before.Quantize(palette, true)
		if i := slices.IndexFunc(before.Pix, func(c Color) bool { return !slices.Contains(palette, c.Light()) }); i >= 0 {
			t.Errorf("dither gives %08x, which is not in %06x", before.Pix[i], palette)
		}
	}
}

func TestDitherKeepsTheMeanAndAPalettesOwnColours(t *testing.T) {
	c := NewCanvas(4, 4)
	for level := range Color(256) {
		c.Clear(level * 0x010101)
		c.Quantize(Palette{0, 0xffffff}, true)
		lit := len(slices.DeleteFunc(slices.Clone(c.Pix), func(c Color) bool { return c == 0 }))
		if off := lit*255 - int(level)*16; max(off, -off) > 255*9/16 { // half a pixel, and rounding
			t.Errorf("grey %d lights %d of 16 pixels", level, lit)
		}
	}
	for _, color := range C64 {
		c.Clear(color)
		if c.Quantize(C64, true); slices.ContainsFunc(c.Pix, func(got Color) bool { return got != color }) {
			t.Errorf("%06x became %06x", color, c.Pix)
		}
	}
}
