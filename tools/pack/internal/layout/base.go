package layout

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// UseBase points BP at the data of a lowered program, and puts in the window
// around it what is named most often for its size.
func UseBase(p *asm.Program) {
	uses := map[*asm.Symbol]int{}
	for in := range p.Insts {
		for _, o := range in.Operands() {
			if o.Sym != nil && o.Reg == asm.NoReg {
				uses[o.Sym]++
			}
		}
	}
	byWorth := slices.Clone(p.Data)
	slices.SortStableFunc(byWorth, func(a, b *asm.Symbol) int { return cmp.Compare(uses[b]*a.Size, uses[a]*b.Size) })
	near, room := map[*asm.Symbol]bool{}, Window
	for _, s := range byWorth {
		if uses[s] > 0 && s.Size <= room {
			near[s], room = true, room-s.Size
		}
	}
	// Like goes with like: zeros, then constants, then the rest.
	group := func(s *asm.Symbol) (n int) {
		switch {
		case s.Kind == asm.Import:
		case s.IsZero():
			n = 1
		case s.Kind == asm.Constant && s.Size <= 8:
			n = 2
		default:
			n = 3
		}
		if !near[s] {
			n += 4
		}
		return n
	}
	slices.SortStableFunc(p.Data, func(a, b *asm.Symbol) int { return group(a) - group(b) })

	p.Base = &asm.Symbol{Name: "base"}
	p.Data = slices.Insert(p.Data, 0, p.Base)
	Prepend(p, asm.New(asm.MOV, 4, asm.R(asm.BP), asm.Addr(p.Base)))
}

// Prepend gives a lowered program a new first instruction.
func Prepend(p *asm.Program, in asm.Inst) {
	start := &asm.Block{Insts: []asm.Inst{in}, Next: p.Entry.Blocks[0]}
	p.Entry.Blocks = slices.Insert(p.Entry.Blocks, 0, start)
}
