//go:build !purego && !motepack

package draw

import (
	"sync"

	"github.com/mote4k/mote/psys/cores"
)

// Each function here gives a kernel what it can take, and its plain twin the rest.

// vectors returns how many of n items a kernel takes, eight at a time.
func vectors(n int) int {
	if !cores.AVX2 {
		return 0
	}
	return n &^ 7
}

// twice returns a 16-bit number in both halves of 32 bits.
func twice(l lanes) uint32 { return uint32(l) * 0x10001 }

func fill(row []Color, color Color) {
	n := vectors(len(row))
	if n > 0 {
		fillAVX2(row[:n], color)
	}
	fillPlain(row[n:], color)
}

func fade(row []Color, keep lanes) {
	n := vectors(len(row))
	if n > 0 {
		scaleAddAVX2(row[:n], twice(keep), 0, 0)
	}
	fadePlain(row[n:], keep)
}

func wash(row []Color, color Color) {
	n := vectors(len(row))
	if n > 0 {
		scaleAddAVX2(row[:n], twice(256-byteWeight(color>>24)), twice(0x80), color)
	}
	washPlain(row[n:], color)
}

func lighten(pixel *Color, light Color) { lightenPlain(pixel, light) } // too short for a call

func add(row, light []Color) {
	n := vectors(len(light))
	if n > 0 {
		addAVX2(row[:n], light)
	}
	addPlain(row[n:], light[n:])
}

func repeat(dst, src []Color, times int) {
	n := vectors(max(len(src)-7, 0)) // the kernel writes a little ahead
	if n > 0 {
		repeatAVX2(dst[:len(src)*times], src[:n], times)
	}
	repeatPlain(dst[n*times:], src[n:], times)
}

func (c *Canvas) blit(s *Stamp, f *footprint) {
	if !cores.AVX2 || !s.suitsKernel(c) {
		c.blitBlended(s, f) // which is rare, and linked already
	} else if f.left < f.right && f.top < f.bottom {
		weight := func(shift int) uint32 { return uint32(byteWeight(s.Tint>>shift&0xff)) << 6 }
		blitAVX2(c, s.Sprite, f, weight(16)<<16|weight(0), weight(24)<<16|weight(8))
	}
}

// hits are the dots of a chunk that land in a band. Finding them apart from
// drawing them leaves a loop so short that many cache misses overlap.
type hits struct {
	pixel [chunk]int32
	color [chunk]Color
}

const chunk = 512

// setBits lists the positions of each byte's set bits. It is filled on first
// use, so that a program which plots no batch does not carry it.
var (
	setBits     [256][8]uint8
	setBitsOnce sync.Once
)

func listSetBits() {
	for mask := range setBits {
		list := setBits[mask][:0]
		for bit := range uint8(8) {
			if mask>>bit&1 != 0 {
				list = append(list, bit)
			}
		}
	}
}

func (c *Canvas) plot(dots []Dot, top, bottom int) {
	if vectors(len(dots)) > 0 && c.fits() {
		setBitsOnce.Do(listSetBits)
		var h hits
		for len(dots) >= 8 {
			taken := min(vectors(len(dots)), chunk)
			n, anyPaint := locateAVX2(&h, dots[:taken], c.W, top, bottom)
			if anyPaint {
				for i, pixel := range h.pixel[:n] {
					c.Pix[pixel] = h.color[i].Over(c.Pix[pixel])
				}
			} else {
				addHitsAVX2(c.Pix, &h, n)
			}
			dots = dots[taken:]
		}
	}
	c.plotPlain(dots, top, bottom)
}

//go:noescape
func fillAVX2(row []Color, color Color)

//go:noescape
func scaleAddAVX2(row []Color, weight, rounding uint32, add Color)

//go:noescape
func addAVX2(row, light []Color)

//go:noescape
func repeatAVX2(dst, src []Color, times int)

//go:noescape
func blitAVX2(c, sprite *Canvas, f *footprint, rb, ag uint32)

//go:noescape
func locateAVX2(out *hits, dots []Dot, width, top, bottom int) (n int, anyPaint bool)

//go:noescape
func addHitsAVX2(pix []Color, h *hits, n int)
