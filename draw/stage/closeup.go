package stage

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// mayCrop reports whether the picture may leave out a part of the effect.
func mayCrop(p *player.Player) bool {
	return p.Effect.View.Radius == 0 && p.Script.Shot == nil && p.Script.Circuit == nil && p.Script.Travel == nil
}

// closeUp returns what is near the middle of an effect whose sprites would be
// specks in a picture of all of it. That is at least half of what was seen.
func (f *findings) closeUp() *findings {
	const (
		widths     = 20  // how many lone sprites may span the picture
		spread     = 5   // how many times wider the picture may be than all its sprites in one blot
		worthwhile = 1.7 // the least gain for which to cut anything off
	)
	radius := f.quantile(0.5, func(s *sample) float32 { return s.radius })
	if radius == 0 { // points and lines look no larger from closer
		return f
	}
	var ink float32
	for _, l := range f.moments {
		ink = max(ink, l.ink)
	}
	middle := f.middle()
	away := func(s *sample) float32 { return s.away(middle) }
	reach := max(widths*radius, spread*fmath.Sqrt(ink*radius), f.quantile(0.5, away))
	if f.quantile(1-strayShare, away) < worthwhile*reach {
		return f
	}
	return f.within(reach, middle)
}

// away returns half the height of a picture of spot that has the sample at its edge.
func (s *sample) away(spot fx.Vec) float32 {
	d := s.pos.Sub(spot)
	return max(fmath.Abs(d.X)/aspect, fmath.Abs(d.Y), fmath.Abs(d.Z)/aspect)
}

// nearest returns the place closest to spot at which a particle was seen.
func (f *findings) nearest(spot fx.Vec) fx.Vec {
	return slices.MinFunc(f.samples, func(a, b sample) int { return cmp.Compare(a.away(spot), b.away(spot)) }).pos
}

// within returns what was seen no further than reach from a spot.
func (f *findings) within(reach float32, spot fx.Vec) *findings {
	near, next := &findings{lifespan: f.lifespan}, 0
	for _, l := range f.moments {
		first := len(near.samples)
		for _, s := range f.samples[next:l.end] {
			if s.away(spot) <= reach {
				s.weight /= float32(l.steps)
				near.samples = append(near.samples, s)
			}
		}
		near.record(l.step, l.steps, first)
		next = l.end
	}
	return near
}
