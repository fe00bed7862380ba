package prune

import (
	"errors"
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"slices"

	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

// declarations is a set of those that topLevel lists.
type declarations map[ast.Node]bool

// topLevel lists the functions and specs of some files. A sweep changes neither their number nor their order.
func topLevel(files ...*ast.File) (list []ast.Node) {
	for _, file := range files {
		for _, decl := range file.Decls {
			if group, ok := decl.(*ast.GenDecl); ok {
				for _, spec := range group.Specs {
					list = append(list, spec)
				}
			} else {
				list = append(list, decl)
			}
		}
	}
	return list
}

// indexAt returns which of a package's declarations holds pos, or -1.
func indexAt(list []ast.Node, pos token.Pos) int {
	i, found := slices.BinarySearchFunc(list, pos, func(n ast.Node, pos token.Pos) int {
		if n.End() <= pos {
			return -1
		}
		return max(0, int(n.Pos()-pos))
	})
	if !found {
		return -1
	}
	return i
}

// addFaulty adds what is on the line of an error in the swept program, and keeps every type that it uses.
func (set declarations) addFaulty(src *source.Program, err error, kept flow.Objects) {
	var at token.Position
	if e, ok := errors.AsType[types.Error](err); ok {
		at = e.Fset.Position(e.Pos)
	} else if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		at = list[0].Pos
	}
	for _, pkg := range src.Packages {
		for _, decl := range topLevel(pkg.Files...) {
			from, to := src.Fset.Position(decl.Pos()), src.Fset.Position(decl.End())
			if from.Filename == at.Filename && from.Line <= at.Line && at.Line <= to.Line {
				set[decl] = true
				walkTypes(src.Info, decl, kept.AddFields)
			}
		}
	}
}

// addInitialisers adds all that decides in which order a package's variables
// are set: Go goes by what they mention, and what that mentions in turn. Those
// that call something are added first, since the others seldom matter.
func (set declarations) addInitialisers(src *source.Program, pkg *source.Package) {
	list := topLevel(pkg.Files...)
	var add func(pos token.Pos)
	add = func(pos token.Pos) {
		decl := list[indexAt(list, pos)]
		if set[decl] {
			return
		}
		var mentioned []token.Pos
		for n := range ast.Preorder(decl) {
			id, _ := n.(*ast.Ident)
			object := src.Info.Uses[id]
			if _, isFunc := object.(*types.Func); (isFunc || isGlobal(object)) && object.Pkg() == pkg.Types {
				mentioned = append(mentioned, object.Pos())
			}
		}
		if mentioned != nil {
			set[decl] = true
		}
		for _, pos := range mentioned {
			add(pos)
		}
	}
	before := len(set)
	for _, init := range pkg.InitOrder {
		if _, calls := activity(src.Info, init.Rhs); calls {
			add(init.Lhs[0].Pos())
		}
	}
	if len(set) == before {
		for _, init := range pkg.InitOrder {
			add(init.Lhs[0].Pos())
		}
	}
}

// reordered returns a package in which it matters that the variables are no longer set in the same order.
func reordered(before, after *source.Program) *source.Package {
	for i, pkg := range before.Packages {
		was, _ := initOrder(before.Info, pkg)
		now, calls := initOrder(after.Info, after.Packages[i])
		was = slices.DeleteFunc(was, func(v initialiser) bool { return !slices.Contains(now, v) })
		if calls && !slices.Equal(was, now) {
			return pkg
		}
	}
	return nil
}

// An initialiser is known by its place, since a sweep may take its name.
type initialiser struct{ spec, value int }

// initOrder lists the initialisers that call or read something.
func initOrder(info *types.Info, pkg *source.Package) (order []initialiser, calls bool) {
	list := topLevel(pkg.Files...)
	for _, init := range pkg.InitOrder {
		active, calling := activity(info, init.Rhs)
		calls = calls || calling
		if i := indexAt(list, init.Rhs.Pos()); active {
			order = append(order, initialiser{i, slices.Index(list[i].(*ast.ValueSpec).Values, init.Rhs)})
		}
	}
	return order, calls
}

// activity says whether an initialiser calls or reads something, and whether it calls.
func activity(info *types.Info, value ast.Expr) (active, calls bool) {
	ast.Inspect(value, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.CallExpr:
			calls = calls || info.Types[n].Value == nil && !info.Types[n.Fun].IsType()
			active = true
		case *ast.Ident:
			active = active || isGlobal(info.Uses[n])
		}
		_, isFunc := n.(*ast.FuncLit)
		return !isFunc
	})
	return active, calls
}

func isGlobal(object types.Object) bool {
	v, ok := object.(*types.Var)
	return ok && v.Kind() == types.PackageVar
}
