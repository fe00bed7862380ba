//go:build motepack && !purego

package fx

func swirl(t table, first column)              { swirlCompact(t, first) }
func stage(out []uint8, ages, lives []float32) { stageCompact(out, ages, lives) }

// Only a pool of so many is worth the bytes of going by blocks.
const manyRows = 1 << 15

func (p *Pool) advance(reap bool) {
	if p.emitter.Pool < manyRows {
		p.advancePlain(reap)
		return
	}
	deaths := false
	for lo := 0; lo < p.count; lo += blockRows {
		hi := min(lo+blockRows, p.count)
		flyCompact(p.rows(lo, hi), p.steer(lo, hi))
		p.settle(lo, hi)
		deaths = deaths || anyDead(p.span(colAge, lo, hi), p.span(colLife, lo, hi))
	}
	if reap && deaths {
		p.reap()
	}
}

func anyDead(ages, lives []float32) bool {
	for i, age := range ages {
		if age >= lives[i] {
			return true
		}
	}
	return false
}
