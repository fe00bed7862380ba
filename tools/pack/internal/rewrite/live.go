package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// A demand says, for each register, how many of its low bytes will be read.
type demand []uint8

// raise lifts d to other, and reports whether that changed it.
func (d demand) raise(other demand) (changed bool) {
	for r, n := range other[:min(len(d), len(other))] {
		if n > d[r] {
			d[r], changed = n, true
		}
	}
	return changed
}

// liveness holds the demands of a whole program. Arguments and results pass in
// real registers, so what a function needs depends on what its callers use.
type liveness struct {
	calls           *asm.CallGraph
	params, results map[*asm.Symbol]demand
	before          map[*asm.Block]demand
	stale           map[*asm.Symbol]bool
}

func analyze(p *asm.Program) *liveness {
	l := &liveness{p.Calls(), map[*asm.Symbol]demand{}, map[*asm.Symbol]demand{}, map[*asm.Block]demand{}, map[*asm.Symbol]bool{}}
	for _, f := range p.Funcs {
		l.params[f], l.results[f], l.stale[f] = make(demand, asm.Flags), make(demand, asm.Flags), true
		size := int(unused(f))
		all := make(demand, size*len(f.Blocks))
		for i, b := range f.Blocks {
			l.before[b] = all[i*size:][:size]
		}
	}
	for len(l.stale) > 0 {
		for _, f := range slices.Backward(p.Funcs) {
			if l.stale[f] {
				l.solve(f)
			}
		}
	}
	return l
}

// unused returns an integer register above all that f names. The next is a float register.
func unused(f *asm.Symbol) asm.Reg {
	last := asm.FirstVirtual - 1
	for in := range f.Insts {
		last = max(last, in.Dst.Reg, in.Dst.Index, in.Src.Reg, in.Src.Index)
	}
	return last | 1 + 1
}

func (l *liveness) solve(f *asm.Symbol) {
	delete(l.stale, f)
	d, order := make(demand, len(l.before[f.Blocks[0]])), postorder(f)
	for changed := true; changed; {
		changed = false
		for _, b := range order {
			l.after(f, b, d)
			for i := len(b.Insts) - 1; i >= 0; i-- {
				l.step(&b.Insts[i], d)
			}
			if string(d) != string(l.before[b]) {
				copy(l.before[b], d)
				changed = true
			}
		}
	}
	if l.params[f].raise(l.before[f.Blocks[0]]) {
		for caller, callees := range l.calls.Callees {
			if slices.Contains(callees, f) {
				l.stale[caller] = true
			}
		}
	}
}

// after sets d to the demand after b's last instruction.
func (l *liveness) after(f *asm.Symbol, b *asm.Block, d demand) {
	switch {
	case b.Next != nil:
		copy(d, l.before[b.Next])
	case b.Returns():
		clear(d[copy(d, l.results[f]):])
	default:
		clear(d)
	}
	if b.Taken != nil {
		d.raise(l.before[b.Taken])
		d[asm.Flags] = 1
	}
}

// backward yields f's instructions, each block's from its last, with the demand after each.
func (l *liveness) backward(f *asm.Symbol) func(func(*asm.Inst, demand) bool) {
	return func(yield func(*asm.Inst, demand) bool) {
		d := make(demand, len(l.before[f.Blocks[0]]))
		for _, b := range f.Blocks {
			l.after(f, b, d)
			for i := len(b.Insts) - 1; i >= 0; i-- {
				if !yield(&b.Insts[i], d) {
					return
				}
				l.step(&b.Insts[i], d)
			}
		}
	}
}

// isDead reports whether nothing that in does is demanded.
func isDead(in *asm.Inst, d demand) bool {
	if _, role := in.Memory(); in.Opaque() || role&asm.Write != 0 || in.FlagsRole()&asm.Write != 0 && d[asm.Flags] > 0 {
		return false
	}
	for r, role := range in.Regs {
		if role&asm.Write != 0 && d[*r] > 0 {
			return false
		}
	}
	_, writes := in.Implicit()
	return !slices.ContainsFunc(writes, func(r asm.Reg) bool { return d[r] > 0 })
}

// isLowClosed reports whether the low bytes of in's result depend only on the
// low bytes of its operands.
func isLowClosed(in *asm.Inst) bool {
	switch in.Op {
	case asm.MOV, asm.MOVZX, asm.MOVSX, asm.LEA, asm.ADD, asm.SUB, asm.AND, asm.OR, asm.XOR, asm.INC, asm.DEC,
		asm.NOT, asm.NEG, asm.CARRY, asm.IMUL, asm.IMUL3, asm.CMOV, asm.FMOV, asm.FXOR, asm.FOR, asm.FAND:
		return in.Dst.Mode == asm.Register
	case asm.SHL:
		return in.Dst.Mode == asm.Register && in.Src.IsNumber() && in.Src.Off < 32
	}
	return false
}

// step turns the demand after in into the demand before it.
func (l *liveness) step(in *asm.Inst, d demand) {
	if isDead(in, d) {
		return
	}
	most := uint8(16)
	if isLowClosed(in) && (in.FlagsRole()&asm.Write == 0 || d[asm.Flags] == 0) {
		most = d[in.Dst.Reg]
		if in.Op == asm.AND && in.Src.IsNumber() && in.Src.Off == asm.Unsigned(in.Src.Off, 4) {
			most = min(most, 4)
		}
	}
	if role := in.FlagsRole(); role != 0 {
		d[asm.Flags] = uint8(role & asm.Read)
	}
	if in.Dst.Mode == asm.Register && in.RoleOf(&in.Dst)&asm.Write != 0 {
		d[in.Dst.Reg] = 0
	}
	if in.IsCall() {
		l.call(in, d)
	}
	reads, writes := in.Implicit()
	for _, r := range writes {
		d[r] = 0
	}
	for _, r := range reads {
		if d[r] = 8; in.Op <= asm.CDQ {
			d[r] = in.Size
		}
	}
	for _, o := range in.Operands() {
		n := uint8(8)
		switch {
		case o.Mode == asm.Register && in.RoleOf(o)&asm.Read == 0:
			continue
		case o.Mode == asm.Register, in.Op == asm.LEA:
			n = min(in.SizeOf(o), most)
		}
		d[o.Reg], d[o.Index] = max(d[o.Reg], n), max(d[o.Index], n)
	}
	d[asm.NoReg] = 0
}

func (l *liveness) call(in *asm.Inst, d demand) {
	targets := l.calls.Targets(in)
	for _, f := range targets {
		if l.results[f].raise(d) {
			l.stale[f] = true
		}
	}
	clear(d[:asm.Flags])
	for _, f := range targets {
		d.raise(l.params[f])
	}
}

// postorder returns f's blocks, each after those it leads to, but for loops.
func postorder(f *asm.Symbol) (order []*asm.Block) {
	seen := map[*asm.Block]bool{nil: true}
	var visit func(*asm.Block)
	visit = func(b *asm.Block) {
		if !seen[b] {
			seen[b] = true
			visit(b.Taken)
			visit(b.Next)
			order = append(order, b)
		}
	}
	visit(f.Blocks[0])
	return order
}

func predecessors(f *asm.Symbol) map[*asm.Block][]*asm.Block {
	preds := map[*asm.Block][]*asm.Block{}
	for _, b := range f.Blocks {
		for next := range b.Successors {
			preds[next] = append(preds[next], b)
		}
	}
	return preds
}
