package gd

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/psys/format/internal/designer"
	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/fx"
)

// forever is the life of a particle that never dies.
const forever = -1

var mapping = lossy.Mapping[settings]{
	Prefix: "gd", Space: fx.SpaceYUp,
	Fields: (*settings).fields, Effect: (*settings).effect, Take: (*settings).take,
}

// anchors are the position types: free, relative and grouped.
var anchors = []fx.Anchor{fx.AnchorCamera, fx.AnchorWorld, fx.AnchorSource}

// sprites are those of the game whose look is known, and a stand-in for each.
var sprites = []struct {
	number  float32
	standIn string
}{
	{0, "square"}, {2, "disc"}, {3, "triangle"}, {25, "dot"}, {26, "flame"}, {28, "flare"}, {29, "puff"},
	{30, "drop"}, {33, "line"}, {158, "glow"}, {159, "glow"}, {160, "glow"}, {181, "puff"}, {183, "puff"},
}

func standIn(texture float32) string {
	for _, s := range sprites {
		if s.number == texture {
			return s.standIn
		}
	}
	return "dot"
}

// fullSync is the Sync of a colour whose channels share one random offset.
var fullSync = fx.RGB{R: 1, G: 1, B: 1}

// loops reports whether the game starts the effect again when it has run out.
func (s *settings) loops() bool { return s.Duration >= 0 && s.Life.Value != forever }

// period is the time from one start to the wait before the next.
func (s *settings) period() float32 {
	return max(s.Duration+s.Life.Value+s.Life.Variance, 1.0/fx.StepsPerSecond)
}

func (s *settings) effect() *fx.Effect {
	m := s.Emitter()
	if s.Life.Value == forever {
		m.Life = fx.Exactly(fx.Forever)
	}
	if s.loops() {
		m.Emit.Delay, m.Emit.Loop = s.respawn.Range(), &fx.Loop{Period: s.period(), Clear: true}
	}
	if i := int(s.position); 0 <= i && i < len(anchors) {
		m.Anchor = anchors[i]
	}
	if m.Orbit != nil {
		m.Orbit.Radius.Relative = s.relativeRadius != 0
	} else {
		m.Forces.Friction = s.friction.Range()
	}
	s.look(&m.Look)
	m.Draw.Sprite.StandIn = standIn(s.texture)
	if s.additive != 0 {
		// The game's art is premultiplied, and is then blended as if it were not.
		m.Draw.Blend, m.Draw.Sprite.Premultiply, m.Look.FadeColor = fx.BlendAdd, true, true
	} else if s.keepOrder != 0 {
		m.Draw.Order = fx.OrderOldestFirst
	}
	return &fx.Effect{Emitters: []fx.Emitter{m}}
}

func (s *settings) look(l *fx.Look) {
	l.FadeIn, l.FadeOut = s.fadeIn.Range(), s.fadeOut.Range()
	l.Size.Relative, l.Size.Friction = s.relativeSize != 0, s.sizeFriction.Range()
	l.Color.Start, l.Color.End = s.color(s.StartColor, s.syncStart), s.color(s.EndColor, s.syncEnd)
	l.WholeAngles, l.WrapAngle = true, true

	const topLeads = 90
	switch {
	case s.faceMotion != 0:
		l.Angle.End, l.Facing = nil, &fx.Facing{Offset: topLeads, Follow: 10}
		if s.Mode == designer.ModeRadius {
			l.Facing.Snap = 0.1
		}
		return
	case s.faceLaunch != 0:
		l.Facing = &fx.Facing{Offset: topLeads}
	}
	if l.Angle.End != nil {
		l.Angle.Relative, l.Angle.Friction = s.relativeSpin != 0, s.spinFriction.Range()
	}
}

func (s *settings) color(c designer.Color, sync float32) *fx.ColorRange {
	switch {
	case s.uniformColor != 0:
		c.R.Variance, c.G.Variance, c.B.Variance = 0, 0, 0
	case sync != 0:
		c.G.Variance, c.B.Variance = c.R.Variance, c.R.Variance
		synced := c.Range()
		synced.Sync = fullSync
		return synced
	}
	return c.Range()
}

