package mix

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const (
	modelSize = 2  // bytes in the file
	maxModels = 55 // what the unpacker reaches with a one-byte displacement
	maxLevel  = 10
	// maxLookups bounds bits times models, and so the unpacker's time and memory.
	maxLookups = 3 * 8 * MaxSize
)

// A searcher improves a recipe by small changes, and keeps those that pay.
type searcher struct {
	recipe
	tally *tally
	sums  []vote  // of all models
	votes []vote  // of the one being tried
	old   []vote  // of the one being changed
	size  float64 // of the coded data and the model list
}

func newSearcher(data []byte, start recipe) *searcher {
	n := 8 * len(data)
	s := &searcher{recipe: start, tally: newTally(data, start.parses), sums: make([]vote, n), votes: make([]vote, n)}
	s.models = slices.Clone(s.models)
	for !s.allows(s.models) {
		s.models = slices.Delete(s.models, len(s.models)-1, len(s.models))
		if len(s.models) <= 3 {
			for i := range s.models {
				s.models[i].level = i
			}
		}
	}
	s.recount()
	return s
}

// search returns the best recipe for data that it finds. It counts its steps
// and not the time, so the result is always the same.
func search(ctx context.Context, data []byte, effort int, progress func(float64)) (recipe, error) {
	const (
		stepsPerEffort = 1200
		bytesPerEffort = 8 << 20 // steps times length, so that long data takes no longer
		tuneEvery      = 200
		parserPaysFrom = 3700 // bytes of coded data
	)
	s := newSearcher(data, standard)
	if s.size >= parserPaysFrom {
		s = newSearcher(data, parsing)
	}
	s.old = make([]vote, len(s.votes))
	random := rand.New(rand.NewPCG(1, 1))
	steps := min(stepsPerEffort, bytesPerEffort/len(data))
	steps = max(effort*steps, steps/8)
	for step := range steps {
		if err := ctx.Err(); err != nil {
			return recipe{}, err
		}
		i := random.IntN(len(s.models))
		switch step % 3 {
		case 0:
			s.tryAdding(randomView(random))
		case 1:
			s.tryAdding(s.models[i].mutated(random))
		case 2:
			s.tryChanging(i, s.models[i].mutated(random))
		}
		if (steps-step)%tuneEvery == 1 {
			s.tune()
			progress(float64(step+1) / float64(steps))
		}
	}
	return s.recipe, nil
}

// masks lists ways to see a byte that suit x86 code: whole, or by its fields.
var masks = []uint8{0xff, 0xff, 0xff, 0xc7, 0xc7, 0xf8, 0xf0, 0xc0, 0x3f, 0x07}

func randomView(random *rand.Rand) view {
	picks := random.Uint32() & (random.Uint32() | 0x71) & 0x7f // near bytes tell more, as does the place
	return view{uint8(picks), masks[random.IntN(len(masks))]}
}

func (v view) mutated(random *rand.Rand) view {
	switch random.IntN(4) {
	case 0:
		v.mask = masks[random.IntN(len(masks))]
	case 1:
		v.mask ^= 1 << random.IntN(8)
	default:
		v.picks ^= 1 << random.IntN(reach)
	}
	return v
}

// allows reports whether the unpacker can run these models.
func (s *searcher) allows(models []model) bool {
	var levels uint
	weights := 0
	for i, m := range models {
		if m.level < 0 || m.level > maxLevel || slices.ContainsFunc(models[:i], func(o model) bool { return o.view == m.view }) {
			return false
		}
		levels |= 1 << m.level
		weights += 1 << m.level
	}
	levels >>= bits.TrailingZeros(levels)
	gapless := levels&(levels+1) == 0
	mostVotes := int64(weights) * int64(len(s.tally.data)) * int64(s.trust+1)
	return gapless && mostVotes < 1<<30 && len(models) > 0 && len(models) <= maxModels && len(models)*len(s.sums) <= maxLookups
}

func (s *searcher) recount() {
	clear(s.sums)
	for _, m := range s.models {
		s.tally.count(s.votes, m.view, s.rule)
		add(s.sums, s.votes, 1<<m.level)
	}
	s.size = s.sizeWith(s.models, 0)
}

// sizeWith returns the size for models, whose sums are s.sums plus weight times s.votes.
func (s *searcher) sizeWith(models []model, weight int32) float64 {
	return codedSize(s.sums, s.votes, weight, s.prior) + float64(modelSize*len(models))
}

// try adopts models, as sizeWith takes them, if that makes the file smaller.
func (s *searcher) try(models []model, weight int32) bool {
	if !s.allows(models) {
		return false
	}
	size := s.sizeWith(models, weight)
	if size >= s.size {
		return false
	}
	add(s.sums, s.votes, weight)
	s.models, s.size = models, size
	return true
}

func (s *searcher) tryAdding(v view) {
	s.tally.count(s.votes, v, s.rule)
	// The more that a context holds, the more it means when it comes again.
	likely := 1 + bits.OnesCount8(v.picks)*bits.OnesCount8(v.mask)/8
	for _, level := range []int{likely, likely - 1} {
		if s.try(append(slices.Clone(s.models), model{v, level}), 1<<level) {
			return
		}
	}
}

func (s *searcher) tryChanging(i int, v view) {
	was := s.models[i]
	s.tally.count(s.old, was.view, s.rule)
	add(s.sums, s.old, -1<<was.level)
	s.tally.count(s.votes, v, s.rule)
	for _, level := range []int{was.level, was.level + 1, max(was.level-1, 0)} {
		if s.try(s.replaced(i, model{v, level}), 1<<level) {
			return
		}
	}
	add(s.sums, s.old, 1<<was.level)
}

func (s *searcher) replaced(i int, with ...model) []model {
	return slices.Concat(s.models[:i], with, s.models[i+1:])
}

// tune drops or reweighs each model, and nudges the numbers that all share.
func (s *searcher) tune() {
	for i := len(s.models) - 1; i >= 0; i-- {
		m := s.models[i]
		weight := int32(1) << m.level
		s.tally.count(s.votes, m.view, s.rule)
		_ = s.try(s.replaced(i), -weight) ||
			s.try(s.replaced(i, model{m.view, m.level + 1}), weight) ||
			s.try(s.replaced(i, model{m.view, m.level - 1}), -weight/2)
	}
	for _, change := range []int32{8, -8, 4, -4, 2, -2} {
		s.prior += change
		if s.prior < 2 || s.prior > 127 || !s.try(s.models, 0) {
			s.prior -= change
		}
	}
	best, size := s.rule, s.size
	for _, r := range []rule{{best.trust + 1, best.forget}, {best.trust - 1, best.forget}, {best.trust, best.forget + 1}, {best.trust, best.forget - 1}} {
		if s.rule = r; r.trust < 1 || r.forget < 1 || r.forget > 8 || !s.allows(s.models) {
			continue
		}
		if s.recount(); s.size < size {
			best, size = r, s.size
		}
	}
	s.rule = best
	s.recount()
}
