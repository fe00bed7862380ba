//go:build !motepack

package fx

import (
	"iter"
	"math/bits"

	"github.com/mote4k/mote/psys/cores"
)

const (
	partBlocks = 8               // that a core takes at a time
	sharedRows = 64 * blockRows  // a smaller pool is not worth waking another core for
	cachedRows = 256 * blockRows // an instance with more finds little in cache from its last step
)

// shortcuts make a pool faster, and change no result.
type shortcuts struct {
	birth   bool    // fillColumns sets all there is
	cold    bool    // the rows must come from main memory
	blocks  []block // nil for a pool too small to fill a vector
	waiting int     // in a step, the blocks from this one on have advanced out of turn
}

// A block lists the deaths of this step among blockRows rows.
type block struct {
	deaths [blockRows / 8]eight
	n      int
	spare  int // when cores share the work, its gaps are filled from below this row
}

// deadRows yields the rows that have died in block i, in order.
func (p *Pool) deadRows(i int) iter.Seq[int] {
	return func(yield func(int) bool) {
		b := &p.fast.blocks[i]
		for _, deaths := range b.deaths[:b.n] {
			for dead := uint8(deaths); dead != 0; dead &= dead - 1 {
				if !yield(i*blockRows + int(deaths>>8)*8 + bits.TrailingZeros8(dead)) {
					return
				}
			}
		}
	}
}

func needsSeed(e *Emitter) bool { return e.varies() || len(e.Children) != 0 }

func (p *Pool) seeded() bool { return p.extra.seed != 0 }

// relatives are the pools that events lead to, looked up once.
type relatives struct {
	next    *Pool   // in its group
	targets []*Pool // the first of each child's group
}

func (p *Pool) nextInGroup() *Pool     { return p.relatives.next }
func (p *Pool) target(child int) *Pool { return p.relatives.targets[child] }

func (p *Pool) findRelatives() {
	e := p.emitter
	if e.Group != "" {
		p.relatives.next = p.in.findGroup(e.Group, p.index+1)
	}
	for _, child := range e.Children {
		p.relatives.targets = append(p.relatives.targets, p.in.findGroup(child.Group, 0))
	}
}

func (p *Pool) findShortcuts() {
	p.findRelatives()
	e, x := p.emitter, &p.extra
	if p.size >= 8 {
		p.fast.blocks = make([]block, blocksOf(p.size))
	}
	p.fast.birth = *x == extraColumns{seed: x.seed, swirl: x.swirl, friction: x.friction, carried: x.carried} &&
		e.Place == Place{Offset: e.Place.Offset, Box: e.Place.Box} &&
		e.Launch == Launch{Velocity: e.Launch.Velocity, Box: e.Launch.Box} &&
		len(e.Look.Color.Stripes) == 0
}

func blocksOf(rows int) int { return (rows + blockRows - 1) / blockRows }

// advance does what advancePlain does, a block at a time.
func (p *Pool) advance(reap bool) {
	if p.fast.blocks == nil {
		p.advancePlain(reap)
		return
	}
	blocks := blocksOf(p.count)
	p.fast.waiting = blocks
	p.fast.cold = blocks > partBlocks && p.in.Live() >= cachedRows
	if p.count >= sharedRows && cores.Count() > 1 {
		p.advanceShared(reap)
		return
	}
	if !p.fast.cold && p.in.steps&1 == 1 {
		// Going to and fro, each step starts on the rows that the last left in cache.
		p.advanceDownTo(0)
	}
	ordered := p.ordered()
	for i := range blocks {
		if i < p.fast.waiting {
			p.advanceBlock(i)
		}
		if reap && !ordered {
			p.fillGaps(i)
		}
	}
	if reap && ordered {
		p.count = p.closeGaps(colPos, p.width)
	}
}

// advanceDownTo advances the waiting blocks from the last down to the given one.
func (p *Pool) advanceDownTo(i int) {
	for p.fast.waiting > i {
		p.fast.waiting--
		p.advanceBlock(p.fast.waiting)
	}
}

func (p *Pool) advanceBlock(i int) {
	b, lo, hi := &p.fast.blocks[i], i*blockRows, min((i+1)*blockRows, p.moved)
	b.n = fly(p.rows(lo, hi), p.steer(lo, hi), p.fast.cold, b.deaths[:])
	p.settle(lo, hi)
}

// fillGaps moves the last living rows into the places of a block's dead, while
// those are in cache.
func (p *Pool) fillGaps(i int) {
	for row := range p.deadRows(i) {
		for p.count > row {
			p.count--
			p.advanceDownTo(max(p.count/blockRows, i+1))
			if !p.dead(p.count) {
				p.copyRow(row, p.count)
				break
			}
		}
	}
}

// closeGaps moves each run of living rows down onto the end of the one before,
// in the columns from lo up to hi, and returns the number of those rows.
func (p *Pool) closeGaps(lo, hi column) (live int) {
	run := 0
	keep := func(end int) {
		for c := lo; c < hi && live != run && run != end; c++ {
			copy(p.span(c, live, end), p.span(c, run, end))
		}
		live, run = live+end-run, end+1
	}
	for i := range blocksOf(p.moved) {
		for row := range p.deadRows(i) {
			keep(row)
		}
	}
	keep(p.moved)
	return live
}

func (p *Pool) scatter(b *batch, c column, key uint32, low, width float32) {
	scatter(p.span(c, b.first, b.first+b.count), key, low, width)
}

func (p *Pool) damp(lo, hi int, more, gain Vec) {
	friction := p.span(p.extra.friction, lo, hi)
	damp(p.span(colVel, lo, hi), friction, more.X, gain.X)
	damp(p.span(colVel+1, lo, hi), friction, more.Y, gain.Y)
	damp(p.span(colVel+2, lo, hi), friction, more.Z, gain.Z)
}

// copyRow copies a row over itself or an earlier one.
func (p *Pool) copyRow(to, from int) {
	source := p.data[from:]
	target, stride := p.data[to:][:len(source)], uint(p.stride)
	for i := uint(0); i < uint(len(source)); i += stride {
		target[i] = source[i]
	}
}
