package fx

import (
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

// StepsPerSecond is the rate at which time moves.
const StepsPerSecond = 60

// dt is the length of a step in seconds.
const dt float32 = 1.0 / StepsPerSecond

// A Vec is a point or a direction.
type Vec = psys.Vec

// A Range is a number drawn evenly from Min to Max, which may be in either order.
type Range struct{ Min, Max float32 }

// Exactly returns the range that holds only x.
func Exactly(x float32) Range { return Range{x, x} }

// Around returns the range from x-spread to x+spread.
func Around(x, spread float32) Range { return Range{x - spread, x + spread} }

func (r Range) draw(rand *psys.Rand) float32 { return fmath.Lerp(r.Min, r.Max, rand.Float()) }

// An RGB is a colour: 0 is none of a channel and 1 is all of it.
type RGB struct{ R, G, B float32 }

func (c RGB) plus(d RGB, times float32) RGB {
	return RGB{c.R + float32(d.R*times), c.G + float32(d.G*times), c.B + float32(d.B*times)}
}

func (c RGB) times(d RGB) RGB { return RGB{float32(c.R * d.R), float32(c.G * d.G), float32(c.B * d.B)} }

func (c RGB) mix(d RGB, t float32) RGB {
	return RGB{fmath.Lerp(c.R, d.R, t), fmath.Lerp(c.G, d.G, t), fmath.Lerp(c.B, d.B, t)}
}

func (c RGB) clamped() RGB {
	return RGB{fmath.Clamp(c.R, 0, 1), fmath.Clamp(c.G, 0, 1), fmath.Clamp(c.B, 0, 1)}
}

// inSteps returns a time in steps.
func inSteps(seconds float32) float32 { return float32(seconds * StepsPerSecond) }

// roundUp returns the number of particles in a burst of n.
func roundUp(n float32) int { return -int(fmath.Floor(-bounded(n))) }

// orOne returns x, or 1 for a factor that was left at zero.
func orOne(x float32) float32 {
	if x == 0 {
		return 1
	}
	return x
}
