package rewrite

import "github.com/mote4k/mote/tools/pack/internal/asm"

// makeStatic gives a fixed address to the variables of each function that is
// not recursive, which then needs no frame.
func makeStatic(p *asm.Program, _ *Options) {
	calls, recursive := p.Calls(), map[*asm.Symbol]bool{}
	for _, f := range p.Funcs {
		for in := range f.Insts {
			if calls.IsRecursive(f) {
				recursive[in.Dst.Sym], recursive[in.Src.Sym] = true, true
			}
		}
	}
	for _, s := range p.Data {
		if s.Kind == asm.Local && !recursive[s] {
			s.Kind = asm.Variable
		}
	}
}
