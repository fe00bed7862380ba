package draw

import (
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

// A Camera looks at a target from a distance. Until it is turned it looks
// along Z, with X to the right and Y upward. The picture scales with the
// canvas's height, so one scene suits every size.
type Camera struct {
	Target   psys.Vec
	Distance float32 // 0 puts the camera at the target
	Lens     float32 // focal length in canvas heights; 0 means 1, a view 53° high

	turned, rolled   bool
	yaw, pitch, roll turn
}

type turn struct{ sin, cos float32 }

func (t *turn) apply(a, b float32) (float32, float32) {
	return float32(a*t.cos) + float32(b*t.sin), float32(b*t.cos) - float32(a*t.sin)
}

// Orbit carries the camera round its target: yaw degrees to the right of
// where it began, and pitch degrees above.
func (cam *Camera) Orbit(yaw, pitch float32) {
	cam.turned = true
	cam.yaw = turn{fmath.Sin(yaw), fmath.Cos(yaw)}
	cam.pitch = turn{fmath.Sin(pitch), fmath.Cos(pitch)}
}

// Roll tips the camera clockwise about its line of sight, to so many degrees
// from level. The picture turns the other way.
func (cam *Camera) Roll(degrees float32) {
	cam.rolled = true
	cam.roll = turn{fmath.Sin(degrees), fmath.Cos(degrees)}
}

// View returns p as the camera sees it: to the right, upward and ahead.
func (cam *Camera) View(p psys.Vec) psys.Vec {
	p = p.Sub(cam.Target)
	if cam.turned {
		p.X, p.Z = cam.yaw.apply(p.X, p.Z)
		p.Y, p.Z = cam.pitch.apply(p.Y, p.Z)
	}
	if cam.rolled {
		p.Y, p.X = cam.roll.apply(p.Y, p.X)
	}
	p.Z += cam.Distance
	return p
}

// Project returns where p appears on c, and how many pixels a unit of length
// covers there. Behind the camera the scale is 0 and the place is off the canvas.
func (cam *Camera) Project(c *Canvas, p psys.Vec) (x, y, scale float32) {
	p = cam.View(p)
	if !(p.Z > 0) {
		return -1, -1, 0
	}
	scale = float32(c.H) / p.Z
	if cam.Lens != 0 {
		scale *= cam.Lens
	}
	return float32(c.W>>1) + float32(p.X*scale), float32(c.H>>1) - float32(p.Y*scale), scale
}
