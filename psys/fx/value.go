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

func (r *Range) draw(rand *psys.Rand) float32 { return fmath.Lerp(r.Min, r.Max, rand.Float()) }

// An RGB is a colour: 0 is none of a channel and 1 is all of it.
type RGB struct{ R, G, B float32 }
