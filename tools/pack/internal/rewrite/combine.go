package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// A window is a block that peephole rules look at, with the demand at its end.
type window struct {
	*asm.Block
	after demand
	live  *liveness
}

// A rule tries to improve the code from an instruction on, and reports whether it did.
type rule func(w *window, i int) bool

func applyRules(p *asm.Program, rules ...rule) {
	live := analyze(p)
	for _, f := range p.Funcs {
		w := &window{after: make(demand, len(live.before[f.Blocks[0]])), live: live}
		for _, w.Block = range f.Blocks {
			live.after(f, w.Block, w.after)
			for _, rule := range rules {
				for i := len(w.Insts) - 1; i >= 0; i-- {
					rule(w, i)
				}
			}
		}
	}
}

// combine joins instructions that the processor can do as one.
func combine(p *asm.Program, _ *Options) {
	applyRules(p, swapComparison, foldAddress, updateInPlace, commute, foldLoad, branchOnSet, dropReload)
}

// next returns the index of the first instruction after i to touch r, or -1.
func (w *window) next(i int, r asm.Reg) int {
	for j := i + 1; j < len(w.Insts); j++ {
		if w.Insts[j].Touches(r) != 0 {
			return j
		}
	}
	return -1
}

// diesAt reports whether what r holds after instruction i is never read.
func (w *window) diesAt(i int, r asm.Reg) bool {
	if j := w.next(i, r); j >= 0 {
		return w.Insts[j].Touches(r) == asm.Write
	}
	return w.after[r] == 0
}

// keeps reports whether the source of instruction i is still the same at j.
func (w *window) keeps(i, j int) bool {
	load := &w.Insts[i]
	_, reads := load.Memory()
	if load.Src.Mentions(load.Dst.Reg) {
		return false
	}
	for k := i + 1; k < j; k++ {
		in := &w.Insts[k]
		_, role := in.Memory()
		if (in.Touches(load.Src.Reg)|in.Touches(load.Src.Index))&asm.Write != 0 ||
			reads != 0 && (in.Opaque() || role&asm.Write != 0 && asm.MayOverlap(load, in)) {
			return false
		}
	}
	return true
}

// user returns the next instruction to touch the virtual register that
// instruction i sets, provided that i's source is still the same there.
func (w *window) user(i int) (j int, in *asm.Inst) {
	if to := w.Insts[i].Dst; to.Mode == asm.Register && to.Reg.IsVirtual() {
		if j = w.next(i, to.Reg); j >= 0 && w.keeps(i, j) {
			return j, &w.Insts[j]
		}
	}
	return -1, nil
}

// conditions returns the conditions that test the flags of instruction i, if it can find all.
func (w *window) conditions(i int) (conds []*asm.Cond, ok bool) {
	for j := w.next(i, asm.Flags); j >= 0; j = w.next(j, asm.Flags) {
		switch in := &w.Insts[j]; in.FlagsRole() {
		case asm.Write:
			return conds, true
		case asm.Update:
			return nil, false
		default:
			conds = append(conds, &in.Cond)
		}
	}
	for next := range w.Successors {
		if w.live.before[next][asm.Flags] > 0 {
			return nil, false
		}
	}
	if w.Taken != nil {
		conds = append(conds, &w.Cond)
	}
	return conds, true
}

func isLoad(in *asm.Inst) bool {
	return in.Src.Mode == asm.Memory && (in.Op == asm.MOV || in.Op == asm.FMOV || in.Op == asm.MOVZX || in.Op == asm.MOVSX)
}

// foldLoad has an instruction read memory itself, if it alone uses the load.
func foldLoad(w *window, i int) bool {
	load := &w.Insts[i]
	j, in := w.user(i)
	if !isLoad(load) || in == nil || in.Dst == in.Src && in.RoleOf(&in.Dst) != asm.Write {
		return false
	}
	o := &in.Src
	if in.RoleOf(&in.Dst) == asm.Read && in.Dst == load.Dst {
		o = &in.Dst
	}
	dies := w.diesAt(j, load.Dst.Reg) || in.Touches(load.Dst.Reg) == asm.Update
	if *o != load.Dst || !dies || !in.TakesMemory(o) || in.SizeOf(o) > load.SrcSize || in.IsCall() && load.Src.Sym == nil && !load.Src.Reg.IsVirtual() {
		return false
	}
	in.SetOperand(o, load.Src)
	load.Delete()
	return true
}

