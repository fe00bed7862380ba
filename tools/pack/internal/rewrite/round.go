package rewrite

import (
	"math"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// RoundFloats rounds the constants that the code computes with to so many bits
// of mantissa, since zeros pack well. Unlike a pass, it changes what the program does.
func RoundFloats(p *asm.Program, bits int) {
	for in := range p.Insts {
		if !in.ReadsFloat() || !in.Src.IsNumber() {
			continue
		}
		// A mask reads as NaN, and a whole number may be a limit or a count.
		x := toFloat(in.Src.Off, in.SrcSize)
		if fraction, exponent := math.Frexp(x); !math.IsNaN(x) && x != math.Trunc(x) {
			x = math.Ldexp(math.RoundToEven(math.Ldexp(fraction, min(bits, 52)+1)), exponent-min(bits, 52)-1)
			in.Src.Off = asm.Signed(fromFloat(x, in.SrcSize), in.SrcSize)
		}
	}
}
