package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// Passes work on virtual registers. A real one holds a value only on its way
// into or out of a call, or an instruction that insists on that register.

func virtualOf(r asm.Reg) asm.Reg {
	if r.IsFloat() {
		return asm.FirstVirtual + 2*r + 1
	}
	return asm.FirstVirtual + 2*r
}

func copyOf(to, from asm.Reg, pos *asm.Pos) asm.Inst {
	in := asm.Move(8, asm.R(to), asm.R(from))
	in.Pos = pos
	return in
}

// isPinned reports whether an operand must stay in its register: a shift's count.
func isPinned(in *asm.Inst, r *asm.Reg) bool { return in.Op.IsShift() && r == &in.Src.Reg }

// virtualize frees the compiler's code from its choice of registers.
func virtualize(p *asm.Program) {
	live := analyze(p)
	copies := func(d demand, toReal bool, pos *asm.Pos) (moves []asm.Inst) {
		for r := asm.AX; r < asm.Flags; r++ {
			if d[r] > 0 && toReal {
				moves = append(moves, copyOf(r, virtualOf(r), pos))
			} else if d[r] > 0 {
				moves = append(moves, copyOf(virtualOf(r), r, pos))
			}
		}
		return moves
	}
	for _, f := range p.Funcs {
		rewritten := map[*asm.Inst][]asm.Inst{}
		for original, after := range live.backward(f) {
			in, taken, given := *original, make(demand, asm.Flags), make(demand, asm.Flags)
			reads, writes := in.Implicit()
			for _, r := range reads {
				taken[r] = 1
			}
			for _, r := range writes {
				given[r] = after[r]
			}
			for _, callee := range live.calls.Targets(&in) {
				taken.raise(live.params[callee])
				given = after
			}
			for r := range in.Regs {
				if isPinned(&in, r) {
					taken[*r] = 1
				} else {
					*r = virtualOf(*r)
				}
			}
			rewritten[original] = slices.Concat(copies(taken, true, in.Pos), unswap(in), copies(given, false, in.Pos))
		}
		for _, b := range f.Blocks {
			var insts []asm.Inst
			for i := range b.Insts {
				insts = append(insts, rewritten[&b.Insts[i]]...)
			}
			if b.Insts = insts; b.Returns() {
				b.Insts = append(b.Insts, copies(live.results[f], true, b.Pos)...)
			}
		}
		first := f.Blocks[0]
		f.Blocks = slices.Insert(f.Blocks, 0, &asm.Block{Insts: copies(live.params[f], false, first.Pos), Next: first, Pos: first.Pos})
	}
}

// unswap writes an exchange of registers as three copies.
func unswap(in asm.Inst) []asm.Inst {
	if in.Op != asm.XCHG {
		return []asm.Inst{in}
	}
	spare := virtualOf(asm.SP)
	return []asm.Inst{copyOf(spare, in.Dst.Reg, in.Pos), copyOf(in.Dst.Reg, in.Src.Reg, in.Pos), copyOf(in.Src.Reg, spare, in.Pos)}
}
