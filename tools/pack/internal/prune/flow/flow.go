// Package flow finds what a whole program can do, by running it on sets of
// values in place of values.
//
// Every variable, field and allocation is a cell that holds all the values it
// is ever given, whenever that may be. The elements of an array share one
// cell. A function is followed anew from each chain of calls. A branch is
// taken only once its condition can be true, so a part of the engine that no
// setting asks for is never reached, and sets nothing. The program is run
// again and again until no cell grows.
//
// The standard library, C, maps, channels and package unsafe are not followed.
// They are foreign: assumed to do the worst with what they touch, and only with that.
package flow

import (
	"context"
	"go/ast"
	"go/token"
	"go/types"

	"github.com/mote4k/mote/tools/internal/source"
)

// Facts holds what is true of every run of a program that does not panic.
type Facts struct {
	Reached map[ast.Node]bool        // statements, clauses, and right sides of && and ||, that may run
	Values  map[ast.Expr]Value       // of expressions that are read, not assigned or pointed to
	Updated map[ast.Expr]Value       // of the x in x += y, beforehand
	Trips   map[*ast.RangeStmt]Value // how often a loop goes round, unless it is left
	Left    map[ast.Stmt]bool        // loops and switches that a break or a continue refers to
	Effects map[ast.Node]bool        // calls, other operations and range statements that do more than yield values

	Kept     Objects              // fields, variables and functions that must stay as they are declared
	Compared map[ast.Node]Objects // the fields that a comparison, or a clause of a switch, depends on
}

// Objects is a set of declared things. It goes by their positions, which all
// the instances of a generic declaration share.
type Objects map[token.Pos]bool

func (set Objects) Add(o types.Object)      { set[o.Pos()] = true }
func (set Objects) Has(o types.Object) bool { return set[o.Pos()] }

// AddFields adds the fields of t, if it is a struct.
func (set Objects) AddFields(t types.Type) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		for field := range fields.Fields() {
			set.Add(field)
		}
	}
}

type analysis struct {
	*source.Program
	top       *frame // runs the initialisers, main and the callbacks
	decls     map[*types.Func]*ast.FuncDecl
	globals   map[*types.Var]*cell
	pending   map[*types.Var]bool // globals whose initialiser has yet to run
	functions map[*types.Func][]*function
	frames    int
	recovers  bool

	callbacks      []atom // functions that foreign code has been handed
	methodsEscaped bool   // some of them are methods
	pinned         TypeSet

	pass      int
	grew      bool
	facts     Facts
	recording bool // nothing grows any more, so this pass fills facts
}

// Analyze returns the facts about a program. Its only error is that of ctx.
func Analyze(ctx context.Context, p *source.Program) (*Facts, error) {
	a := &analysis{
		Program:   p,
		decls:     map[*types.Func]*ast.FuncDecl{},
		globals:   map[*types.Var]*cell{},
		pending:   map[*types.Var]bool{},
		functions: map[*types.Func][]*function{},
		facts: Facts{
			Reached: map[ast.Node]bool{}, Values: map[ast.Expr]Value{}, Updated: map[ast.Expr]Value{},
			Trips: map[*ast.RangeStmt]Value{}, Left: map[ast.Stmt]bool{}, Effects: map[ast.Node]bool{},
			Kept: Objects{}, Compared: map[ast.Node]Objects{},
		},
	}
	a.top = a.newFrame(&function{}, nil)
	for _, pkg := range p.Packages {
		a.top.declare(pkg)
	}
	for _, pkg := range p.Packages {
		a.obeyDirectives(pkg)
	}
	for ctx.Err() == nil {
		a.pass, a.grew = a.pass+1, false
		a.top.runProgram()
		if a.recording && !a.grew {
			return &a.facts, nil
		}
		a.recording = a.recording || !a.grew
	}
	return nil, ctx.Err()
}

// raise sets a flag that, once set, stays so.
func (a *analysis) raise(flag *bool) {
	a.grew, *flag = a.grew || !*flag, true
}

func (f *frame) declare(pkg *source.Package) {
	for _, file := range pkg.Files {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok {
				f.decls[f.Info.Defs[decl.Name].(*types.Func)] = decl
			}
		}
	}
	initialised := map[*types.Var]bool{}
	for _, init := range pkg.InitOrder {
		for _, v := range init.Lhs {
			initialised[v] = true
		}
	}
	for _, name := range pkg.Types.Scope().Names() {
		if v, ok := pkg.Types.Scope().Lookup(name).(*types.Var); ok {
			f.globals[v] = newCell(v.Type(), nil)
			if !initialised[v] {
				f.fill(f.globals[v], zero)
			}
		}
	}
}

func (f *frame) runProgram() {
	for _, pkg := range f.Packages {
		for _, init := range pkg.InitOrder {
			for _, v := range init.Lhs {
				f.pending[v] = true
			}
		}
		for _, init := range pkg.InitOrder {
			values := f.valuesFor([]ast.Expr{init.Rhs}, func(i int) types.Type { return init.Lhs[i].Type() })
			for i, v := range init.Lhs {
				if delete(f.pending, v); f.globals[v] != nil {
					f.fill(f.globals[v], values[i])
				}
			}
		}
		f.runAll(pkg, "init")
	}
	f.runAll(f.Packages[len(f.Packages)-1], "main")
	for i := 0; i < len(f.callbacks); i++ {
		f.callBack(f.callbacks[i])
	}
}

// runAll runs each function of a package that has the given name.
func (f *frame) runAll(pkg *source.Package, name string) {
	for _, file := range pkg.Files {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok && decl.Recv == nil && decl.Name.Name == name {
				f.invoke(decl, atom{fn: f.function(f.Info.Defs[decl.Name].(*types.Func), nil)}, nil)
			}
		}
	}
}
