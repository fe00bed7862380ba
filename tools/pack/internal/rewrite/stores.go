package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// dropDeadStores deletes stores that nothing reads, or that are written over.
func dropDeadStores(p *asm.Program, _ *Options) {
	read := &surveyEffects(p, p.Calls()).of[p.Entry].reads
	for s, accesses := range plainAccesses(p) {
		if !slices.ContainsFunc(accesses, func(a access) bool { return a.role == asm.Read }) {
			delete(read.symbols, s)
		}
	}
	live := analyze(p)
	for _, f := range p.Funcs {
		for in, after := range live.backward(f) {
			if o, role := in.Memory(); role&asm.Write != 0 && o.Sym != nil && !o.Sym.Escapes && !read.has(o.Sym) {
				if in.FlagsRole()&asm.Write != 0 && after[asm.Flags] > 0 {
					read.add(o.Sym)
				}
			}
		}
	}
	for _, f := range p.Funcs {
		for _, b := range f.Blocks {
			for i := range b.Insts {
				in := &b.Insts[i]
				o, role := in.Memory()
				if role&asm.Write != 0 && o.Sym != nil && !o.Sym.Escapes && !read.has(o.Sym) || role == asm.Write && isOverwritten(in, b.Insts[i+1:]) {
					in.Delete()
				}
			}
		}
	}
}

// isOverwritten reports whether all of a store is stored again before any is read.
func isOverwritten(store *asm.Inst, later []asm.Inst) bool {
	to, left := store.Dst, uint64(1)<<store.Size-1
	for i := range later {
		in := &later[i]
		switch o, role := in.Memory(); {
		case in.Opaque(), role&asm.Read != 0 && asm.MayOverlap(store, in):
			return false
		case role == asm.Write && o.Sym == to.Sym && o.Reg == to.Reg && o.Index == to.Index && o.Scale == to.Scale && asm.MayOverlap(store, in):
			if left &^= (uint64(1)<<in.Size - 1) << (16 + o.Off - to.Off) >> 16; left == 0 {
				return true
			}
		case (in.Touches(to.Reg)|in.Touches(to.Index))&asm.Write != 0:
			return false
		}
	}
	return false
}
