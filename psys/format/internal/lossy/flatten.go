package lossy

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

// Main returns the emitter that best stands for e: the busiest of those that
// draw sprites by themselves, or failing that of those that draw at all.
func Main(e *fx.Effect) *fx.Emitter {
	for _, suits := range []func(fx.Emitter) bool{
		func(m fx.Emitter) bool { return m.Group == "" && m.Draw.Shape == fx.ShapeSprite },
		func(m fx.Emitter) bool { return m.Draw.Shape != fx.ShapeNone },
		func(fx.Emitter) bool { return true },
	} {
		var best *fx.Emitter
		for i := range e.Emitters {
			if m := &e.Emitters[i]; suits(*m) && (best == nil || liveCount(m) > liveCount(best)) {
				best = m
			}
		}
		if best != nil {
			return best
		}
	}
	return new(fx.Emitter)
}

// liveCount estimates how many of an emitter's particles live at once.
func liveCount(m *fx.Emitter) float32 {
	pool := float32(cmp.Or(m.Pool, fx.DefaultPool))
	if m.Emit.Fill {
		return pool
	}
	return min(pool, Mean(m.Emit.Burst)+float32(Mean(m.Emit.Rate)*cmp.Or(Mean(m.Life), 1)))
}

// flatten returns the draft of e in a 2D space.
func flatten(e *fx.Effect, space fx.Space) *Draft {
	main := Main(e)
	d := &Draft{Emitter: param.Clone(&fx.Effect{Emitters: []fx.Emitter{*main}}).Emitters[0]}
	for i := range e.Emitters {
		if other := &e.Emitters[i]; other != main {
			d.Lose(strings.TrimSuffix(fmt.Sprintf("emitter %d %q", i+1, other.Name), ` ""`), "the format holds only one")
		}
	}
	if e.Prewarm != 0 {
		d.Lose("prewarm", "the format has nothing like it")
	}
	if len(e.Inputs) > 0 {
		d.Lose("inputs", "the format has nothing like them")
	}
	sprite := &d.Draw.Sprite
	d.Image = fx.Sprite{Data: Take(&sprite.Data), File: Take(&sprite.File), StandIn: Take(&sprite.StandIn)}
	d.Name, d.Group, d.Emit.Lead = "", "", 0

	d.fillDefaults()
	d.foldKeys(&d.Look.Size, "look.size")
	d.foldKeys(&d.Look.Alpha, "look.alpha")
	d.foldColor()
	d.foldSchedule()
	d.foldShapes(cmp.Or(e.Aim, fx.Vec{Y: 1}))
	d.ScaleSize(cmp.Or(Take(&d.Draw.Scale), 1))

	from := e.Space
	if from == fx.SpaceZUp {
		d.project()
		from = fx.SpaceYUp
	}
	if from != space {
		d.mirror()
	}
	return d
}

func (d *Draft) fillDefaults() {
	white := fx.RGB{R: 1, G: 1, B: 1}
	d.Pool = cmp.Or(d.Pool, fx.DefaultPool)
	d.Life = cmp.Or(d.Life, fx.Exactly(1))
	d.Look.Size.Start = cmp.Or(d.Look.Size.Start, new(fx.Exactly(1)))
	d.Look.Alpha.Start = cmp.Or(d.Look.Alpha.Start, new(fx.Exactly(1)))
	if len(d.Look.Color.Palette) > 0 {
		white = fx.RGB{}
	}
	d.Look.Color.Start = cmp.Or(d.Look.Color.Start, &fx.ColorRange{Min: white, Max: white})
}

