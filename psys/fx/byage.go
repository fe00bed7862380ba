package fx

import (
	"cmp"
	"slices"
)

// EachByAge is like Each, but gives each emitter's particles oldest first.
// Unlike the rest of an instance, it allocates.
func (in *Instance) EachByAge(visit func(*Particle)) {
	for i := range in.pools {
		p := &in.pools[i]
		ages, rows := p.span(colAge, 0, p.count), make([]int, p.count)
		for row := range rows {
			rows[row] = row
		}
		slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(ages[b], ages[a]) })
		for _, row := range rows {
			p.read(row, &in.particle)
			visit(&in.particle)
		}
	}
}
