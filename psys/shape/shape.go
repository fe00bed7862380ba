// Package shape gives particles places to go, and ways to come and leave.
//
// A shape is a function that returns one of its points: [Ring], [Sphere],
// [Word], or a [Coil] for much else. Give each particle such a point as its
// home, [Gather] it there in every step, and let it go with [Burst] or [Swirl].
// The shapes lie about the origin with Y upward, as a camera sees them.
package shape

import (
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

// Ring returns a random point on the circle of radius 1 that faces the camera.
func Ring(r *psys.Rand) psys.Vec {
	angle := 180 * r.Signed()
	return psys.Vec{X: fmath.Cos(angle), Y: fmath.Sin(angle)}
}

// Sphere returns a random point on the sphere of radius 1, all as likely.
func Sphere(r *psys.Rand) psys.Vec {
	z := r.Signed()
	p := Ring(r).Scale(fmath.Sqrt(1 - float32(z*z)))
	p.Z = z
	return p
}

// A Coil is a closed thread, wound on a doughnut that lies flat. A few
// numbers make many shapes:
//
//	Coil{Radius: 1, Around: 1}                                          // a ring
//	Coil{Width: 1, Height: 1, Around: 40, Through: 1}                   // a globe
//	Coil{Width: 1, Around: 1, Through: 4}                               // a flower
//	Coil{Radius: 1, Height: 9, Around: 40, Through: 1}                  // a tunnel
//	Coil{Radius: 2, Width: 1, Height: 1, Around: 2, Through: 3}         // a knot
type Coil struct {
	Radius        float32 // from the origin to the middle of the dough
	Width, Height float32 // from the middle of the dough outward, and upward
	Around        float32 // how often the thread goes round the hole
	Through       float32 // how often it goes through the hole
}

// At returns the point at t along the thread, from 0 to 1, with the whole
// coil turned by some degrees about the Y axis.
func (c *Coil) At(t, turn float32) psys.Vec {
	around, through := float32(360*t*c.Around)+turn, 360*t*c.Through
	r := c.Radius + float32(c.Width*fmath.Cos(through))
	return psys.Vec{X: fmath.Cos(around), Y: fmath.Sin(through), Z: fmath.Sin(around)}.Mul(psys.Vec{X: r, Y: c.Height, Z: r})
}
