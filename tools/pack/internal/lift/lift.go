// Package lift is the linker's second stage. It follows what main reaches, and
// turns the compiler's bytes into instructions that can be rewritten. It also
// refuses a program that reaches what only Go's runtime has.
package lift

import (
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/load"
	"github.com/mote4k/mote/tools/pack/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/target"
)

// A reference is the first mention of a symbol: the way back to main.
type reference struct {
	from *asm.Symbol
	pos  *asm.Pos // nil if from is data
}

type lifter struct {
	object      *load.Object
	target      *target.Target
	linknames   []source.Linkname
	conventions map[string]*asm.Fixed
	symbols     map[string]*asm.Symbol
	queue       []*asm.Symbol
	first       map[*asm.Symbol]reference
	outgoing    *asm.Symbol
	places      map[asm.Pos]*asm.Pos
}

// Program returns all that the object's initialisers and its main reach,
// behind an entry that calls them and exits.
func Program(object *load.Object, t *target.Target) (*asm.Program, error) {
	l := &lifter{
		object: object, target: t, linknames: object.Source.Linknames(), conventions: map[string]*asm.Fixed{},
		symbols: map[string]*asm.Symbol{}, first: map[*asm.Symbol]reference{}, places: map[asm.Pos]*asm.Pos{},
	}
	l.outgoing = &asm.Symbol{Name: "outgoing", Kind: asm.Outgoing}
	p := &asm.Program{Entry: l.entry()}
	for i := 0; i < len(l.queue); i++ {
		if err := l.define(l.queue[i]); err != nil {
			return nil, err
		}
	}
	p.Sweep()
	calls := p.Calls()
	for _, f := range p.Funcs {
		for in := range f.Insts {
			for _, callee := range calls.Targets(in) {
				f.Outgoing = max(f.Outgoing, l.stackArgBytes(callee.Name))
			}
			if in.Op == asm.CALLC {
				f.Outgoing = max(f.Outgoing, in.Fixed.Stack)
			}
		}
	}
	return p, l.checkAllocations(calls)
}

func (l *lifter) entry() *asm.Symbol {
	start := new(asm.Block)
	for _, name := range append(l.initialisers(), "main.main") {
		start.Insts = append(start.Insts, asm.New(asm.CALL, 8, asm.Operand{}, asm.Addr(l.mention(name, reference{}))))
	}
	start.Insts = append(start.Insts, asm.New(asm.MOV, 4, asm.R(asm.AX), asm.Imm(0)))
	start.Insts, start.Stops = append(start.Insts, l.exit(reference{})...), true
	return &asm.Symbol{Name: "start", Kind: asm.Function, Blocks: []*asm.Block{start}}
}

// initialisers returns the init functions in the order that Go runs them: of
// the packages whose imports are ready, the first by path. The standard
// packages that can be linked need none.
func (l *lifter) initialisers() (names []string) {
	waiting := slices.Clone(l.object.Source.Packages)
	slices.SortFunc(waiting, func(a, b *source.Package) int { return strings.Compare(a.ImportPath, b.ImportPath) })
	for len(waiting) > 0 {
		i := slices.IndexFunc(waiting, func(p *source.Package) bool {
			return !slices.ContainsFunc(waiting, func(q *source.Package) bool { return slices.Contains(p.Imports, q.ImportPath) })
		})
		if task := l.object.Symbols[waiting[i].Prefix()+"..inittask"]; task != nil {
			for _, r := range task.Relocs {
				if r.Kind == "R_ADDR" {
					names = append(names, r.Target)
				}
			}
		}
		waiting = slices.Delete(waiting, i, i+1)
	}
	return names
}

// mention returns the symbol of that name, and has it defined in its turn.
func (l *lifter) mention(name string, by reference) *asm.Symbol {
	s := l.symbols[name]
	if s == nil {
		s = &asm.Symbol{Name: name}
		l.symbols[name], l.first[s], l.queue = s, by, append(l.queue, s)
	}
	return s
}

func (l *lifter) define(s *asm.Symbol) error {
	compiled := l.object.Symbols[s.Name]
	switch {
	case s.Kind == asm.Import:
		return nil
	case isType(s.Name, compiled):
		describeType(s, compiled)
		return nil
	case compiled == nil && defineImplicit(s):
		return nil
	case compiled == nil:
		return l.refuse(l.first[s], s.Name)
	case compiled.Code:
		return l.function(s, compiled)
	}
	return l.data(s, compiled)
}
