package synth

import "github.com/mote4k/mote/psys/fmath"

// The range of hearing, in hertz.
const lowest, highest = 20, 20000

// A filter is a state-variable filter: two integrators in a loop.
//
// Worked out one after the other they take few bytes, but run away at a high
// corner. A voice that gets there goes over for good to solving for both at
// once, which is stable everywhere. A song that follows tracks starts out so.
type filter struct {
	low, band float32
	solved    bool
}

// sample returns the filter's next sample, with the voice's envelope at some height.
func (f *filter) sample(v *Voice, in, envelope float32, moving bool) float32 {
	hertz := v.Cutoff + float32(v.Sweep*envelope)
	corner, damping := float32(hertz*(2*3.14159265/SampleRate)), 1-v.Resonance
	if !moving && !v.mild() && !f.stable(corner, damping) {
		f.solved = true
	}

	var low, high float32
	switch {
	case moving || f.solved:
		low, high = f.solve(in, hertz, damping)
	case v.unfiltered():
		return in
	default:
		f.low += float32(corner * f.band)
		low, high = f.low, in-f.low-float32(damping*f.band)
		f.band += float32(corner * high)
	}
	return fmath.Lerp(low, high, within(v.Treble, -ample, ample))
}

// stable reports whether the integrators can go on one after the other. They
// run away once the product reaches 4, or if fast notes pump a ringing filter.
func (f *filter) stable(corner, damping float32) bool {
	return corner >= 0 && damping > 0 && corner*(corner+damping+damping) < 3.9 && fmath.Abs(f.band) < ample*ample
}

// solve takes one step by the trapezoidal rule.
func (f *filter) solve(in, hertz, damping float32) (low, high float32) {
	angle := float32(fmath.Clamp(hertz, lowest, highest) * (180. / SampleRate))
	gain := fmath.Sin(angle) / fmath.Cos(angle)
	feedback := gain + fmath.Clamp(damping, 1./32, ample)

	high = (in - f.low - float32(feedback*f.band)) / (1 + float32(feedback*gain))
	band := f.band + float32(gain*high)
	low = f.low + float32(gain*band)
	f.low, f.band = low+float32(gain*band), band+float32(gain*high)
	return low, high
}

// mild reports whether the filter is sure to stay stable. The packer can
// tell that from a song's numbers, and then leaves solve out.
func (v *Voice) mild() bool {
	top := v.Cutoff + v.Sweep
	return v.Cutoff >= 0 && v.Cutoff <= 8000 && top >= 0 && top <= 8000 && v.Resonance >= 0 && v.Resonance <= 0.99
}

func (v *Voice) unfiltered() bool { return v.Cutoff == 0 && v.Sweep == 0 && v.Treble == 0 }
