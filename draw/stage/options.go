package stage

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fx"
)

// Options are the user's choices. Whatever is nil, the stage chooses.
type Options struct {
	Seed         uint32
	Dir          *fx.Vec  // the aim
	To           *fx.Vec  // lay a trail from the origin to here
	Refire       *int     // steps from one firing to the next; 0 fires once
	Floor, Water *float32 // their heights
	Inputs       []Setting
	StandIns     bool         // are drawn in place of images
	Palette      draw.Palette // replaces the effect's own
	Dither       bool
}

// A Setting is a value for one of an effect's inputs.
type Setting struct {
	Name   string
	Value  float32
	Vector fx.Vec
}

// Bare returns a started player that does what the options say and no more:
// its source is at the origin, and there is a floor only if they or the effect
// give one. It is for stepping, not for drawing.
func Bare(effect *fx.Effect, o Options) *player.Player {
	p := bare(effect, o)
	p.Start(o.Seed)
	return p
}

// bare writes the options into a copy of the effect, so that they hold from its
// first step, and go with it into a packed file.
func bare(effect *fx.Effect, o Options) *player.Player {
	e := *effect
	e.View.Floor, e.View.Water = cmp.Or(o.Floor, e.View.Floor), cmp.Or(o.Water, e.View.Water)
	e.Inputs = slices.Clone(e.Inputs)
	if o.Dir != nil && *o.Dir != (fx.Vec{}) {
		e.Aim = *o.Dir
		for i := range e.Emitters {
			if input := findInput(&e, e.Emitters[i].Place.AimInput); input != nil && input.Vector != (fx.Vec{}) {
				input.Vector = e.Aim // or it would overrule the aim
			}
		}
	}
	for _, s := range o.Inputs {
		if input := findInput(&e, s.Name); input != nil {
			input.Value, input.Vector = s.Value, s.Vector
		}
	}
	if o.StandIns {
		e.Emitters = slices.Clone(e.Emitters)
		for i := range e.Emitters {
			e.Emitters[i].Draw.Sprite.Data = nil
		}
	}
	p := &player.Player{Effect: &e, Script: player.Script{Shot: o.To}, Ground: givenGround(&e)}
	if o.Refire != nil {
		p.Script.Refire = *o.Refire
	}
	return p
}

func findInput(e *fx.Effect, name string) *fx.Input {
	if i := slices.IndexFunc(e.Inputs, func(in fx.Input) bool { return in.Name == name }); i >= 0 {
		return &e.Inputs[i]
	}
	return nil
}

// givenGround returns the floor and water that an effect's view asks for, or nil.
func givenGround(e *fx.Effect) *player.Ground {
	if e.View.Floor == nil && e.View.Water == nil {
		return nil
	}
	return newGround(e, *cmp.Or(e.View.Floor, new(float32(-fx.MaxValue))))
}

func newGround(e *fx.Effect, floor float32) *player.Ground {
	return &player.Ground{
		Ground: fx.Ground{Up: e.Space.Up(), Floor: floor, Water: e.View.Water},
		Solid:  anyEmitter(e, meetsFloor) || e.View.Water != nil && anyEmitter(e, mindsLiquid),
	}
}

func anyEmitter(e *fx.Effect, test func(*fx.Emitter) bool) bool {
	for i := range e.Emitters {
		if test(&e.Emitters[i]) {
			return true
		}
	}
	return false
}

func meetsFloor(e *fx.Emitter) bool  { return e.Collision != nil || e.Place.Project != 0 }
func mindsLiquid(e *fx.Emitter) bool { return e.Emit.Medium != fx.MediumAny }
func stains(e *fx.Emitter) bool      { return e.Collision != nil && e.Collision.Stain != 0 }
