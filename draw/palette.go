package draw

// A Palette is all the colours that an old machine can show, each as 0xRRGGBB.
type Palette []Color

// The palettes of some machines. CGA is its mode of four colours.
var (
	PICO8 = Palette{0x000000, 0x1d2b53, 0x7e2553, 0x008751, 0xab5236, 0x5f574f, 0xc2c3c7, 0xfff1e8,
		0xff004d, 0xffa300, 0xffec27, 0x00e436, 0x29adff, 0x83769c, 0xff77a8, 0xffccaa}
	C64 = Palette{0x000000, 0xffffff, 0x68372b, 0x70a4b2, 0x6f3d86, 0x588d43, 0x352879, 0xb8c76f,
		0x6f4f25, 0x433900, 0x9a6759, 0x444444, 0x6c6c6c, 0x9ad284, 0x6c5eb5, 0x959595}
	CGA = Palette{0x000000, 0x55ffff, 0xff55ff, 0xffffff}
	EGA = Palette{0x000000, 0x0000aa, 0x00aa00, 0x00aaaa, 0xaa0000, 0xaa00aa, 0xaa5500, 0xaaaaaa,
		0x555555, 0x5555ff, 0x55ff55, 0x55ffff, 0xff5555, 0xff55ff, 0xffff55, 0xffffff}
	GameBoy = Palette{0x0f380f, 0x306230, 0x8bac0f, 0x9bbc0f}
)

// Quantize gives each pixel the palette's nearest colour, and leaves its alpha.
// With dither it mixes the two nearest, in a pattern that stays where it is.
//
// Call it last. A picture that fades from frame to frame should not keep the
// result: for that, call screen.UsePalette.
func (c *Canvas) Quantize(palette Palette, dither bool) {
	var last, nearest, second Color
	var share uint32 // of the second, in 32nds
	for i, color := range c.Pix {
		if i == 0 || color != last { // which saves most of the work, as a background is plain
			last = color
			nearest, second, share = palette.match(color)
		}
		c.Pix[i] = color&Black | nearest
		if dither && share > bayer[uint32(i)/uint32(c.W)&3][uint32(i)%uint32(c.W)&3] {
			c.Pix[i] = color&Black | second
		}
	}
}

var bayer = [4][4]uint32{{0, 16, 4, 20}, {24, 8, 28, 12}, {6, 22, 2, 18}, {30, 14, 26, 10}}

// match returns the two colours nearest to c, and how far along the line from
// the first to the second c lies, in 32nds.
func (p Palette) match(c Color) (nearest, second Color, share uint32) {
	least, next := int32(1<<20), int32(1<<20)
	for _, color := range p {
		if d := distance(c, color); d < least {
			nearest, second, least, next = color, nearest, d, least
		} else if d < next {
			second, next = color, d
		}
	}
	span := distance(nearest, second)
	return nearest.Light(), second.Light(), uint32(max(16*(span+least-next), 0)) / uint32(span+1)
}

// distance returns the square of that between two colours.
func distance(a, b Color) (sum int32) {
	for range 3 {
		d := int32(a&0xff) - int32(b&0xff)
		sum, a, b = sum+d*d, a>>8, b>>8
	}
	return sum
}
