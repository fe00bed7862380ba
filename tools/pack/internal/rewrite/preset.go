package rewrite

import (
	"encoding/binary"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// allocator takes a size in AX, and returns there the address of new zeros.
const allocator = "runtime.mallocgc"

// preset does at link time what the entry does once, before anything else
// could notice: it allocates, stores constants, reads initial values and clears zeros.
func preset(p *asm.Program, _ *Options) {
	survey := surveyEffects(p, p.Calls())
	for _, b := range p.Entry.Blocks {
		if !slices.ContainsFunc(b.Insts, func(in asm.Inst) bool { return in.Opaque() || in.Dst.IsDirect() || in.Src.IsDirect() }) ||
			leadsTo(b.Next, b, map[*asm.Block]bool{nil: true}) || leadsTo(b.Taken, b, map[*asm.Block]bool{nil: true}) {
			continue
		}
		var before effects
		seen := map[*asm.Block]bool{b: true}
		for todo := []*asm.Block{p.Entry.Blocks[0]}; len(todo) > 0; todo = todo[1:] {
			if other := todo[0]; !seen[other] {
				seen[other], todo = true, slices.AppendSeq(todo, other.Successors)
				for i := range other.Insts {
					survey.add(&before, &other.Insts[i])
				}
			}
		}
		b.Insts = unfoldComparisons(b.Insts, unused(p.Entry))
		for i := range b.Insts {
			presetInst(b.Insts[:i+1], &before)
			survey.add(&before, &b.Insts[i])
		}
	}
}

// unfoldComparisons loads what is compared in memory, as only a load can be preset.
func unfoldComparisons(insts []asm.Inst, spare asm.Reg) (unfolded []asm.Inst) {
	for _, in := range insts {
		if in.Op == asm.CMP && in.Dst.IsDirect() {
			load := loadInteger(in.Size, spare, in.Dst)
			load.Pos, in.Dst = in.Pos, load.Dst
			unfolded = append(unfolded, load)
		}
		unfolded = append(unfolded, in)
	}
	return unfolded
}

// presetInst tries to do the last of some instructions.
func presetInst(insts []asm.Inst, before *effects) {
	in := &insts[len(insts)-1]
	switch to, from := in.Dst, in.Src; {
	case in.Op == asm.STOS:
		if s := constantIn(insts, asm.DI).Sym; s != nil && s.Kind == asm.Variable && s.IsZero() && !before.writes.has(s) && constantIn(insts, asm.AX) == asm.Imm(0) {
			in.Delete()
		}
	case in.Callee() != nil && in.Callee().Name == allocator:
		if size := constantIn(insts, asm.AX); size.IsNumber() && 0 <= size.Off && size.Off < 1<<24 {
			in.Become(asm.Move(8, asm.R(asm.AX), asm.Addr(&asm.Symbol{Name: "heap", Size: int(size.Off), Escapes: true})))
		}
	case in.Op != asm.MOV && in.Op != asm.FMOV:
	case from.IsDirect() && !before.writes.has(from.Sym):
		if value, ok := initial(from.Sym, from.Off, in.Size); ok && (value.Sym == nil || in.Op == asm.MOV) && in.Size >= 4 {
			in.Src = value
		}
	case to.IsDirect() && !before.writes.has(to.Sym) && !before.reads.has(to.Sym):
		if from.Mode == asm.Register {
			from = constantIn(insts, from.Reg)
		}
		if from.Mode == asm.Immediate && setInitial(to.Sym, int(to.Off), int(in.Size), from) {
			in.Delete()
		}
	}
}

// constantIn returns the immediate that a register has been given, if any.
func constantIn(insts []asm.Inst, r asm.Reg) asm.Operand {
	for i := len(insts) - 2; i >= 0; i-- {
		if in := &insts[i]; in.Touches(r)&asm.Write != 0 {
			if in.Src.Mode == asm.Immediate && (in.Op == asm.MOV && (in.Size == 8 || in.Src.Off >= 0) || in.Op == asm.FMOV && in.Src.Off == 0) {
				return in.Src
			}
			break
		}
	}
	return asm.Operand{}
}

// setInitial changes a small variable's initial value, and reports whether it could.
func setInitial(s *asm.Symbol, off, size int, value asm.Operand) bool {
	const largest = 256 // a larger one may be costing no room, as zeros
	overlaps := func(p asm.Pointer) bool { return p.Off < off+size && off < p.Off+8 }
	cut := func(p asm.Pointer) bool { return overlaps(p) && (p.Off < off || p.Off+8 > off+size) }
	if s.Kind != asm.Variable || s.Size > largest && s.IsZero() || off < 0 || off+size > s.Size || slices.ContainsFunc(s.Pointers, cut) || value.Sym != nil && size != 8 {
		return false
	}
	s.Bytes = append(s.Bytes, make([]byte, s.Size-len(s.Bytes))...)
	s.Pointers = slices.DeleteFunc(s.Pointers, overlaps)
	if clear(s.Bytes[off : off+size]); value.Sym != nil {
		s.Pointers, value.Sym.Escapes = append(s.Pointers, asm.Pointer{Off: off, To: value.Sym, Add: value.Off}), true
	} else {
		copy(s.Bytes[off:off+size], binary.LittleEndian.AppendUint64(nil, uint64(value.Off)))
	}
	return true
}
