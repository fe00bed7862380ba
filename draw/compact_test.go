//go:build amd64 && !purego && !motepack

package draw

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// roomy returns noise with the room after it that the compact kernels may touch.
func roomy(w, h int, seed uint32) *Canvas { return &Canvas{w, h, noise(w, h+3, seed).Pix[:w*h]} }

func TestCompactKernelsAgreeWithTheirTwins(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := func() float32 { return number.Draw(t, "number") }
		size := func() int { return rapid.IntRange(1, 40).Draw(t, "size") }
		w, h, color, keep := size(), size(), anyTint.Draw(t, "color"), weight(f()/30)
		stamp := Stamp{roomy(size(), size(), 3), f(), f(), f(), f(), f() * 9, f() / 40, f() / 40, color, nil}
		dots := []Dot{{f(), f(), color}, {f(), f(), color.Light()}, {f(), f(), White}}
		blit := func(by func(*Canvas, *Stamp, *footprint)) func(*Canvas) {
			return func(c *Canvas) {
				if box := new(footprint); box.find(c, &stamp) {
					by(c, &stamp, box)
				}
			}
		}
		for name, twins := range map[string][2]func(*Canvas){
			"fill":       {func(c *Canvas) { fillCompact(c.Pix, color) }, func(c *Canvas) { fillPlain(c.Pix, color) }},
			"fade":       {func(c *Canvas) { fadeCompact(c.Pix, keep) }, func(c *Canvas) { fadePlain(c.Pix, keep) }},
			"lighten":    {func(c *Canvas) { lightenSSE(&c.Pix[0], color) }, func(c *Canvas) { lightenPlain(&c.Pix[0], color) }},
			"plot":       {func(c *Canvas) { c.plotCompact(dots) }, func(c *Canvas) { c.plotPlain(dots, 0, h) }},
			"blit":       {blit((*Canvas).blitCompact), blit((*Canvas).blitBlended)},
			"plain blit": {blit((*Canvas).blitPlain), blit((*Canvas).blitBlended)},
		} {
			got, want := roomy(w, h, 7), roomy(w, h, 7)
			twins[0](got)
			twins[1](want)
			if !slices.Equal(got.Pix[:cap(got.Pix)], want.Pix[:cap(want.Pix)]) {
				t.Fatalf("%s differs", name)
			}
		}
	})
}
