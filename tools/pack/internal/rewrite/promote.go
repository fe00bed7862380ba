package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// promote keeps a variable in a register, if no function sees a value that it
// did not put there itself. That undoes all of the compiler's spills.
func promote(p *asm.Program, _ *Options) {
	calls, all := p.Calls(), plainAccesses(p)
	homes := map[*asm.Symbol]map[*asm.Symbol]asm.Reg{} // by function, then by variable
	next := map[*asm.Symbol]asm.Reg{}
	for _, s := range p.Data {
		float, ok := fitsRegister(s, all[s])
		var users []*asm.Symbol
		for _, a := range all[s] {
			if !slices.Contains(users, a.f) {
				users = append(users, a.f)
			}
		}
		if !ok || s.Kind != asm.Local && !isPrivate(s, users, calls) {
			continue
		}
		for _, f := range users {
			if homes[f] == nil {
				homes[f], next[f] = map[*asm.Symbol]asm.Reg{}, unused(f)+2
			}
			if homes[f][s], next[f] = next[f], next[f]+2; float {
				homes[f][s]++
			}
		}
	}
	for f, home := range homes {
		spare := unused(f)
		for _, b := range f.Blocks {
			var insts []asm.Inst
			for _, in := range b.Insts {
				insts = append(insts, rehouse(in, home, spare)...)
			}
			b.Insts = insts
		}
	}
}

// fitsRegister reports whether s is always written whole, and whether as a float.
func fitsRegister(s *asm.Symbol, accesses []access) (float, ok bool) {
	var whole bool // is needed by some access
	for _, a := range accesses {
		if a.Off != 0 || a.role&asm.Write != 0 && a.size() != int64(s.Size) {
			return false, false
		}
		float = float || a.in.ReadsFloat()
		whole = whole || !a.in.ReadsFloat() && (a.in.Op != asm.MOV || a.size() < 4 || a.in.Src.Mode == asm.Immediate && a.in.Src.Sym != nil)
	}
	return float && !whole, len(accesses) > 0 && (s.Size <= 8 || s.Size == 16 && !slices.ContainsFunc(accesses, func(a access) bool { return a.size() != 16 }))
}

func isPrivate(s *asm.Symbol, users []*asm.Symbol, calls *asm.CallGraph) bool {
	for _, f := range users {
		if slices.ContainsFunc(users, func(g *asm.Symbol) bool { return calls.Reaches[f][g] }) || readsFirst(f.Blocks[0], s, map[*asm.Block]bool{}) {
			return false
		}
	}
	return true
}

// readsFirst reports whether some way on from b reads s before writing it.
func readsFirst(b *asm.Block, s *asm.Symbol, seen map[*asm.Block]bool) bool {
	if b == nil || seen[b] {
		return false
	}
	seen[b] = true
	for i := range b.Insts {
		if in := &b.Insts[i]; in.Dst.Sym == s || in.Src.Sym == s {
			_, role := in.Memory()
			return role&asm.Read != 0
		}
	}
	return readsFirst(b.Taken, s, seen) || readsFirst(b.Next, s, seen)
}

// rehouse returns in with a register in place of a promoted variable.
func rehouse(in asm.Inst, home map[*asm.Symbol]asm.Reg, spare asm.Reg) []asm.Inst {
	o, _ := in.Memory()
	if o == nil || home[o.Sym] == asm.NoReg {
		return []asm.Inst{in}
	}
	r := home[o.Sym]
	switch *o = asm.R(r); {
	case in.Op == asm.MOV && in.Size < 4 && in.Dst == asm.R(r):
		in.Size, in.SrcSize = 4, 4
	case in.Op == asm.MOV, in.Op == asm.FMOV:
		in.Become(asm.Move(in.Size, in.Dst, in.Src))
	case in.ReadsFloat() && !r.IsFloat():
		first := asm.Move(in.SrcSize, asm.R(spare+1), in.Src)
		first.Pos, in.Src = in.Pos, first.Dst
		return []asm.Inst{first, in}
	}
	return []asm.Inst{in}
}
