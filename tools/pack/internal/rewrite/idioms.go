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

// shareAddresses computes each indexed address in a register, for propagate to
// find it again, and for combine to put back those that are used once.
func shareAddresses(p *asm.Program, o *Options) {
	for _, f := range p.Funcs {
		next := unused(f)
		for _, b := range f.Blocks {
			var insts []asm.Inst
			for _, in := range b.Insts {
				if o, _ := in.Memory(); o != nil && (o.Index != asm.NoReg || o.Sym != nil && o.Reg != asm.NoReg) {
					lea := asm.New(asm.LEA, 8, asm.R(next), *o)
					lea.Pos, lea.Src.Off = in.Pos, 0
					*o = asm.Operand{Mode: asm.Memory, Reg: next, Off: o.Off}
					insts, next = append(insts, lea), next+2
				}
				insts = append(insts, in)
			}
			b.Insts = insts
		}
	}
}

// schedule computes each value just before it is needed. Code then falls into
// like runs, which pack well, and holds few registers at once.
func schedule(p *asm.Program, _ *Options) {
	live := analyze(p)
	for _, f := range p.Funcs {
		flagsLive := map[*asm.Inst]bool{}
		for in, after := range live.backward(f) {
			flagsLive[in] = after[asm.Flags] > 0
		}
		for _, b := range f.Blocks {
			// Nothing moves across a call, or a use of the flags or of a real register.
			start := 0
			for i := range b.Insts {
				in := &b.Insts[i]
				fixed := in.Opaque() || flagsLive[in] || in.FlagsRole()&asm.Read != 0
				for r := range in.Regs {
					fixed = fixed || !r.IsVirtual()
				}
				if reads, _ := in.Implicit(); fixed || reads != nil {
					sink(b.Insts[start:i])
					start = i + 1
				}
			}
			sink(b.Insts[start:])
		}
	}
}

// sink orders instructions by the stores and the results that they lead to.
func sink(insts []asm.Inst) {
	needs, needed := make([][]int, len(insts)), make([]bool, len(insts))
	for j := range insts {
		for i := range j {
			if asm.Conflicts(&insts[i], &insts[j]) {
				needs[j], needed[i] = append(needs[j], i), true
			}
		}
	}
	old, order, done := slices.Clone(insts), insts[:0], make([]bool, len(insts))
	var emit func(int)
	emit = func(j int) {
		if !done[j] {
			done[j] = true
			// The operand that is overwritten comes last, so that it is loaded just in time.
			for _, last := range []bool{false, true} {
				for _, i := range needs[j] {
					if (old[i].Dst == old[j].Dst && (isLoad(&old[i]) || old[i].IsCopy())) == last {
						emit(i)
					}
				}
			}
			order = append(order, old[j])
		}
	}
	for j := range old {
		if !needed[j] || old[j].Dst.Mode == asm.Memory {
			emit(j)
		}
	}
}
