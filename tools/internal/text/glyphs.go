package text

import (
	"sync"

	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"
)

// A glyph is a character's pixels, a byte to a row.
type glyph [Height]uint8

// leftmost is the bit of a row's first pixel.
const leftmost uint8 = 1 << (Width - 1)

// signs are the few characters that the tools need beyond the font's ASCII.
var signs = map[rune]glyph{
	'°': {2: 0x18, 0x24, 0x24, 0x18},
	'²': {1: 0x18, 0x24, 0x08, 0x10, 0x3c},
	'³': {1: 0x38, 0x04, 0x18, 0x04, 0x38},
	'±': {3: 0x08, 0x08, 0x3e, 0x08, 0x08, 9: 0x3e},
	'×': {4: 0x22, 0x14, 0x08, 0x14, 0x22},
	'·': {6: 0x18, 0x18},
	'…': {10: 0x2a},
	'←': {4: 0x10, 0x20, 0x7e, 0x20, 0x10},
	'→': {4: 0x08, 0x04, 0x7e, 0x04, 0x08},
	'↑': {3: 0x08, 0x1c, 0x2a, 0x08, 0x08, 0x08, 0x08},
	'↓': {3: 0x08, 0x08, 0x08, 0x08, 0x2a, 0x1c, 0x08},
}

// ascii holds the font's glyphs. Its last, for DEL, stands for all unknown ones.
var ascii = sync.OnceValue(func() *[128]glyph {
	var glyphs [128]glyph
	for r := range glyphs {
		shown := rune(r)
		if r < ' ' || r == len(glyphs)-1 {
			shown = '\ufffd'
		}
		bounds, mask, at, _, _ := basicfont.Face7x13.Glyph(fixed.Point26_6{}, shown)
		for y := range bounds.Dy() {
			for x := range bounds.Dx() {
				if _, _, _, alpha := mask.At(at.X+x, at.Y+y).RGBA(); alpha != 0 {
					glyphs[r][y] |= leftmost >> x
				}
			}
		}
	}
	glyphs['\t'] = glyph{}
	return &glyphs
})

func glyphOf(r rune) glyph {
	if r >= 127 {
		if g, ok := signs[r]; ok {
			return g
		}
		r = 127
	}
	return ascii()[r]
}
