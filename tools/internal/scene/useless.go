package scene

import (
	"slices"

	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fx"
)

// uselessOptions explains each of the options that can make no difference to an effect.
func uselessOptions(o stage.Options, e *fx.Effect) (reasons []string) {
	if o.Dir != nil && !slices.ContainsFunc(e.Emitters, followsAim) {
		reasons = append(reasons, "--dir does nothing, as no part of this effect turns with the aim")
	}
	if o.To != nil && !slices.ContainsFunc(e.Emitters, laysTrail) {
		reasons = append(reasons, "--to lays nothing, as this effect has no burst, steady rate or trail")
	}
	return reasons
}

func followsAim(e fx.Emitter) bool {
	var none fx.Range
	return e.Launch.Speed != none || e.Launch.Along != none || e.Place.Along != none || e.Place.Pattern != nil
}

func laysTrail(e fx.Emitter) bool {
	emit := &e.Emit
	return e.Group == "" && (max(emit.Burst.Min, emit.Burst.Max, emit.Rate.Min, emit.Rate.Max) > 0 || emit.Trail != nil)
}
