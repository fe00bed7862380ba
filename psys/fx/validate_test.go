package fx

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestValidateNamesTheField(t *testing.T) {
	only := func(e Emitter) Effect { return Effect{Emitters: []Emitter{e}} }
	nan := float32(math.NaN())
	for want, e := range map[string]Effect{
		"Emitters: 257 emitters is over the limit of 256":                       {Emitters: make([]Emitter, 257)},
		"Emitters[0].Pool: 2000000000 particles is over the limit of 4194304":   only(Emitter{Pool: 2e9}),
		"Emitters[0].Pool: -1 is negative":                                      only(Emitter{Pool: -1}),
		"Emitters[0].Look.Size.End.Max: is not a number":                        only(Emitter{Look: Look{Size: Track{End: &Range{Max: nan}}}}),
		"Emitters[0].Forces.Gravity.Y: -1e+20 is below the limit of -1e+09":     only(Emitter{Forces: Forces{Gravity: Vec{Y: -1e20}}}),
		"Emitters[0].Emit.Skip: 2 is over the limit of 1":                       only(Emitter{Emit: Emit{Skip: 2}}),
		"Emitters[0].Draw.Blend: 9 is none of [over add darken]":                only(Emitter{Draw: Draw{Blend: 9}}),
		`Emitters[0].Children[0].Group: no emitter is in a group named "spark"`: only(Emitter{Children: []Child{{Group: "spark"}}}),
		`Emitters[0].Place.Input: there is no input named "x"`:                  only(Emitter{Place: Place{Input: "x"}}),
		"Emitters[0].Emit.Schedule.Phases: a schedule needs a phase":            only(Emitter{Emit: Emit{Schedule: &Schedule{}}}),
		"Emitters[0].Look.Alpha.Keys[1]: at 0 is listed after the one at 1":     only(Emitter{Look: Look{Alpha: Track{Keys: []Key{{At: 1}, {}}}}}),
		"Emitters[0].Look.Color.Palette: 1025 entries is over the limit of 1024": only(Emitter{
			Look: Look{Color: Tint{Palette: make([]RGB, 1025)}}}),
		"Emitters[0].Emit.Burst: 5000000 births in a step is over the limit of 4194304": only(burstOf(5e6, Emitter{})),
		"Emitters[1].Pool: 6000000 particles in all pools is over the limit of 4194304": {
			Emitters: []Emitter{{Pool: 3e6}, {Pool: 3e6}}},
		"Emitters[0].Children: 9000000 units of work in a step, from starting children, is over the limit of 8388608": only(Emitter{
			Pool: 3e6, Group: "a", Children: slices.Repeat([]Child{{Group: "a"}}, 3)}),
		"Prewarm: 600000000 particle-steps is over the limit of 67108864": {Prewarm: 10, Emitters: []Emitter{{Pool: 1e6}}},
		"Emitters[0].Pool: 32000000 units of work in a step, from fields or long lists of keys or conditions, is over the limit of 8388608": only(Emitter{
			Pool: 1e6, Look: Look{Size: Track{Keys: make([]Key, 1024)}}}),
		"Emitters[0].Children: 33000032 units of work in a step, from starting children, is over the limit of 8388608": only(Emitter{
			Pool: 1e6, Group: "a", Children: []Child{{Group: "a"}}, Emit: Emit{Schedule: &Schedule{Phases: make([]Phase, 1024)}}}),
		"Prewarm: 162000000 particle-steps is over the limit of 67108864": {Prewarm: 30, Emitters: []Emitter{{
			Pool: 1e4, Group: "a", Children: slices.Repeat([]Child{{Group: "a"}}, 8)}}},
		"Inputs[0].Name: 65 bytes is over the limit of 64":            {Inputs: []Input{{Name: strings.Repeat("a", 65)}}},
		`Inputs[1].Name: "a" is empty, or names an earlier input too`: {Inputs: []Input{{Name: "a"}, {Name: "a"}}},
	} {
		if err := e.Validate(); err == nil || err.Error() != want {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}
