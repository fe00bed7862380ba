package fx

import "github.com/mote4k/mote/psys/fmath"

// farthest is the distance at which a source's count of it starts again, before
// it grows too coarse for short moves.
const farthest = 1 << 16

// mostMisses ends a step's trails that find no surface, as no full pool ever would.
const mostMisses = 1 << 14

// travel adds the source's path to the distance behind it.
func (s *source) travel() {
	s.travelled += s.path.Length()
	if !(s.travelled < farthest) {
		s.travelled = 0
	}
	s.path = Vec{}
}

// lay gives birth along the source's path: to the particles that its length
// earns, and n more.
func (p *Pool) lay(t *Trail, s *source, n int) {
	distance, gap := bounded(s.path.Length()), t.Spacing
	at := *s
	if t.Separate {
		at.travelled, at.strand = 0, p.newStrand()
	}
	switch {
	case gap == 0 || distance == 0:
	case t.Even:
		gaps := max(roundUp(distance/gap), 1)
		gap = distance / float32(gaps)
		n += gaps + 1
	default:
		laid := fmath.Floor(bounded(at.travelled / gap))
		n += int(bounded((at.travelled+distance)/gap) - laid)
		at.travelled = float32(laid * gap)
	}
	dir := s.path.Normalize().Scale(-1)
	if distance != 0 {
		at.aim = dir
	}
	start, along := s.pos.Add(s.path), float32(0)
	if t.Jitter != 0 && at.travelled != 0 && !t.PinFirst { // the gap from an earlier step's last particle
		along = float32(t.Jitter * p.rand.Float())
	}
	for i := range min(n, p.size-p.count) {
		if p.emitter.Place.Project != 0 && p.misses > mostMisses {
			return
		}
		at.pos = start.Add(dir.Scale(along))
		at.travelled += gap
		at.pinned = t.PinFirst && i == 0 || t.PinLast && i == n-1
		p.spawn(&at, 1, true)
		along += gap + float32(t.Jitter*p.rand.Float())
	}
}

// oddStretch reports whether a distance lies in an odd one of the stretches of
// a length.
func oddStretch(distance, stretch float32) bool { return int(bounded(distance/orOne(stretch)))&1 == 1 }

// newStrand names a new ribbon. An instance's source counts from 0 up.
func (p *Pool) newStrand() float32 { return p.rand.Float() - 1 }
