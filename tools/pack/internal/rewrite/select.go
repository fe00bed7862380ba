package rewrite

import "github.com/mote4k/mote/tools/pack/internal/asm"

// selectFloat replaces a branch that only picks the greater or the lesser of
// the two floats that it compares, by an instruction that does just that.
func (w *propagator) selectFloat(b *asm.Block) {
	if b.Taken == nil || b.Cond&^1 != asm.BelowOrEqual || w.get(asm.Flags).op != asm.FCMP {
		return
	}
	compared, above, otherwise := w.get(asm.Flags), b.Taken, b.Next
	if b.Cond == asm.BelowOrEqual {
		above, otherwise = otherwise, above
	}
	moveAbove, join := arm(above)
	moveOtherwise, other := arm(otherwise)
	switch {
	case other == above:
		moveAbove, join = nil, above
	case join == otherwise:
		moveOtherwise = nil
	case join != other:
		return
	}
	var to asm.Operand
	for _, move := range []*asm.Inst{moveAbove, moveOtherwise} {
		if move != nil && to.Mode != asm.None && move.Dst != to {
			return
		} else if move != nil {
			to = move.Dst
		}
	}
	if to.Mode == asm.None || w.live.before[join][asm.Flags] > 0 {
		return
	}
	sources := [2]asm.Operand{to, to}
	var picked [2]*value
	for i, move := range []*asm.Inst{moveAbove, moveOtherwise} {
		if picked[i] = w.get(to.Reg); move != nil {
			sources[i], picked[i] = move.Src, w.read(move, &move.Src)
		}
	}
	op := asm.FMAX
	if picked == [2]*value{compared.b, compared.a} {
		op = asm.FMIN
	} else if picked != [2]*value{compared.a, compared.b} {
		return
	}
	spare := asm.R(w.spare + 1)
	w.emit(asm.Move(compared.size, spare, sources[0]), b.Pos)
	w.emit(asm.New(op, compared.size, spare, sources[1]), b.Pos)
	w.emit(asm.Move(compared.size, to, spare), b.Pos)
	b.Taken, b.Next = nil, join
}

// arm returns the one float move that a block consists of, and where it goes
// on; or for any other block, nil and itself.
func arm(b *asm.Block) (move *asm.Inst, next *asm.Block) {
	if len(b.Insts) == 1 && b.Taken == nil && b.Next != nil {
		if in := &b.Insts[0]; in.Op == asm.FMOV && in.Dst.Mode == asm.Register && in.Src.Mode != asm.Memory {
			return in, b.Next
		}
	}
	return nil, b
}
