// Package flow finds what a whole program can do, by running it on sets of
// values in place of values.

// Every variable, field and allocation is a cell that holds all the values it
// is ever given, whenever that may be. The elements of an array share one
// cell. A function is followed anew from each chain of calls. A branch is
// taken only once its condition can be true, so a part of the engine that no
// setting asks for is never reached, and sets nothing. The program is run
// again and again until no cell grows.
package flow

import (
	"context"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// A Program is a main package and those of its imports that may be changed.
// All other code is foreign: it may do anything with what it is handed.
type Program struct {
	Fset     *token.FileSet
	Info     *types.Info // of all the packages
	Packages []Package   // each after those that it imports
}

// A Package is a package that has passed the type checker.
type Package struct {
	Types     *types.Package
	Files     []*ast.File
	InitOrder []*types.Initializer
}

// Facts holds what is true of every run of a program that does not panic.
type Facts struct {
	Reached map[ast.Node]bool        // statements, clauses, and right sides of && and ||, that may run
	Values  map[ast.Expr]Value       // of expressions that are read, not assigned or pointed to
	Updated map[ast.Expr]Value       // of the x in x += y, beforehand
	Trips   map[*ast.RangeStmt]Value // how often a loop goes round, unless it is left
	Left    map[ast.Stmt]bool        // loops and switches that a break or a continue refers to
	Effects map[*ast.CallExpr]bool   // calls that do more than return a value
	Pinned  map[types.Type]bool      // types whose layout something depends on
}

// A LimitError says that a program does something that flow cannot follow.
type LimitError struct {
	Position token.Position
	What     string
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("%s: cannot follow %s", e.Position, e.What)
}

type analysis struct {
	*Program
	decls     map[*types.Func]*ast.FuncDecl
	globals   map[*types.Var]*cell
	pending   map[*types.Var]bool // globals whose initialiser has yet to run
	functions map[functionKey]*function
	callbacks []atom // functions that foreign code has been handed
	frames    int
	pass      int
	grew      bool
	facts     Facts
	recording bool // nothing grows any more, so this pass fills facts
	err       error
}

// Analyze returns the facts about a program, or a [*LimitError].
func Analyze(ctx context.Context, p *Program) (*Facts, error) {
	a := &analysis{
		Program:   p,
		decls:     map[*types.Func]*ast.FuncDecl{},
		globals:   map[*types.Var]*cell{},
		pending:   map[*types.Var]bool{},
		functions: map[functionKey]*function{},
		facts: Facts{
			Reached: map[ast.Node]bool{}, Values: map[ast.Expr]Value{}, Updated: map[ast.Expr]Value{},
			Trips: map[*ast.RangeStmt]Value{},
			Left:  map[ast.Stmt]bool{}, Effects: map[*ast.CallExpr]bool{}, Pinned: map[types.Type]bool{},
		},
	}
	top := a.newFrame(&function{})
	for _, pkg := range p.Packages {
		top.declare(pkg)
	}
	for _, pkg := range p.Packages {
		top.obeyDirectives(pkg)
	}
	for a.err == nil {
		a.pass, a.grew = a.pass+1, false
		top.runProgram()
		if a.recording && !a.grew {
			return &a.facts, a.err
		}
		a.recording = a.recording || !a.grew
		if err := ctx.Err(); err != nil {
			return nil, err
		}
	}
	return nil, a.err
}

func (a *analysis) giveUp(at interface{ Pos() token.Pos }, what string) Value {
	if a.err == nil {
		a.err = &LimitError{a.Fset.Position(at.Pos()), what}
	}
	return Value{}
}

// raise sets a flag that, once set, stays so.
func (a *analysis) raise(flag *bool) {
	a.grew, *flag = a.grew || !*flag, true
}

func (f *frame) declare(pkg Package) {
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
			f.globals[v] = f.newCell(v.Type(), nil)
			if !initialised[v] {
				f.fill(f.globals[v], zero)
			}
		}
	}
}

// obeyDirectives stops at directives that give a name to code or data behind
// the program's back. Naming an instruction or a foreign function is harmless.
func (f *frame) obeyDirectives(pkg Package) {
	for _, file := range pkg.Files {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				words := strings.Fields(comment.Text)
				switch {
				case words[0] == "//go:embed":
					f.giveUp(comment, "an embedded file")
				case words[0] == "//go:linkname" && len(words) > 1:
					f.linkname(comment, pkg.Types.Scope().Lookup(words[1]), words[len(words)-1])
				}
			}
		}
	}
}

func (f *frame) linkname(at ast.Node, local types.Object, target string) {
	for _, pkg := range f.Packages {
		if strings.HasPrefix(target, pkg.Types.Path()+".") || strings.HasPrefix(target, "main.") {
			f.giveUp(at, "a linkname into the program")
		}
	}
	if fn, ok := local.(*types.Func); !ok || f.decls[fn].Body != nil {
		f.giveUp(at, "a linkname on a definition")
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
func (f *frame) runAll(pkg Package, name string) {
	for _, file := range pkg.Files {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok && decl.Recv == nil && decl.Name.Name == name {
				f.invoke(decl, atom{fn: f.function(decl, f.Info.Defs[decl.Name].(*types.Func), nil)}, nil)
			}
		}
	}
}
