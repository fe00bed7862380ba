//go:build !motepack

package fx

import "github.com/mote4k/mote/psys/cores"

// advanceShared does what advance does, on all cores.
func (p *Pool) advanceShared(reap bool) {
	blocks := blocksOf(p.moved)
	parts := (blocks + partBlocks - 1) / partBlocks
	cores.Run(parts, (*advanceJob)(p))
	if !reap {
		return
	}
	for i := range blocks {
		for range p.deadRows(i) {
			p.count--
		}
	}
	switch {
	case p.count == p.moved:
	case p.ordered():
		cores.Run(int(p.width), (*closeJob)(p))
	default:
		p.dealSpares(blocks)
		cores.Run(parts, (*fillJob)(p))
	}
}

// dealSpares shares out the living rows beyond the new count, last first, among
// the gaps before it.
func (p *Pool) dealSpares(blocks int) {
	spare := p.moved
	for i := range blocks {
		p.fast.blocks[i].spare = spare
		for row := range p.deadRows(i) {
			if row < p.count {
				spare = p.livingBefore(spare)
			}
		}
	}
}

func (p *Pool) livingBefore(row int) int {
	for row--; p.dead(row); row-- {
	}
	return row
}

// blocksIn returns the first block of a part, and the one after its last.
func (p *Pool) blocksIn(part int) (lo, hi int) {
	return part * partBlocks, min((part+1)*partBlocks, blocksOf(p.moved))
}

type (
	advanceJob Pool
	fillJob    Pool
	closeJob   Pool // a part is a column
)

func (job *advanceJob) Part(part int) {
	p := (*Pool)(job)
	for i, end := p.blocksIn(part); i < end; i++ {
		p.advanceBlock(i)
	}
}

func (job *fillJob) Part(part int) {
	p := (*Pool)(job)
	for i, end := p.blocksIn(part); i < end; i++ {
		spare := p.fast.blocks[i].spare
		for row := range p.deadRows(i) {
			if row < p.count {
				spare = p.livingBefore(spare)
				p.copyRow(row, spare)
			}
		}
	}
}

func (job *closeJob) Part(part int) { (*Pool)(job).closeGaps(column(part), column(part+1)) }
