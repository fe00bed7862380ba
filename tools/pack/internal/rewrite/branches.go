package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// dropChecks removes the tests that lead only to a run-time panic, as the
// compiler has removed those of bounds.
func dropChecks(p *asm.Program, _ *Options) {
	traps := func(b *asm.Block) bool {
		return b.Stops && len(b.Insts) > 0 && b.Insts[len(b.Insts)-1].Op == asm.TRAP && !slices.ContainsFunc(b.Insts, func(in asm.Inst) bool { return in.IsCall() })
	}
	for _, f := range p.Funcs {
		for _, b := range f.Blocks {
			switch {
			case b.Taken == nil:
			case traps(b.Taken):
				b.Taken = nil
			case traps(b.Next):
				b.Taken, b.Next = nil, b.Taken
			}
		}
	}
}

// straighten skips empty blocks, and joins each block to its only way in.
func straighten(p *asm.Program, _ *Options) {
	skip := func(b *asm.Block) *asm.Block {
		for hops := 0; b != nil && len(b.Insts) == 0 && b.Taken == nil && b.Next != nil && hops < 16; hops++ {
			b = b.Next
		}
		return b
	}
	for _, f := range p.Funcs {
		for _, b := range f.Blocks {
			if b.Taken, b.Next = skip(b.Taken), skip(b.Next); b.Taken == b.Next {
				b.Taken = nil
			}
		}
	}
	p.Sweep()
	for _, f := range p.Funcs {
		preds := predecessors(f)
		for _, b := range f.Blocks {
			for next := b.Next; next != nil && b.Taken == nil && next != b && len(preds[next]) == 1 && next != f.Blocks[0]; next = b.Next {
				insts := slices.Concat(b.Insts, next.Insts)
				*b, *next = *next, asm.Block{}
				b.Insts = insts
			}
		}
	}
}

// mergeTails writes once the instructions with which two ways to a block end.
func mergeTails(p *asm.Program, _ *Options) {
	for _, f := range p.Funcs {
		for i := 0; i < len(f.Blocks); i++ {
			for _, other := range f.Blocks[:i] {
				if tail := commonTail(f.Blocks[i], other); tail != nil {
					f.Blocks = slices.Insert(f.Blocks, i+1, tail)
					break
				}
			}
		}
	}
}

func commonTail(a, b *asm.Block) *asm.Block {
	if a.Taken != nil || b.Taken != nil || a.Next != b.Next || a.Stops != b.Stops {
		return nil
	}
	i, j := len(a.Insts), len(b.Insts)
	for i > 0 && j > 0 && a.Insts[i-1].Same(b.Insts[j-1]) {
		i, j = i-1, j-1
	}
	// An argument stays with its call, and the least that pays for a jump is two.
	shared := a.Insts[i:]
	if len(shared) == 0 || len(shared) == 1 && a.Next == nil || slices.ContainsFunc(shared, func(in asm.Inst) bool { return in.IsCall() }) {
		return nil
	}
	tail := &asm.Block{Insts: slices.Clone(shared), Next: a.Next, Stops: a.Stops, Pos: a.Pos}
	a.Insts, a.Next, a.Stops = a.Insts[:i], tail, false
	b.Insts, b.Next, b.Stops = b.Insts[:j], tail, false
	return tail
}

// orderBlocks lays each block after one that leads to it, where it can.
func orderBlocks(p *asm.Program, _ *Options) {
	for _, f := range p.Funcs {
		preds, placed := predecessors(f), map[*asm.Block]bool{nil: true}
		order, index := make([]*asm.Block, 0, len(f.Blocks)), map[*asm.Block]int{}
		for i, b := range slices.Backward(postorder(f)) {
			index[b] = -i
		}
		ready := func(b *asm.Block) bool {
			return !placed[b] && !slices.ContainsFunc(preds[b], func(pred *asm.Block) bool { return !placed[pred] && index[pred] < index[b] })
		}
		waiting := []*asm.Block{f.Blocks[0]}
		for len(waiting) > 0 {
			b := waiting[len(waiting)-1]
			if waiting = waiting[:len(waiting)-1]; !ready(b) {
				continue
			}
			placed[b], order = true, append(order, b)
			first, second := b.Next, b.Taken
			if second != nil && leadsTo(second, b, placed) && !leadsTo(first, b, placed) {
				first, second = second, first
			}
			waiting = append(waiting, second, first)
		}
		f.Blocks = order
	}
}

// leadsTo reports whether from comes back to a block, by way of none but itself that is placed.
func leadsTo(from, to *asm.Block, placed map[*asm.Block]bool) bool {
	seen := map[*asm.Block]bool{}
	for todo := []*asm.Block{from}; len(todo) > 0; todo = todo[1:] {
		if b := todo[0]; b == to {
			return true
		} else if !seen[b] && !placed[b] {
			seen[b], todo = true, slices.AppendSeq(todo, b.Successors)
		}
	}
	return false
}
