package shape

import (
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

// Gather sets p's velocity so that its next step covers a part of the way
// home: a pull of 0.1 is gentle, and 1 is there at once.
func Gather(p *psys.Particle, home psys.Vec, pull float32) { p.Vel = home.Sub(p.Pos).Scale(pull) }

// Burst pushes p away from the origin, the harder the further out it is, so
// that a shape swells as it flies apart. Call it once for a bang, or with a
// small force in every step.
func Burst(p *psys.Particle, force float32) { p.Vel = p.Vel.Add(p.Pos.Scale(force)) }

// Swirl returns the wind at a place: eddies about 200 units across, with
// smaller ones inside, and at most 2 along each axis. Like real air it
// neither piles particles up nor thins them out, so it draws them into smoke.
// The eddies drift as phase grows, and repeat after 360.
func Swirl(at psys.Vec, phase float32) (wind psys.Vec) {
	// Each round adds a wave that blows along one axis and varies along the
	// other two, then moves on to the next axis and to a shorter wave.
	for range 6 {
		wind = psys.Vec{X: wind.Y, Y: wind.Z, Z: wind.X + fmath.Sin(at.Y+at.Z+phase)}
		at = psys.Vec{X: at.Y, Y: at.Z, Z: at.X}.Scale(-1.375)
	}
	return wind
}

// Scroll is the sine scroller: it slides a point to the left by some distance,
// over a wave of the given height whose crests are 4 units apart.
func Scroll(p psys.Vec, left, height float32) psys.Vec {
	p.X -= left
	p.Y += float32(height * fmath.Sin(90*p.X))
	return p
}
