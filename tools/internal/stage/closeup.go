package stage

import "github.com/mote4k/mote/psys/fmath"

// closeUp returns what is near the middle of an effect whose sprites would be
// specks in a picture of all of it. That is at least half of what was seen.
func (f *findings) closeUp() *findings {
	const (
		widths     = 20  // how many lone sprites may span the picture
		spread     = 5   // how many times wider the picture may be than all its sprites in one blot
		worthwhile = 1.7 // the least gain for which to cut anything off
	)
	radius := f.level(0.5, func(s *sample) float32 { return s.radius })
	if radius == 0 { // points and lines look no larger from closer
		return f
	}
	var ink float32
	for _, l := range f.looks {
		ink = max(ink, l.ink)
	}
	middle := f.middle()
	away := func(s *sample) float32 {
		d := s.pos.Sub(middle)
		return max(fmath.Abs(d.X)/aspect, fmath.Abs(d.Y), fmath.Abs(d.Z)/aspect)
	}
	reach := max(widths*radius, spread*fmath.Sqrt(ink*radius), f.level(0.5, away))
	if f.level(1-strays, away) < worthwhile*reach {
		return f
	}

	near, next := &findings{span: f.span}, 0
	for _, l := range f.looks {
		first := len(near.samples)
		for _, s := range f.samples[next:l.end] {
			if away(&s) <= reach {
				s.weight /= float32(l.steps)
				near.samples = append(near.samples, s)
			}
		}
		near.record(l.step, l.steps, first)
		next = l.end
	}
	return near
}
