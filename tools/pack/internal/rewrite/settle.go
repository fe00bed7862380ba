package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// settle makes a constant of each variable that is only ever set to one value,
// if it begins with that value, or if it is a pointer that is only followed:
// to follow it while it is nil would be a panic.
func settle(p *asm.Program, _ *Options) {
	all := plainAccesses(p)
	var uses *pointerUses
	for _, s := range p.Data {
		stores := slices.DeleteFunc(slices.Clone(all[s]), func(a access) bool { return a.role == asm.Read })
		if len(stores) == 0 || s.Kind != asm.Variable {
			continue
		}
		first := *stores[0].in
		if first.Op != asm.MOV || first.Src.Mode != asm.Immediate || slices.ContainsFunc(stores, func(a access) bool { return !a.in.Same(first) }) {
			continue
		}
		was, ok := initial(s, first.Dst.Off, first.Size)
		if was.Off = asm.Signed(was.Off, first.Size); !ok {
			continue
		}
		if was == asm.Imm(0) && first.Src.Sym != nil && s.Size == 8 {
			if uses == nil {
				uses = findPointerUses(p)
			}
			if uses.onlyFollowed(all[s]) && setInitial(s, 0, 8, first.Src) {
				was = first.Src
			}
		}
		for _, a := range stores {
			if was == first.Src {
				a.in.Delete()
			}
		}
	}
}

// pointerUses says what becomes of the values in registers, across calls.
type pointerUses struct {
	webs     map[*asm.Reg]*web
	copies   map[*web][]*web
	examined map[*web]bool // in some way other than to reach memory
}

func findPointerUses(p *asm.Program) *pointerUses {
	u := &pointerUses{map[*asm.Reg]*web{}, map[*web][]*web{}, map[*web]bool{}}
	for _, mentions := range weaveWebs(p, analyze(p)).mentions {
		for _, m := range mentions {
			u.webs[m.reg] = m.web.root()
			u.examined[m.web.root()] = m.web.root().required
		}
	}
	for in := range p.Insts {
		memory, _ := in.Memory()
		for r, role := range in.Regs {
			switch w := u.webs[r]; {
			case role&asm.Read == 0, memory != nil && r == &memory.Reg && memory.Index == asm.NoReg && memory.Sym == nil:
			case in.IsCopy():
				u.copies[w] = append(u.copies[w], u.webs[&in.Dst.Reg])
			default:
				u.examined[w] = true
			}
		}
	}
	return u
}

// onlyFollowed reports whether all that is loaded by some accesses serves only to reach memory.
func (u *pointerUses) onlyFollowed(accesses []access) bool {
	var reached []*web
	for _, a := range accesses {
		if a.role != asm.Read {
			continue
		}
		if a.in.Op != asm.MOV || a.in.Size != 8 {
			return false
		}
		reached = append(reached, u.webs[&a.in.Dst.Reg])
	}
	for i := 0; i < len(reached); i++ {
		for _, w := range u.copies[reached[i]] {
			if !slices.Contains(reached, w) {
				reached = append(reached, w)
			}
		}
	}
	return !slices.ContainsFunc(reached, func(w *web) bool { return u.examined[w] })
}
