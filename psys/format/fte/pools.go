package fte

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/psys/fx"
)

// mostParticles is the engine's limit, which all of an effect's pools share.
const mostParticles = 65536

// sizePools gives each emitter room for the particles that it is likely to
// keep alive. Where that is too much in all, the greediest are cut first.
func sizePools(emitters []fx.Emitter) {
	order := make([]int, len(emitters))
	for i := range order {
		order[i] = i
	}
	wants := peakCounts(emitters)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(wants[a], wants[b]) })
	left := mostParticles
	for done, i := range order {
		emitters[i].Pool = min(int(wants[i]), left/(len(order)-done))
		left -= emitters[i].Pool
	}
}

// peakCounts estimates the most particles that each emitter has alive.
func peakCounts(emitters []fx.Emitter) []float32 {
	const (
		least       = 64
		topSpeed    = 4000 // of a source that lays a trail, and the longest that it lays at once
		generations = 8    // effects that start each other in a loop are followed this far
	)
	wants := make([]float32, len(emitters))
	// Root emitters may be set off in every frame. calls holds the rest: the
	// bursts that each group gets in a second, or the trails that it is laying.
	calls := map[string]float32{}
	for range generations {
		next := map[string]float32{}
		for i := range emitters {
			e := &emitters[i]
			life, burst := e.Life.Max, ceil(max(e.Emit.Burst.Min, e.Emit.Burst.Max))
			alive := float32(max(e.Emit.Rate.Min, e.Emit.Rate.Max) * (life + dt))
			if t := e.Emit.Trail; t != nil && t.Spacing > 0 {
				alive += float32(topSpeed / t.Spacing * max(life, 1))
			}
			switch {
			case e.Group == "":
				alive += float32(burst * (1 + life/dt))
			case e.Emit.Trail != nil:
				alive = float32((alive + float32(burst*(1+life/dt))) * calls[e.Group])
			default:
				alive = float32(burst * max(life, 1) * calls[e.Group])
			}
			wants[i] = min(alive+least, mostParticles)
			for _, c := range e.Children {
				next[c.Group] += float32(wants[i] * frequency(c, life))
			}
		}
		calls = next
	}
	return wants
}

// frequency returns how many calls a particle with the given life makes in a second.
func frequency(c fx.Child, life float32) float32 {
	switch c.On {
	case fx.EventTrail:
		return 1
	case fx.EventTimer:
		return 1 / max(min(c.Every.Min, life), dt)
	}
	return 1 / life
}
