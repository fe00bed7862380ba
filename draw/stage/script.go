package stage

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// script returns what to do with an effect's source, as far as its data says.
func script(e *fx.Effect, o Options) player.Script {
	s := player.Script{Shot: o.To, Refire: Steps(e.View.Refire)}
	trails := anyEmitter(e, func(em *fx.Emitter) bool { return em.Group == "" && em.Emit.Trail != nil })
	switch reach := reach(e); {
	case s.Shot != nil:
	case e.View.Source == fx.SourceShot:
		s.Shot = new(*cmp.Or(e.View.To, &fx.Vec{X: 2 * reach}))
	case e.View.Source == fx.SourceMoving, trails && e.View.Travel == fx.Vec{}:
		s.Circuit, s.Travel = sourcePath(e, reach)
	}
	if e.View.Travel != (fx.Vec{}) {
		s.Travel = &player.Travel{Velocity: e.View.Travel, Input: e.View.TravelInput}
	}
	// A burst that sets its own pace is meant to be held down.
	gated := anyEmitter(e, func(em *fx.Emitter) bool { return em.Group == "" && em.Emit.Cooldown != 0 })
	if s.Refire == 0 && s.Shot == nil && gated && !e.Endless() {
		s.Refire = 1
	}
	if o.Refire != nil {
		s.Refire = *o.Refire
	}
	return s
}

// reach returns how far to carry a source, in the effect's own units.
func reach(e *fx.Effect) float32 {
	if e.View.Radius > 0 {
		return e.View.Radius * 0.8
	}
	// This suits pixels and most games' units, unless a trail's gaps say otherwise.
	const usual, fewestGaps, mostGaps = 128, 4, 400
	var widestGap float32
	for _, em := range e.Emitters {
		if em.Group == "" && em.Emit.Trail != nil {
			widestGap = max(widestGap, em.Emit.Trail.Spacing)
		}
	}
	if widestGap > 0 {
		return fmath.Clamp(usual, min(fewestGaps*widestGap, 4*usual), mostGaps*widestGap)
	}
	return usual
}

// sourcePath returns a way to move a source. In 2D it is a figure of eight. In 3D
// it is a circle if the view is given; otherwise the source weaves ahead and the
// camera goes with it, so that even a short trail fills the picture.
func sourcePath(e *fx.Effect, reach float32) (*player.Circuit, *player.Travel) {
	const lap = 3 * fx.StepsPerSecond
	switch {
	case e.Space != fx.SpaceZUp:
		return &player.Circuit{Steps: lap, Along: fx.Vec{X: 1.6 * reach}, Weave: e.Space.Up().Scale(0.6 * reach)}, nil
	case e.View.Radius > 0:
		return &player.Circuit{Steps: lap, Along: fx.Vec{X: reach}, Across: fx.Vec{Y: reach, Z: reach / 8}}, nil
	}
	// A trail that lasts is laid slowly, or it would be too long to see.
	speed := 2.5 * reach / fmath.Clamp(float32(lifespan(e))/fx.StepsPerSecond/1.5, 1, 3)
	return &player.Circuit{Steps: lap / 2, Along: fx.Vec{Y: speed / 12}, Across: fx.Vec{Z: speed / 24}},
		&player.Travel{Velocity: fx.Vec{X: speed}}
}

// makeVisible looks for conditions in which an effect that showed nothing shows
// something: fired again and again, under water, or, if the user has set no
// input, with another value of one. It leaves p in them, or as it was.
func makeVisible(p *player.Player, o Options, asleep *findings) *findings {
	e := p.Effect
	if o.Refire == nil && p.Script.Refire == 0 && anyEmitter(e, func(em *fx.Emitter) bool { return em.Emit.Skip > 0 }) {
		p.Script.Refire = fx.StepsPerSecond / 4
		if seen := survey(p, o.Seed); !seen.empty() {
			return seen
		}
		p.Script.Refire = 0
	}
	if e.View.Water == nil && anyEmitter(e, mindsLiquid) {
		e.View.Water = new(reach(e) / 4)
		p.Ground = givenGround(e)
		if seen := survey(p, o.Seed); !seen.empty() {
			return seen
		}
		e.View.Water = nil
		p.Ground = givenGround(e)
	}
	const mostInputs = 16
	for i := range e.Inputs[:min(len(e.Inputs), mostInputs)] {
		input := &e.Inputs[i]
		if len(o.Inputs) > 0 || input.Kind == fx.InputKindVector || input.Rate != 0 {
			continue
		}
		old := input.Value
		for _, input.Value = range slices.DeleteFunc(valuesToTry(input), func(v float32) bool { return v == old }) {
			if seen := survey(p, o.Seed); !seen.empty() {
				return seen
			}
		}
		input.Value = old
	}
	return &findings{firstAlive: asleep.firstAlive}
}

func valuesToTry(input *fx.Input) (values []float32) {
	if input.Kind == fx.InputKindSwitch {
		return []float32{1}
	}
	for _, share := range []float32{0.375, 0.75, 0.125, 0.875} {
		values = append(values, input.Limits.Min+float32(share*(input.Limits.Max-input.Limits.Min)))
	}
	return values
}
