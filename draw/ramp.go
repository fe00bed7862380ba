package draw

import "github.com/mote4k/mote/psys/fmath"

// A Ramp is a row of evenly spaced colours. Index it for a palette, or call
// At for a gradient.
type Ramp []Color

// Palettes of light, from a particle's birth to its death.
var (
	Fire    = Ramp{0xfff0c0, 0xffa020, 0xe04008, 0x601008, 0}
	Ice     = Ramp{0xffffff, 0x80e0ff, 0x2070f0, 0x101870, 0}
	Neon    = Ramp{0xffffff, 0x40ffe0, 0xff30c0, 0x401090, 0}
	Rainbow = Ramp{0xff2020, 0xffe020, 0x20ff40, 0x20e0ff, 0x4030ff, 0xff20e0, 0xff2020}
)

// At returns the colour at t, from the first at 0 to the last at 1.
func (r Ramp) At(t float32) Color {
	if len(r) == 0 {
		return 0
	}
	at := int(fmath.Clamp(t, 0, 1) * float32((len(r)-1)<<8))
	return mix(r[at>>8].lanes(), r[(at+0xff)>>8].lanes(), lanes(at&0xff)).color()
}
