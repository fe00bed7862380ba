package synth

import (
	"math/bits"

	"github.com/mote4k/mote/psys/fmath"
)

// A Wave is the shape of one cycle, from -1 to 1. The phase wraps round once a cycle.
type Wave func(phase uint32) float32

// Saw has every harmonic: strings, brass and basses.
func Saw(phase uint32) float32 { return float32(float32(int32(phase)) / (1 << 31)) }

// Square has the odd harmonics, and sounds hollow.
func Square(phase uint32) float32 { return float32(int32(phase)>>31 | 1) }

// Sine is a pure tone. With Bend and a short Decay it is a kick drum.
func Sine(phase uint32) float32 { return fmath.Sin(180 * Saw(phase)) }

// Noise has no pitch, whatever the note: hats, snares and wind.
func Noise(phase uint32) float32 { return Saw(bits.ReverseBytes32(phase*phase) * phase) }
