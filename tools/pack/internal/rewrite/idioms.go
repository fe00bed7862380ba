package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// useIdioms writes instructions in their short forms.
func useIdioms(p *asm.Program, _ *Options) {
	applyRules(p, reuseFlags, addByLEA, shorten)
}

// reuseFlags drops a comparison with zero of what has just been computed.
func reuseFlags(w *window, i int) bool {
	in := &w.Insts[i]
	j := w.next(i, asm.Flags)
	logical := in.Op == asm.AND || in.Op == asm.OR || in.Op == asm.XOR
	if j != i+1 || !logical && in.Op != asm.ADD && in.Op != asm.SUB && in.Op != asm.INC && in.Op != asm.DEC && in.Op != asm.NEG {
		return false
	}
	test := &w.Insts[j]
	conds, ok := w.conditions(j)
	if !ok || test.Op != asm.CMP || test.Dst != in.Dst || test.Size != in.Size || test.Src != asm.Imm(0) ||
		slices.ContainsFunc(conds, func(c *asm.Cond) bool { return !logical && *c&^1 != asm.Equal && *c&^1 != asm.Less }) {
		return false
	}
	for _, c := range conds {
		if *c&^1 == asm.Less {
			*c ^= asm.Less ^ asm.Sign
		}
	}
	test.Delete()
	return true
}

// addByLEA joins a copy and a sum, where the original is still needed.
func addByLEA(w *window, i int) bool {
	first := &w.Insts[i]
	j, in := w.user(i)
	if !first.IsCopy() || !first.Src.Reg.IsVirtual() || in == nil || in.Op != asm.ADD || in.Dst != first.Dst || in.Src == in.Dst || in.Size < 4 ||
		!w.diesAt(j, asm.Flags) || w.diesAt(i, first.Src.Reg) {
		return false
	}
	sum := asm.Operand{Mode: asm.Memory, Reg: first.Src.Reg}
	switch {
	case in.Src.Mode == asm.Register:
		sum.Index, sum.Scale = in.Src.Reg, 1
	case in.Src.Mode == asm.Immediate && asm.Fits(in.Src.Off, 4):
		sum.Sym, sum.Off = in.Src.Sym, in.Src.Off
	default:
		return false
	}
	in.Op, in.Src = asm.LEA, sum
	first.Delete()
	return true
}

func shorten(w *window, i int) bool {
	in := &w.Insts[i]
	conds, known := w.conditions(i)
	noCarry := known && !slices.ContainsFunc(conds, func(c *asm.Cond) bool { return *c&^1 == asm.Below || *c&^1 == asm.BelowOrEqual })
	toRegister := in.Dst.Mode == asm.Register
	switch {
	case in.Op == asm.MOV && toRegister && in.Src == asm.Imm(0) && w.diesAt(i, asm.Flags):
		in.Become(asm.New(asm.ZERO, 4, in.Dst, asm.Operand{}))
	case in.Op == asm.CMP && toRegister && in.Src == asm.Imm(0):
		in.Op, in.Src = asm.TEST, in.Dst
	case in.Op == asm.ADD && in.Src == asm.Imm(1) && noCarry:
		in.Op, in.Src = asm.INC, asm.Operand{}
	case in.Op == asm.ADD && in.Src == asm.Imm(-1) && noCarry:
		in.Op, in.Src = asm.DEC, asm.Operand{}
	case in.Op == asm.LEA && in.Size == 8 && in.Src.Sym != nil && !in.Src.Sym.OnStack():
		in.Size, in.SrcSize = 4, 4 // the whole program lies below 4 GiB
	default:
		return false
	}
	return true
}