// commute has an operation overwrite the operand that is no longer needed.
func commute(w *window, i int) bool {
	load := &w.Insts[i]
	j, in := w.user(i)
	if in == nil || !in.Op.Commutes() || in.Dst != load.Dst || in.Src.Mode != asm.Register || in.Src == in.Dst || !in.Src.Reg.IsVirtual() || !w.diesAt(j, in.Src.Reg) {
		return false
	}
	plainLoad := isLoad(load) && load.SrcSize >= in.Size && in.TakesMemory(&in.Src)
	if !plainLoad && !(load.IsCopy() && load.Src.Reg.IsVirtual() && !w.diesAt(i, load.Src.Reg) && load.Src != in.Src) {
		return false
	}
	result := copyOf(in.Dst.Reg, in.Src.Reg, in.Pos)
	in.Dst, in.Src = in.Src, load.Src
	copy(w.Insts[i:], w.Insts[i+1:j+1])
	w.Insts[j] = result
	return true
}

// updateInPlace turns a load, an operation and a store into one instruction.
func updateInPlace(w *window, i int) bool {
	load := &w.Insts[i]
	j, in := w.user(i)
	if !isLoad(load) || in == nil || in.Dst != load.Dst || in.Src == in.Dst || in.RoleOf(&in.Dst) != asm.Update || !in.TakesMemory(&in.Dst) {
		return false
	}
	k := w.next(j, in.Dst.Reg)
	if k < 0 || !w.keeps(i, k) || !w.diesAt(k, in.Dst.Reg) {
		return false
	}
	store := &w.Insts[k]
	if store.Op != asm.MOV || store.Dst != load.Src || store.Src != in.Dst || store.Size != load.SrcSize || store.Size != in.Size ||
		slices.ContainsFunc(w.Insts[j+1:k], func(other asm.Inst) bool { o, _ := other.Memory(); return o != nil && asm.MayOverlap(store, &other) }) {
		return false
	}
	in.Dst = load.Src
	load.Delete()
	store.Delete()
	return true
}

// foldAddress has an instruction compute an address itself, if it alone uses it.
func foldAddress(w *window, i int) bool {
	lea := &w.Insts[i]
	j, in := w.user(i)
	if lea.Op != asm.LEA || lea.Size != 8 || in == nil {
		return false
	}
	r, o, other := lea.Dst.Reg, &in.Src, &in.Dst
	if in.Dst.Mode == asm.Memory {
		o, other = other, o
	}
	replaced := other == &in.Dst && *other == asm.R(r) && in.RoleOf(other) == asm.Write
	if o.Mode != asm.Memory || o.Reg != r || o.Index != asm.NoReg || o.Sym != nil || !replaced && (other.Mentions(r) || !w.diesAt(j, r)) {
		return false
	}
	off := o.Off
	*o = lea.Src
	o.Off += off
	lea.Delete()
	return true
}

// swapComparison puts a constant second, where it can be an immediate.
func swapComparison(w *window, i int) bool {
	load := &w.Insts[i]
	j, in := w.user(i)
	if load.Op != asm.MOV || load.Src.Mode != asm.Immediate || in == nil || in.Op != asm.CMP || in.Dst != load.Dst ||
		in.Src.Mode == asm.Immediate || load.Src.Off < 0 && load.Size < in.Size || !asm.Fits(load.Src.Off, min(in.Size, 4)) || load.Src.Sym != nil && in.Size < 4 {
		return false
	}
	conds, ok := w.conditions(j)
	if !ok || slices.ContainsFunc(conds, func(c *asm.Cond) bool { _, ok := c.Swapped(); return !ok }) {
		return false
	}
	for _, c := range conds {
		*c, _ = c.Swapped()
	}
	in.Dst, in.Src = in.Src, load.Src
	return true
}

// branchOnSet tests the flags themselves, not the boolean that was made of them.
func branchOnSet(w *window, i int) bool {
	set := &w.Insts[i]
	j, in := w.user(i)
	if set.Op != asm.SET || in == nil || in.Op != asm.CMP || in.Size != 1 || in.Dst != set.Dst || in.Src != asm.Imm(0) || w.next(i, asm.Flags) != j {
		return false
	}
	conds, ok := w.conditions(j)
	if !ok || slices.ContainsFunc(conds, func(c *asm.Cond) bool { return *c&^1 != asm.Equal }) {
		return false
	}
	for _, c := range conds {
		*c = set.Cond ^ *c ^ asm.NotEqual
	}
	in.Delete()
	return true
}

// dropReload deletes a second copy to a real register that still has the first.
func dropReload(w *window, i int) bool {
	first := &w.Insts[i]
	if !first.IsCopy() || first.Dst.Reg.IsVirtual() {
		return false
	}
	for j := w.next(i, first.Dst.Reg); j >= 0 && w.keeps(i, j); j = w.next(j, first.Dst.Reg) {
		if in := &w.Insts[j]; in.Same(*first) {
			in.Delete()
			return true
		} else if in.Touches(first.Dst.Reg) != asm.Read {
			break
		}
	}
	return false
}
