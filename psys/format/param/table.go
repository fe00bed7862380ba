package param

import (
	"reflect"

	"github.com/mote4k/mote/psys/fx"
)

// A row describes one field of one of the model's types.
type row struct {
	Param
	name     string
	inherits bool
	isShort  bool
}

func plain(field, help string) row { return row{name: field, Param: Param{Help: help}} }

func number(field, unit string, low, high float32, help string) row {
	return row{name: field, Param: Param{Unit: unit, Min: low, Max: high, Help: help}}
}

// inherited describes a number with the unit, span and fresh value of the part that holds it.
func inherited(field, perUnit, help string) row {
	return row{name: field, inherits: true, Param: Param{Unit: perUnit, Help: help}}
}

func (r row) key(key string) row { r.Key = key; return r }
func (r row) role(role Role) row { r.Role = role; return r }
func (r row) main() row          { r.Main = true; return r }
func (r row) short() row         { r.isShort = true; return r }

// fresh sets what [Value.Add] adds.
func fresh[T any](r row, value T) row { r.fresh = reflect.ValueOf(value); return r }

// table describes every type in an effect. Its keys are version 1 of the TOML
// format, so a field that is renamed keeps its old key here.
var table = map[reflect.Type][]row{
	reflect.TypeFor[fx.Effect]():  effectRows,
	reflect.TypeFor[fx.View]():    viewRows,
	reflect.TypeFor[fx.Retro]():   retroRows,
	reflect.TypeFor[fx.Input]():   inputRows,
	reflect.TypeFor[fx.Extra]():   extraRows,
	reflect.TypeFor[fx.Emitter](): emitterRows,
	reflect.TypeFor[fx.Child]():   childRows,

	reflect.TypeFor[fx.Emit]():      emitRows,
	reflect.TypeFor[fx.Trail]():     trailRows,
	reflect.TypeFor[fx.Loop]():      loopRows,
	reflect.TypeFor[fx.Condition](): conditionRows,
	reflect.TypeFor[fx.Schedule]():  scheduleRows,
	reflect.TypeFor[fx.Phase]():     phaseRows,
	reflect.TypeFor[fx.Style]():     styleRows,
	reflect.TypeFor[fx.Pulse]():     pulseRows,

	reflect.TypeFor[fx.Place]():      placeRows,
	reflect.TypeFor[fx.Pattern]():    patternRows,
	reflect.TypeFor[fx.Launch]():     launchRows,
	reflect.TypeFor[fx.Cone]():       coneRows,
	reflect.TypeFor[fx.Forces]():     forcesRows,
	reflect.TypeFor[fx.Flurry]():     flurryRows,
	reflect.TypeFor[fx.Wind]():       windRows,
	reflect.TypeFor[fx.Air]():        airRows,
	reflect.TypeFor[fx.Field]():      fieldRows,
	reflect.TypeFor[fx.Vortex]():     vortexRows,
	reflect.TypeFor[fx.Turbulence](): turbulenceRows,
	reflect.TypeFor[fx.Orbit]():      orbitRows,
	reflect.TypeFor[fx.Collision]():  collisionRows,

	reflect.TypeFor[fx.Look]():       lookRows,
	reflect.TypeFor[fx.Track]():      trackRows,
	reflect.TypeFor[fx.Tint]():       tintRows,
	reflect.TypeFor[fx.ColorRange](): colorRangeRows,
	reflect.TypeFor[fx.Facing]():     facingRows,
	reflect.TypeFor[fx.Draw]():       drawRows,
	reflect.TypeFor[fx.Sprite]():     spriteRows,
	reflect.TypeFor[fx.Region]():     regionRows,
	reflect.TypeFor[fx.Sheet]():      sheetRows,
	reflect.TypeFor[fx.Mix]():        mixRows,
	reflect.TypeFor[fx.Depth]():      depthRows,
}
