//go:build !motepack

package paint

import (
	"github.com/mote4k/mote/psys/cores"
	"github.com/mote4k/mote/psys/fx"
)

// The cores share out the parts of a batch.
const (
	partsPerBatch = 16
	stampsPerPart = 512
)

// A crew turns a pool of sprites or streaks into stamps, a batch at a time.
// Each hand is a painter whose output is one part of the batch.
type crew struct {
	pool  *fx.Pool
	first int // the particle that the batch begins with
	hands [partsPerBatch]struct {
		Painter
		_ [64]byte // keeps each core to its own cache lines
	}
}

// headStart draws as many of a pool's first particles as are worth sharing
// among the cores, and returns how many. The picture is the same for any number.
func (p *Painter) headStart(pool *fx.Pool) (done int) {
	if p.style.Shape != fx.ShapeSprite && p.style.Shape != fx.ShapeStreak {
		return 0
	}
	if p.crew == nil {
		p.crew = new(crew)
	}
	p.stamps = reserve(p.stamps, pool, partsPerBatch*stampsPerPart)
	for c := p.crew; ; p.flush() {
		parts := min((pool.Len()-done)/stampsPerPart, partsPerBatch)
		if parts < 2 || cores.Count() < 2 {
			return done
		}
		c.pool, c.first = pool, done
		for i := range parts {
			hand := &c.hands[i]
			hand.Painter = *p
			hand.stamps, hand.budget = p.stamps[i*stampsPerPart:i*stampsPerPart], 0
		}
		cores.Run(parts, c)
		for i := range parts {
			hand := &c.hands[i]
			if p.budget+hand.budget <= 0 {
				return done // the budget runs out somewhere in this part
			}
			p.stamps, p.budget, done = append(p.stamps, hand.stamps...), p.budget+hand.budget, done+stampsPerPart
		}
	}
}

// Part fills in one part of the batch.
func (c *crew) Part(i int) {
	hand := &c.hands[i]
	for j := c.first + i*stampsPerPart; j < c.first+(i+1)*stampsPerPart; j++ {
		c.pool.Read(j, &hand.particle)
		hand.shape(c.pool, j)
	}
}

// reserve returns an empty batch with room for a full pool, or for most.
func reserve[T any](batch []T, pool *fx.Pool, most int) []T {
	if size := min(max(pool.Emitter().Pool, fx.DefaultPool), most); cap(batch) < size {
		return make([]T, 0, size)
	}
	return batch[:0]
}