// foldKeys turns a track's keys into a straight line.
func (d *Draft) foldKeys(t *fx.Track, path string) {
	keys, curve := Take(&t.Keys), Take(&t.Curve)
	if len(keys) == 0 {
		return
	}
	if len(keys) > 2 || keys[0].At > 0 || keys[len(keys)-1].At < 1 || curve == fx.CurveStepped {
		d.Lose(path+".keys", "the curve became a straight line")
	}
	first, last := keys[0].Value, keys[len(keys)-1].Value
	if curve == fx.CurveAdded {
		t.Rate = add(t.Rate, fx.Exactly((last-first)/d.MeanLife()))
		return
	}
	// A curve that rises and falls would be left with nothing to show.
	if peak := slices.MaxFunc(keys, func(a, b fx.Key) int { return cmp.Compare(a.Value, b.Value) }); max(first, last) < peak.Value/2 {
		first = peak.Value
	}
	d.multiplyEnds(t, path, first, last)
}

func (d *Draft) multiplyEnds(t *fx.Track, path string, first, last float32) {
	if t.End == nil && t.Rate == (fx.Range{}) && (last == 0 || first == last) {
		// Neither case needs the end to follow the start by a factor.
		if t.Start = new(scale(*t.Start, first)); last == 0 {
			t.End = &fx.Range{}
		}
		return
	}
	start, end := d.AbsoluteEnds(t, path)
	t.Start, t.End = new(scale(start, first)), new(scale(end, last))
}

// foldColor turns the colour's palette and keys into its two ends.
func (d *Draft) foldColor() {
	c := &d.Look.Color
	if palette := Take(&c.Palette); len(palette) > 0 {
		d.Lose("look.color.palette", "became one colour")
		pick := asVec(palette[len(palette)/2])
		c.Start = &fx.ColorRange{Min: asRGB(asVec(c.Start.Min).Add(pick)), Max: asRGB(asVec(c.Start.Max).Add(pick))}
	}
	keys, curve := Take(&c.Keys), Take(&c.Curve)
	if len(keys) == 0 {
		return
	}
	if len(keys) > 2 || keys[0].At > 0 || keys[len(keys)-1].At < 1 || curve == fx.CurveStepped {
		d.Lose("look.color.keys", "only the first and last colours are kept")
	}
	first, last := keys[0].Color, keys[len(keys)-1].Color
	if curve == fx.CurveAdded {
		c.Rate = asRGB(asVec(c.Rate).Add(asVec(last).Sub(asVec(first)).Scale(1 / d.MeanLife())))
	} else {
		d.multiplyColor(first, last)
	}
}

func (d *Draft) multiplyColor(first, last fx.RGB) {
	times := func(c fx.ColorRange, k fx.RGB) *fx.ColorRange {
		c.Min, c.Max = asRGB(asVec(c.Min).Mul(asVec(k))), asRGB(asVec(c.Max).Mul(asVec(k)))
		return &c
	}
	start, end := d.ColorEnds()
	d.Look.Color.Start, d.Look.Color.End = times(start, first), times(end, last)
}

// foldSchedule holds the emitter in the busiest phase of its schedule.
func (d *Draft) foldSchedule() {
	schedule := Take(&d.Emit.Schedule)
	if schedule == nil || len(schedule.Phases) == 0 {
		return
	}
	d.Lose("emit.schedule", "only its busiest phase is kept, and never ends")
	phase := slices.MaxFunc(schedule.Phases, func(a, b fx.Phase) int { return cmp.Compare(a.Rate, b.Rate) })
	d.Emit.Rate = add(d.Emit.Rate, fx.Exactly(phase.Rate))
	if s := phase.Style; s != nil {
		d.Launch.Speed, d.Life = scale(d.Launch.Speed, s.Speed), scale(d.Life, s.Life)
		d.multiplyEnds(&d.Look.Size, "look.size", s.Size, s.EndSize)
		d.multiplyEnds(&d.Look.Alpha, "look.alpha", s.Alpha, s.EndAlpha)
		d.multiplyColor(s.Color, s.EndColor)
	}
}

