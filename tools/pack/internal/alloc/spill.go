package alloc

import "github.com/mote4k/mote/tools/pack/internal/asm"

// spill moves registers to memory. An instruction that cannot take memory in a
// register's place gets a new register, just for itself.
func spill(p *asm.Program, g *Graph, spilled []asm.Reg, stays map[asm.Reg]bool) {
	slots := map[asm.Reg]*asm.Symbol{}
	for _, r := range spilled {
		slots[r] = &asm.Symbol{Name: "spills", Size: 4}
	}
	for _, f := range p.Funcs {
		for in := range f.Insts {
			for r, role := range in.Regs {
				if slot := slots[*r]; slot != nil && role&asm.Read != 0 {
					if slot.Size = max(slot.Size, bytesRead(in, r)); g.calls.IsRecursive(f) {
						slot.Kind = asm.Local
					}
				}
			}
		}
	}
	next := asm.Reg(g.size)
	fresh := func(like asm.Reg) asm.Reg {
		r := next + like&1
		next, stays[r] = next+2, true
		return r
	}
	for _, f := range p.Funcs {
		for _, b := range f.Blocks {
			var insts []asm.Inst
			for _, in := range b.Insts {
				insts = append(insts, spillInst(in, slots, fresh)...)
			}
			b.Insts = insts
		}
	}
	p.Sweep()
}

func bytesRead(in *asm.Inst, r *asm.Reg) int {
	for _, o := range in.Operands() {
		switch {
		case r != &o.Reg && r != &o.Index:
		case in.Op == asm.MOV && in.Size == 8 || in.IsCall():
			return 8
		case o.Mode == asm.Register, in.Op == asm.LEA:
			return int(in.SizeOf(o))
		}
	}
	return 8
}

func spillInst(in asm.Inst, slots map[asm.Reg]*asm.Symbol, fresh func(asm.Reg) asm.Reg) []asm.Inst {
	if in.IsCopy() && slots[in.Dst.Reg] != nil && int(in.Size) > slots[in.Dst.Reg].Size {
		in.Size = uint8(slots[in.Dst.Reg].Size)
		in.SrcSize = in.Size
	}
	for _, o := range in.Operands() {
		slot := slots[o.Reg]
		if slot != nil && o.Mode == asm.Register && in.Dst != in.Src && in.TakesMemory(o) && int(in.SizeOf(o)) <= slot.Size &&
			(in.RoleOf(o) == asm.Read || int(in.Size) == slot.Size) {
			in.SetOperand(o, asm.At(slot, 0))
			in.Loose = false
		}
	}
	var before, after []asm.Inst
	for r := range in.Regs {
		old, slot := *r, slots[*r]
		if slot == nil {
			continue
		}
		role, temp := in.Touches(old), fresh(old)
		for same := range in.Regs {
			if *same == old {
				*same = temp
			}
		}
		load, store := asm.Move(uint8(slot.Size), asm.R(temp), asm.At(slot, 0)), asm.Move(uint8(slot.Size), asm.At(slot, 0), asm.R(temp))
		if load.Pos, store.Pos = in.Pos, in.Pos; role&asm.Read != 0 {
			before = append(before, load)
		}
		if role&asm.Write != 0 {
			after = append(after, store)
		}
	}
	return append(append(before, in), after...)
}
