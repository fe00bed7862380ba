package stage

import (
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// Is3D reports whether the effect is seen through a camera.
func (s *Stage) Is3D() bool { return s.Framing.Distance != 0 }

// Orbit carries the camera round by so many degrees, to the right and upward.
func (s *Stage) Orbit(yaw, pitch float32) {
	if f := &s.Framing; s.Is3D() {
		f.Yaw, f.Pitch = f.Yaw+yaw, fmath.Clamp(f.Pitch+pitch, -89, 89)
	}
}

// Zoom makes the picture so many times larger, within reason.
func (s *Stage) Zoom(factor float32) {
	const most = 256
	f := &s.Framing
	shrink := fmath.Clamp(f.Height/factor, s.fitted.Height/most, s.fitted.Height*most) / f.Height
	f.Width, f.Height, f.Distance = f.Width*shrink, f.Height*shrink, f.Distance*shrink
}

// Refit frames the effect afresh, as its inputs now stand. It plays on.
func (s *Stage) Refit() {
	fresh, _, _ := arrange(s.source, s.options, &s.Painter)
	s.Framing, s.fitted = fresh.Framing, fresh.Framing
	if g := s.Ground; g != nil && fresh.Ground != nil {
		g.Cell, g.Middle = fresh.Ground.Cell, fresh.Ground.Middle
	}
}

// PointAt takes the source off its circuit, and moves it to the pixel (x, y) of
// a picture of w × h. In 3D it stays as far from the camera as the origin is.
func (s *Stage) PointAt(x, y float32, w, h int) {
	view := s.View(w, h)
	origin := view.Locate(fx.Vec{})
	if origin.Scale == 0 {
		return
	}
	pos := fx.Vec{X: (x - origin.X) / origin.Scale, Y: (origin.Y - y) / origin.Scale}
	if view.Camera != nil {
		right, up := axes(view.Camera)
		pos = right.Scale(pos.X).Add(up.Scale(pos.Y))
	}
	if g := s.Ground; g != nil && g.Solid {
		pos.Y = max(pos.Y, min(g.Floor+float32(s.fitted.Height/256), 0))
	}
	s.Script.Circuit = nil
	s.Instance.MoveTo(paint.Upright(s.Effect.Space, pos))
}

// FireByHand sets the effect off, and ends the firings that the stage chose to
// make, unless they come so fast that they are the effect.
func (s *Stage) FireByHand() {
	if s.options.Refire == nil && s.Script.Refire > fx.StepsPerSecond/4 {
		s.Script.Refire = 0
	}
	s.Fire()
}

// Rescript undoes PointAt, FireByHand and Stop, for the next Start.
func (s *Stage) Rescript() { s.Script = s.script }

// MindsLiquid reports whether Flood would change what is born.
func (s *Stage) MindsLiquid() bool { return s.Ground != nil && anyEmitter(s.Effect, mindsLiquid) }

// Flood puts the source under water, or drains the water away. It does nothing
// where there is no ground.
func (s *Stage) Flood() {
	switch g := s.Ground; {
	case g == nil:
	case g.Water != nil:
		g.Water = nil
	default:
		g.Water, g.Solid, s.Instance.World = new(s.fitted.Height/4), true, g
	}
}