// take fills s with as much of d as a string can say.
func (s *settings) take(d *lossy.Draft) {
	startSync, endSync := s.Take(d)
	s.syncStart, s.syncEnd = synced(d, &s.StartColor, startSync), synced(d, &s.EndColor, endSync)
	if d.Life.Min >= fx.Forever {
		s.Life = designer.Spread{Value: forever}
	}
	s.takeLoop(d)
	s.takeLook(d)
	if s.Mode == designer.ModeRadius {
		s.Radius, s.relativeRadius = ends(d, &d.Orbit.Radius)
	} else {
		s.friction = spread(&d.Forces.Friction)
	}
	s.position = float32(slices.Index(anchors, lossy.Take(&d.Anchor)))
	s.takeDraw(d)
	s.Finish(d)
}

func (s *settings) takeLoop(d *lossy.Draft) {
	if !s.loops() {
		return
	}
	s.respawn = spread(&d.Emit.Delay)
	switch loop := lossy.Take(&d.Emit.Loop); {
	case loop == nil:
		d.Lose("playing once", "the game repeats an effect that ends, unless its object waits for a trigger")
	case loop.Count != 0 || loop.Period != s.period():
		s.respawn.Value += lossy.Tidy(max(loop.Period-s.period(), 0))
		d.Lose("emit.loop", "the game repeats for ever, once the last particle has died")
	}
}

func (s *settings) takeLook(d *lossy.Draft) {
	l := &d.Look
	l.WholeAngles, l.WrapAngle = false, false
	s.fadeIn, s.fadeOut = spread(&l.FadeIn), spread(&l.FadeOut)
	s.sizeFriction, s.spinFriction = spread(&l.Size.Friction), spread(&l.Angle.Friction)
	s.Size, s.relativeSize = ends(d, &l.Size)
	s.Spin, s.relativeSpin = ends(d, &l.Angle)
	if f := lossy.Take(&l.Facing); f != nil {
		s.faceLaunch, s.faceMotion = flag(f.Follow == 0), flag(f.Follow != 0)
		if f.Replace {
			s.Spin.Start = designer.Spread{}
		}
		s.Spin.Start.Value += f.Offset - 90
		if s.relativeSpin == 0 {
			s.Spin.End.Value += f.Offset - 90
		}
		if f.Follow != 0 && f.Follow != 10 {
			d.Lose("look.facing.follow", "is always 10")
		}
	}
	if s.faceMotion != 0 || s.Spin == (designer.Ends{}) {
		s.relativeSpin = 0
	}
}

func (s *settings) takeDraw(d *lossy.Draft) {
	if d.Draw.Blend == fx.BlendAdd || d.Draw.Mix != nil && d.Draw.Mix.Dest == fx.FactorOne {
		s.additive, d.Draw.Blend = 1, fx.BlendOver
		d.Draw.Sprite.Premultiply, d.Look.FadeColor, d.Draw.Order = false, false, fx.OrderOldestFirst
	} else if d.Draw.Order != fx.OrderNewestFirst {
		s.keepOrder = flag(lossy.Take(&d.Draw.Order) == fx.OrderOldestFirst)
	}
	name := cmp.Or(d.Image.StandIn, "dot")
	for _, sprite := range sprites {
		if s.texture = sprite.number; sprite.standIn == name {
			return
		}
	}
	s.texture = 25
	d.Lose("draw.sprite", "the stand-in %q became a soft glow", name)
}

// synced returns the switch for a colour's channels to share one offset, which
// is all that they can share.
func synced(d *lossy.Draft, c *designer.Color, sync fx.RGB) float32 {
	if red := lossy.Tidy(c.R.Variance); sync == fullSync && lossy.Tidy(c.G.Variance) == red && lossy.Tidy(c.B.Variance) == red {
		return 1
	}
	c.Unsync(d, sync)
	return 0
}

func ends(d *lossy.Draft, t *fx.Track) (e designer.Ends, relative float32) {
	start, end, isRelative := d.Ends(t)
	return designer.Ends{Start: designer.SpreadOf(start), End: designer.SpreadOf(end)}, flag(isRelative)
}

func spread(r *fx.Range) designer.Spread { return designer.SpreadOf(lossy.Take(r)) }

func flag(on bool) float32 {
	if on {
		return 1
	}
	return 0
}
