package export

import (
	"cmp"
	"math"
	"slices"
)

type rgb [3]uint8

// A quantizer fits a palette to the colours that it has counted. It sorts them
// into cells of 7 bits a channel, so its memory is fixed.
type quantizer struct {
	cellOf  []int32 // 1 + a place in cells, or 0
	cells   []cell
	palette []rgb
}

type cell struct {
	pixels  int64
	sum     [3]int64
	nearest int16 // in the palette, or -1 until asked for
}

func newQuantizer() *quantizer { return &quantizer{cellOf: make([]int32, 1<<21)} }

func (q *quantizer) cell(c rgb) *cell {
	place := &q.cellOf[int(c[0]>>1)<<14|int(c[1]>>1)<<7|int(c[2]>>1)]
	if *place == 0 {
		q.cells = append(q.cells, cell{nearest: -1})
		*place = int32(len(q.cells))
	}
	return &q.cells[*place-1]
}

func (q *quantizer) count(c rgb) {
	cell := q.cell(c)
	cell.pixels++
	for i, v := range c {
		cell.sum[i] += int64(v)
	}
}

// nearest returns the place in the fitted palette that best stands for c.
func (q *quantizer) nearest(c rgb) uint8 {
	cell := q.cell(c)
	if cell.nearest < 0 {
		least := math.MaxInt
		for i, p := range q.palette {
			r, g, b := int(p[0])-int(c[0]), int(p[1])-int(c[1]), int(p[2])-int(c[2])
			if distance := r*r + g*g + b*b; distance < least {
				least, cell.nearest = distance, int16(i)
			}
		}
	}
	return uint8(max(cell.nearest, 0))
}

// fit chooses at most size colours, by halving the group of colours that is
// worst served until there are enough groups.
func (q *quantizer) fit(size int) []rgb {
	if len(q.cells) == 0 {
		return nil
	}
	all := make([]swatch, len(q.cells))
	for i, cell := range q.cells {
		// A root, so that a wide dim background does not starve a few bright sparks.
		all[i].weight = math.Pow(float64(cell.pixels), 0.75)
		for k, sum := range cell.sum {
			all[i].color[k] = float64(sum) / float64(cell.pixels)
		}
	}
	groups := []group{newGroup(all)}
	for len(groups) < size {
		slices.SortFunc(groups, func(a, b group) int { return cmp.Compare(b.spread, a.spread) })
		if groups[0].spread < 0.01 {
			break
		}
		var upper group
		groups[0], upper = groups[0].halve()
		groups = append(groups, upper)
	}
	for _, g := range groups {
		q.palette = append(q.palette, rgb{uint8(g.mean[0] + 0.5), uint8(g.mean[1] + 0.5), uint8(g.mean[2] + 0.5)})
	}
	return q.palette
}

type swatch struct {
	color  [3]float64
	weight float64
}

type group struct {
	swatches []swatch
	mean     [3]float64
	widest   int     // the channel in which they differ most
	spread   float64 // the weighted sum of squared errors in that channel
}

func newGroup(swatches []swatch) group {
	g := group{swatches: swatches}
	for k := range g.mean {
		var sum, weight, spread float64
		for _, s := range swatches {
			sum, weight = sum+s.weight*s.color[k], weight+s.weight
		}
		g.mean[k] = sum / weight
		for _, s := range swatches {
			spread += s.weight * (s.color[k] - g.mean[k]) * (s.color[k] - g.mean[k])
		}
		if spread > g.spread {
			g.widest, g.spread = k, spread
		}
	}
	return g
}

// halve cuts g at the mean of its widest channel.
func (g group) halve() (lower, upper group) {
	cut := 0
	for i, s := range g.swatches {
		if s.color[g.widest] < g.mean[g.widest] {
			g.swatches[i], g.swatches[cut] = g.swatches[cut], s
			cut++
		}
	}
	return newGroup(g.swatches[:cut]), newGroup(g.swatches[cut:])
}
