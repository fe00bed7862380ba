package alloc

import (
	"math/bits"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// A set is a set of registers.
type set []uint64

func (s set) has(r asm.Reg) bool { return s[r/64]>>(r%64)&1 != 0 }
func (s set) add(r asm.Reg)      { s[r/64] |= 1 << (r % 64) }
func (s set) remove(r asm.Reg)   { s[r/64] &^= 1 << (r % 64) }

func (s set) addAll(other set) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s set) all(yield func(asm.Reg) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(asm.Reg(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// A Graph says which of a program's registers cannot share a real one, and
// which would like to. Its slices are indexed by register.
type Graph struct {
	Conflicts [][]asm.Reg
	Copies    [][]asm.Reg // to or from each

	calls     *asm.CallGraph
	size      int
	rows      []set
	clobbered set // by a recursive call that they must outlive
}

func (g *Graph) newSet() set { return make(set, g.size/64+1) }

// NewGraph returns the graph of a program whose registers are numbered throughout.
func NewGraph(p *asm.Program) *Graph {
	g := &Graph{calls: p.Calls(), size: count(p)}
	g.Conflicts, g.Copies, g.clobbered = make([][]asm.Reg, g.size), make([][]asm.Reg, g.size), g.newSet()
	for range g.size {
		g.rows = append(g.rows, g.newSet())
	}
	own, written := map[*asm.Symbol]set{}, map[*asm.Symbol]set{}
	for _, f := range p.Funcs {
		own[f] = g.newSet()
		for in := range f.Insts {
			g.writes(in, own[f].add)
		}
	}
	for _, f := range p.Funcs {
		written[f] = slices.Clone(own[f])
		for callee := range g.calls.Reaches[f] {
			written[f].addAll(own[callee])
		}
	}
	for _, f := range p.Funcs {
		g.addFunction(f, written)
	}
	for r, row := range g.rows {
		for other := range row.all {
			g.rows[other].add(asm.Reg(r))
		}
	}
	for r, row := range g.rows {
		for other := range row.all {
			if other != asm.Reg(r) && other.IsFloat() == asm.Reg(r).IsFloat() {
				g.Conflicts[r] = append(g.Conflicts[r], other)
			}
		}
	}
	return g
}

// count returns an even number above all of a program's registers.
func count(p *asm.Program) int {
	last := asm.FirstVirtual
	for _, f := range p.Funcs {
		last = slices.Max(slices.Concat(f.Params, f.Results, []asm.Reg{last}))
		for in := range f.Insts {
			last = max(last, in.Dst.Reg, in.Dst.Index, in.Src.Reg, in.Src.Index)
		}
	}
	return int(last|1) + 1
}

func (g *Graph) writes(in *asm.Inst, note func(asm.Reg)) {
	if in.Dst.Mode == asm.Register && in.RoleOf(&in.Dst)&asm.Write != 0 && in.Dst.Reg != asm.SP {
		note(in.Dst.Reg)
	}
	_, implicit := in.Implicit()
	for _, r := range implicit {
		note(r)
	}
	for _, callee := range g.calls.Targets(in) {
		for _, r := range callee.Results {
			note(r)
		}
	}
}

func (g *Graph) addReads(in *asm.Inst, live set) {
	for r, role := range in.Regs {
		if role&asm.Read != 0 && *r != asm.SP {
			live.add(*r)
		}
	}
	implicit, _ := in.Implicit()
	for _, r := range implicit {
		live.add(r)
	}
	for _, callee := range g.calls.Targets(in) {
		for _, r := range callee.Params {
			live.add(r)
		}
	}
}

func (g *Graph) addFunction(f *asm.Symbol, written map[*asm.Symbol]set) {
	before, live := map[*asm.Block]set{}, g.newSet()
	walk := func(b *asm.Block, visit func(*asm.Inst)) {
		clear(live)
		for next := range b.Successors {
			live.addAll(before[next])
		}
		for _, r := range f.Results {
			if b.Returns() {
				live.add(r)
			}
		}
		for i := len(b.Insts) - 1; i >= 0; i-- {
			visit(&b.Insts[i])
			g.writes(&b.Insts[i], live.remove)
			g.addReads(&b.Insts[i], live)
		}
	}
	for changed := true; changed; {
		changed = false
		for _, b := range slices.Backward(f.Blocks) {
			if walk(b, func(*asm.Inst) {}); !slices.Equal(live, before[b]) {
				before[b], changed = slices.Clone(live), true
			}
		}
	}
	for _, b := range f.Blocks {
		walk(b, func(in *asm.Inst) { g.addInst(in, live, written) })
	}
}

// addInst sets what an instruction writes against what is live after it.
func (g *Graph) addInst(in *asm.Inst, live set, written map[*asm.Symbol]set) {
	if to, from := in.Dst.Reg, in.Src.Reg; in.IsCopy() {
		g.Copies[to], g.Copies[from] = append(g.Copies[to], from), append(g.Copies[from], to)
		conflicted := g.rows[to].has(from)
		if g.rows[to].addAll(live); !conflicted {
			g.rows[to].remove(from) // they hold the same
		}
		return
	}
	g.writes(in, func(r asm.Reg) { g.rows[r].addAll(live) })
	if in.IsCall() {
		g.writes(in, live.remove)
	}
	for _, callee := range g.calls.Targets(in) {
		for r := range live.all {
			if g.rows[r].addAll(written[callee]); written[callee].has(r) {
				g.clobbered.add(r)
			}
		}
	}
}