// foldShapes turns every spread of places and velocities into a box.
func (d *Draft) foldShapes(aim fx.Vec) {
	const ballToBox = 0.775 // √(3/5): the box with the same variance
	launch, place := &d.Launch, &d.Place
	if ball := Take(&place.Ball); ball != (fx.Vec{}) {
		place.Box = place.Box.Add(ball.Scale(ballToBox))
		d.Lose("place.ball", "became a box")
	}
	if ball := Take(&launch.Ball); ball != (fx.Vec{}) {
		launch.Box = launch.Box.Add(ball.Scale(ballToBox))
		d.Lose("launch.ball", "became a box")
	}
	if p := Take(&place.Pattern); p != nil {
		place.Box, launch.Box = place.Box.Add(p.Size.Scale(ballToBox)), launch.Box.Add(p.Speed.Scale(ballToBox))
		d.Lose("place.pattern", "became a box")
	}
	launch.Velocity = launch.Velocity.Add(aim.Scale(d.Middle(&launch.Along, "launch.along")))
	if cone := Take(&launch.Cone); cone != nil {
		axis, speed := cmp.Or(cone.Axis, fx.Vec{Z: 1}), Mean(Take(&launch.Speed))
		speed /= max(hypot(cone.Size.X, cone.Size.Z), 1e-6)
		launch.Velocity = launch.Velocity.Add(axis.Scale(speed * cone.Size.Z / fmath.Sqrt(axis.Dot(axis))))
		launch.Box = launch.Box.Add(fx.Vec{X: 1, Y: 1, Z: 1}.Scale(speed * cone.Size.X * ballToBox))
		d.Lose("launch.cone", "became a flat spread")
	}
}

// eachMotion visits the parameters that place and move the particles. Their
// units and roles say how to project or mirror them, so none is listed here.
func (d *Draft) eachMotion(visit func(param.Value)) {
	own := &fx.Effect{Emitters: []fx.Emitter{d.Emitter}}
	for _, part := range []string{"place", "launch", "forces", "orbit"} {
		v, _ := param.Of(own).Find("emitter.0." + part)
		v.Walk(func(v param.Value) {
			if !v.Absent() {
				visit(v)
			}
		})
	}
	d.Emitter = own.Emitters[0]
}

// project views a 3D emitter from the side, at a scale that suits pixels.
func (d *Draft) project() {
	const pixels = 32 // that a particle is wide at its largest
	size := d.Look.Size
	start, end := d.AbsoluteEnds(&size, "look.size")
	k := Tidy(min(max(pixels/max(start.Max, end.Max, 1e-6), 1), 100))
	d.Lose("the third dimension", "the effect is seen from the side, with each unit %g pixels long", k)
	d.eachMotion(func(v param.Value) {
		if !strings.HasPrefix(v.Unit, "u") {
			return
		}
		switch length := v.Content().Addr().Interface().(type) {
		case *fx.Vec:
			*length = fx.Vec{X: length.X, Y: length.Z}.Scale(k)
		case *fx.Range:
			*length = scale(*length, k)
		case *float32:
			*length *= k
		}
	})
	d.ScaleSize(k)
}

// ScaleSize multiplies every particle's size by k.
func (d *Draft) ScaleSize(k float32) {
	t := &d.Look.Size
	t.Start, t.Rate = new(scale(*t.Start, k)), scale(t.Rate, k)
	if t.End != nil {
		t.End = new(scale(*t.End, k))
	}
}

// mirror turns the y axis round, and leaves the picture as it was.
func (d *Draft) mirror() {
	d.eachMotion(func(v param.Value) {
		switch value := v.Content().Addr().Interface().(type) {
		case *fx.Vec:
			if strings.HasPrefix(v.Unit, "u") && v.Min < 0 { // not a half width
				value.Y = -value.Y
			}
		case *fx.Range:
			if v.Role == param.Direction || v.Role == param.Turning {
				*value = fx.Range{Min: -value.Max, Max: -value.Min}
			}
		}
	})
}
