package rewrite

import (
	"maps"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// markEscapes finds the symbols whose addresses are values. Any other is
// reached only by the operands that name it.
func markEscapes(p *asm.Program) {
	for _, s := range p.Data {
		s.Escapes = s.Kind == asm.Arguments || s.Kind == asm.Outgoing
	}
	for _, s := range p.Data {
		for _, pointer := range s.Pointers {
			pointer.To.Escapes = true
		}
	}
	for in := range p.Insts {
		if in.Src.Sym != nil && (in.Src.Mode == asm.Immediate || in.Op == asm.LEA) {
			in.Src.Sym.Escapes = true
		}
	}
}

// A region is some of memory: whole symbols, and perhaps all that escapes.
type region struct {
	symbols map[*asm.Symbol]bool
	pointed bool // whatever a pointer may lead to
	shared  bool // some symbol that a pointer may lead to
}

func (r *region) add(s *asm.Symbol) {
	if s == nil || s.Kind == asm.Arguments || s.Kind == asm.Outgoing {
		r.pointed = true
		return
	}
	if r.symbols == nil {
		r.symbols = map[*asm.Symbol]bool{}
	}
	r.symbols[s], r.shared = true, r.shared || s.Escapes
}

func (r *region) addAll(other *region) {
	if r.symbols == nil {
		r.symbols = map[*asm.Symbol]bool{}
	}
	maps.Copy(r.symbols, other.symbols)
	r.pointed, r.shared = r.pointed || other.pointed, r.shared || other.shared
}

// has reports whether the region may overlap a symbol, or for nil, what a pointer leads to.
func (r *region) has(s *asm.Symbol) bool {
	if s == nil {
		return r.pointed || r.shared
	}
	return r.symbols[s] || r.pointed && s.Escapes
}

// effects is what some code may read and write.
type effects struct{ reads, writes region }

// A survey knows the effects of each function, with those of all that it calls.
type survey struct {
	calls *asm.CallGraph
	of    map[*asm.Symbol]*effects
}

func surveyEffects(p *asm.Program, calls *asm.CallGraph) *survey {
	own, s := map[*asm.Symbol]*effects{}, &survey{calls, map[*asm.Symbol]*effects{}}
	for _, f := range p.Funcs {
		own[f] = new(effects)
		for in := range f.Insts {
			own[f].addOwn(in)
		}
	}
	for _, f := range p.Funcs {
		s.of[f] = new(effects)
		s.of[f].addAll(own[f])
		for callee := range calls.Reaches[f] {
			s.of[f].addAll(own[callee])
		}
	}
	return s
}

func (e *effects) addAll(other *effects) {
	e.reads.addAll(&other.reads)
	e.writes.addAll(&other.writes)
}

func (e *effects) addOwn(in *asm.Inst) {
	o, role := in.Memory()
	if role&asm.Read != 0 {
		e.reads.add(o.Sym)
	}
	if role&asm.Write != 0 {
		e.writes.add(o.Sym)
	}
	if in.Op == asm.STOS || in.Op == asm.MOVS || in.Op == asm.CALLC || in.Op == asm.FIXED && in.Fixed.Memory {
		e.writes.pointed, e.reads.pointed = true, e.reads.pointed || in.Op != asm.STOS
	}
}

// add adds the effects of an instruction, and of what it calls.
func (s *survey) add(e *effects, in *asm.Inst) {
	e.addOwn(in)
	for _, callee := range s.calls.Targets(in) {
		e.addAll(s.of[callee])
	}
}

// initial returns part of a symbol's initial value as an immediate, if it can be one.
func initial(s *asm.Symbol, off int64, size uint8) (value asm.Operand, ok bool) {
	if s.OnStack() || s.IsFilledIn() || s.Kind == asm.Function || off < 0 || off+int64(size) > int64(s.Size) {
		return value, false
	}
	for _, p := range s.Pointers {
		if int64(p.Off) < off+int64(size) && off < int64(p.Off)+8 {
			return asm.Operand{Mode: asm.Immediate, Sym: p.To, Off: p.Add}, int64(p.Off) == off && size == 8
		}
	}
	var n int64
	for i := off; i < min(off+int64(size), int64(len(s.Bytes))); i++ {
		if i-off >= 8 && s.Bytes[i] != 0 {
			return value, false
		}
		n |= int64(s.Bytes[i]) << (8 * (i - off))
	}
	return asm.Imm(n), size <= 8 || n == 0
}
