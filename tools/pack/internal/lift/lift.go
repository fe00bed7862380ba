// Package lift follows what main reaches, and turns the compiler's bytes into
// instructions that can be rewritten. It also refuses a program that reaches
// what only Go's runtime has.
package lift

import (
	"maps"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/load"
	"github.com/mote4k/mote/tools/pack/internal/target"
)

// Options says how to lift.
type Options struct {
	Target  *target.Target
	Collect bool // the heap has a garbage collector
}

// A reference is a mention of a symbol.
type reference struct {
	from *asm.Symbol
	pos  *asm.Pos // nil if from is data
}

type lifter struct {
	Options
	object      *load.Object
	linknames   []source.Linkname
	unset       map[string]bool // variables whose initialisers do not run
	conventions map[string]*asm.Fixed
	symbols     map[string]*asm.Symbol
	queue       []*asm.Symbol
	references  map[*asm.Symbol][]reference // the first is the way back to main
	types       []described
	outgoing    *asm.Symbol
	places      map[asm.Pos]*asm.Pos
	absent      []*asm.Symbol
	refusals    []refusal
}

// A Program is all that the initialisers and main reach, behind an entry that
// calls them and exits.
type Program struct {
	*asm.Program
	Unseeded *asm.Pos // where it draws on math/rand's shared generator, if it does
}

// Lift lifts an object. Its error lists all that the program may not do.
func Lift(object *load.Object, o Options) (Program, error) {
	l := &lifter{
		Options: o, object: &load.Object{Symbols: maps.Clone(object.Symbols), Source: object.Source},
		linknames: object.Source.Linknames(), unset: setByStandardInits(object),
		conventions: map[string]*asm.Fixed{}, symbols: map[string]*asm.Symbol{}, references: map[*asm.Symbol][]reference{},
		outgoing: &asm.Symbol{Name: "outgoing", Kind: asm.Outgoing}, places: map[asm.Pos]*asm.Pos{},
	}
	if o.Collect {
		l.object.Symbols["runtime.mallocgc"] = object.Symbols["runtime.mallocCollected"]
	}
	p := Program{Program: &asm.Program{Entry: l.entry()}}
	for i := 0; i < len(l.queue); i++ {
		if l.define(l.queue[i]); i == len(l.queue)-1 {
			l.detailTypes()
		}
	}
	for _, s := range l.absent {
		for _, by := range l.references[s] {
			l.refuseSymbol(by, s.Name)
		}
	}
	if l.refusals != nil {
		return p, l.explain()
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
	if random := l.symbols["runtime.rand"]; random != nil {
		at, _ := l.describeChain(l.chainsTo(l.references[random][0])[0])
		p.Unseeded = &at
	}
	return p, nil
}

func (l *lifter) entry() *asm.Symbol {
	start := new(asm.Block)
	if l.Collect { // where the entry's arguments would be is above all of the stack
		top := asm.At(&asm.Symbol{Name: "arguments", Kind: asm.Arguments}, 0)
		start.Insts = []asm.Inst{asm.New(asm.LEA, 8, asm.R(asm.AX), top), asm.Move(8, asm.At(l.mention("runtime.stackTop", reference{}), 0), asm.R(asm.AX))}
	}
	for _, name := range append(l.initialisers(), "main.main") {
		start.Insts = append(start.Insts, asm.New(asm.CALL, 8, asm.Operand{}, asm.Addr(l.mention(name, reference{}))))
	}
	start.Insts = append(start.Insts, asm.New(asm.MOV, 4, asm.R(asm.AX), asm.Imm(0)))
	start.Insts, start.Stops = append(start.Insts, l.exit(reference{})...), true
	return &asm.Symbol{Name: "start", Kind: asm.Function, Blocks: []*asm.Block{start}}
}

// initialisers returns the init functions in the order that Go runs them: of
// the packages whose imports are ready, the first by path.
func (l *lifter) initialisers() (names []string) {
	waiting := slices.Clone(l.object.Source.Packages)
	slices.SortFunc(waiting, func(a, b *source.Package) int { return strings.Compare(a.ImportPath, b.ImportPath) })
	for len(waiting) > 0 {
		i := slices.IndexFunc(waiting, func(p *source.Package) bool {
			return !slices.ContainsFunc(waiting, func(q *source.Package) bool { return slices.Contains(p.Imports, q.ImportPath) })
		})
		names = append(names, initsOf(l.object, waiting[i].Prefix())...)
		waiting = slices.Delete(waiting, i, i+1)
	}
	return names
}

func initsOf(object *load.Object, prefix string) (names []string) {
	if task := object.Symbols[prefix+"..inittask"]; task != nil {
		for _, r := range task.Relocs {
			if r.Kind == "R_ADDR" {
				names = append(names, r.Target)
			}
		}
	}
	return names
}

// setByStandardInits returns the variables that the standard packages set as
// they start. A packed program does not run that code, and so may not use them.
func setByStandardInits(object *load.Object) map[string]bool {
	set := map[string]bool{}
	for _, path := range load.Linkable {
		for _, name := range initsOf(object, path) {
			for _, r := range object.Symbols[name].Relocs {
				if s := object.Symbols[r.Target]; s != nil && !s.Code && !s.ReadOnly && !s.StandsIn && strings.HasPrefix(s.Name, path+".") {
					set[s.Name] = true
				}
			}
		}
	}
	return set
}

// mention returns the symbol of that name, and has it defined in its turn.
func (l *lifter) mention(name string, by reference) *asm.Symbol {
	s := l.symbols[name]
	if s == nil {
		s = &asm.Symbol{Name: name}
		l.symbols[name], l.queue = s, append(l.queue, s)
	}
	l.references[s] = append(l.references[s], by)
	return s
}

// neverRun begins the names of math/rand's sources that lock. Its code tests for
// them, and the stand-ins make none.
var neverRun = []string{"math/rand.(*lockedSource).", "math/rand.(*runtimeSource)."}

func (l *lifter) define(s *asm.Symbol) {
	compiled := l.object.Symbols[s.Name]
	if compiled == nil {
		compiled = implicit(s.Name)
	}
	switch t, isType := l.typeNamed(s.Name); {
	case s.Kind == asm.Import:
	case isType:
		l.describe(s, t)
	case compiled == nil || l.unset[s.Name] || compiled.IsAssembly():
		l.absent = append(l.absent, s)
	case !compiled.Code:
		l.data(s, compiled)
	case slices.ContainsFunc(neverRun, func(prefix string) bool { return strings.HasPrefix(s.Name, prefix) }):
		s.Kind, s.Blocks = asm.Function, []*asm.Block{{Insts: []asm.Inst{{Op: asm.TRAP}}, Stops: true}}
	default:
		l.function(s, compiled)
	}
}
