package cocos

import (
	"math"

	"github.com/mote4k/mote/psys/format/internal/designer"
	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/fx"
)

const (
	constant = -1 // an end size or radius that keeps the start
	grouped  = 2  // the position type of particles that move with their source

	ungrouped = "cocos2d-x does not read " + keyPosition + ", and leaves them behind unless the game calls setPositionType"
)

var mapping = lossy.Mapping[settings]{
	Prefix: "cocos", Space: fx.SpaceYUp,
	Fields: (*settings).fields, Effect: (*settings).effect, Take: (*settings).take,
}

func (s *settings) effect() *fx.Effect {
	c := s.Config
	c.Pool, c.Mode = float32(int(c.Pool)), float32(int(c.Mode))
	switch {
	case c.Rate > 0:
	case c.Life.Value > 0:
		c.Rate = c.Pool / c.Life.Value
	default:
		c.Rate = designer.Fill
	}
	facing := fx.Facing{Replace: true}
	switch {
	case s.flipped == -1 && s.radiusMode():
		c.Angle, c.Orbit = c.Angle.Negated(), c.Orbit.Negated()
	case s.flipped == -1: // The engine moves a particle against its velocity, on both axes.
		c.Speed, c.Radial, c.Tangential = c.Speed.Negated(), c.Radial.Negated(), c.Tangential.Negated()
		c.Gravity, facing.Offset = c.Gravity.Scale(-1), 180
	}

	m := c.Emitter()
	if c.Size.End.Value == constant {
		m.Look.Size.End = nil
	}
	if m.Orbit != nil && c.Radius.End.Value == constant {
		m.Orbit.Radius.End = nil
	}
	if m.Orbit == nil && s.faceLaunch != 0 {
		m.Look.Facing = &facing
	}
	if s.position == grouped {
		m.Anchor = fx.AnchorSource
	}
	s.blend(&m.Draw)
	e := &fx.Effect{Emitters: []fx.Emitter{m}}
	if s.yDown {
		e.Space = fx.SpaceYDown
	}
	return e
}

// take fills s with as much of d as a plist can say.
func (s *settings) take(d *lossy.Draft) {
	startSync, endSync := s.Take(d)
	s.StartColor.Unsync(d, startSync)
	s.EndColor.Unsync(d, endSync)
	s.flipped = 1
	s.takeRate(d)
	s.Size = endsOrConstant(d, &d.Look.Size, "look.size")
	start, end := d.AbsoluteEnds(&d.Look.Angle, "look.angle")
	s.Spin = designer.Ends{Start: designer.SpreadOf(start), End: designer.SpreadOf(end)}
	if f := d.Look.Facing; f != nil && !s.radiusMode() {
		if s.faceLaunch = 1; *lossy.Take(&d.Look.Facing) != (fx.Facing{Replace: true}) {
			d.Lose("look.facing", "the right side leads, and only at the launch")
		}
	}
	keepRadius := s.radiusMode() && isConstant(&d.Orbit.Radius)
	if s.radiusMode() {
		s.Radius = endsOrConstant(d, &d.Orbit.Radius, "orbit.radius")
	}
	if d.Anchor == fx.AnchorSource {
		s.position, d.Anchor = grouped, fx.AnchorWorld
		d.Lose("anchor", "particles move with their source in Cocos Creator; "+ungrouped)
	}
	s.takeBlend(d)
	if s.Finish(d); keepRadius {
		s.Radius.End.Value = constant
	}
}

// takeRate sizes the pool so that it gives the rate, which is how cocos2d sets one.
func (s *settings) takeRate(d *lossy.Draft) {
	switch {
	case s.Rate == designer.Fill && s.Life.Value <= 0:
		s.Rate = 0
		return
	case s.Rate == designer.Fill:
		s.Rate = 2 * fx.StepsPerSecond * s.Pool
	case s.Rate == 0:
		s.Pool = 0
		return
	case s.Life.Value > 0:
		pool := s.Pool
		if s.Pool = max(min(pool, float32(math.Round(float64(s.Rate*s.Life.Value)))), 1); s.Pool != pool && pool != fx.DefaultPool {
			d.Lose("pool", "%g became %g, since cocos2d emits %s in each life", pool, s.Pool, keyPool)
		}
		if nearlySameRate(s.Pool/s.Life.Value, s.Rate) {
			s.Rate = 0
			return
		}
	}
	d.Lose("emit", "the rate is kept as %s, which Cocos Creator reads; cocos2d-x emits %s per life instead", keyRate, keyPool)
}

func nearlySameRate(a, b float32) bool { return 0.98 < a/b && a/b < 1.02 }

func isConstant(t *fx.Track) bool {
	return t.Rate == (fx.Range{}) && (t.End == nil || t.Relative && *t.End == (fx.Range{}))
}

func endsOrConstant(d *lossy.Draft, t *fx.Track, path string) designer.Ends {
	if isConstant(t) {
		start, _, _ := d.Ends(t)
		return designer.Ends{Start: designer.SpreadOf(start), End: designer.Spread{Value: constant}}
	}
	start, end := d.AbsoluteEnds(t, path)
	ends := designer.Ends{Start: designer.SpreadOf(start), End: designer.SpreadOf(end)}
	if math.Abs(float64(ends.End.Value)) == 1 && (ends.End.Value < 0) == (path == "look.size") {
		ends.End.Value *= 1.0001 // a true end, not the sign for none
	}
	return ends
}
