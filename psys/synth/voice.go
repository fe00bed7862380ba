package synth

import (
	"math/bits"

	"github.com/mote4k/mote/psys/fmath"
)

// A Voice is an instrument and the part that it plays, one note at a time.
// Its sound runs from the oscillators through the filter to the envelope.
type Voice struct {
	// Notes is the pattern, which repeats for as long as the song lasts.
	Notes []Note
	// Levels has a digit for each bar of the song: how hard the notes in that
	// bar are struck, from 1 to 9. With a '.', and after the last, none is.
	Levels string
	// Wave is the oscillators' shape. With none the voice is silent, but its
	// envelope can still drive a picture.
	Wave Wave
	// Hold is the number of extra rows that each entry of Notes lasts.
	Hold int

	Detune float32 // how far the outer two of the three oscillators are off pitch: 0.01 is 1%
	Bend   float32 // how far the envelope lifts the pitch: 1 is an octave at its top

	Attack, Decay float32 // seconds in which the envelope goes 63% of the way up, and down

	Cutoff    float32 // the filter's corner in hertz, with the envelope at rest
	Sweep     float32 // the hertz that the envelope adds to Cutoff; keep the sum below 6000
	Resonance float32 // from 0 to nearly 1: how much the filter rings at its corner
	Treble    float32 // 0 keeps what is below the corner, 1 what is above it

	Gain float32 // loudness
	Echo float32 // how much of the voice goes to the echo
	Duck float32 // from 0 to 1: how far its envelope turns down the voices listed before it
}

// A channel is the state of one voice.
type channel struct {
	pitch     float32 // hertz
	strike    float32 // jumps up with each note, then dies away
	envelope  float32 // follows strike, so that it never jumps
	low, band float32 // the filter's memory
	phases    [3]uint32
}

// silence is where an envelope comes to rest. Sinking on towards zero would
// reach the denormal numbers, on which processors are a hundred times slower.
const silence = 1.0 / (1 << 20)

// sample returns the voice's next sample.
func (c *channel) sample(v *Voice) float32 {
	c.strike = approach(c.strike, silence, v.Decay)
	c.envelope = approach(c.envelope, c.strike, v.Attack)

	var in float32
	speed := c.pitch * (1 + float32(v.Bend*c.envelope)) * (1 << 32 / float32(SampleRate))
	for i := range c.phases {
		c.phases[i] += uint32(int64(speed * (1 + float32(v.Detune*float32(i-1)))))
		if v.Wave != nil {
			in += v.Wave(c.phases[i])
		}
	}

	// A state-variable filter: two integrators in a loop.
	corner := (v.Cutoff + float32(v.Sweep*c.envelope)) * (2 * 3.14159265 / SampleRate)
	c.low += float32(corner * c.band)
	high := in - c.low - float32((1-v.Resonance)*c.band)
	c.band += float32(corner * high)

	return float32(fmath.Lerp(c.low, high, v.Treble) * c.envelope * v.Gain)
}

// approach moves x one sample's way towards a goal.
func approach(x, goal, seconds float32) float32 {
	return x + (goal-x)/(1+float32(seconds*SampleRate))
}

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
