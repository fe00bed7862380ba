package heap

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ast/inspector"

	"github.com/mote4k/mote/tools/internal/source"
)

// usage knows where the user's variables and fields are set.
type usage struct {
	*source.Program
	root    inspector.Cursor
	stores  map[types.Object][]store
	locals  map[types.Object]bool // declared anew in each call of their function, or each turn of a loop
	repeats map[line]bool         // the lines that a callback reaches
}

type line struct {
	file   string
	number int
}

func (u *usage) lineOf(pos token.Pos) line {
	at := u.Fset.Position(pos)
	return line{at.Filename, at.Line}
}

// A store sets a variable or a field, or takes its address.
type store struct {
	at    inspector.Cursor
	to    ast.Expr
	value ast.Expr // nil if it is not known
	adds  bool     // as += does
}

func newUsage(src *source.Program) *usage {
	var files []*ast.File
	for _, pkg := range src.Packages {
		if !pkg.IsEngine() {
			files = append(files, pkg.Files...)
		}
	}
	u := &usage{src, inspector.New(files).Root(), map[types.Object][]store{}, map[types.Object]bool{}, map[line]bool{}}
	for at := range u.root.Preorder() {
		if id, ok := at.Node().(*ast.Ident); ok && src.Info.Defs[id] != nil {
			u.locals[src.Info.Defs[id]] = !runsOnce(at)
		}
		for _, s := range storesOf(at) {
			u.stores[u.objectOf(s.to)] = append(u.stores[u.objectOf(s.to)], s)
		}
	}
	return u
}

func storesOf(at inspector.Cursor) (all []store) {
	switch n := at.Node().(type) {
	case *ast.AssignStmt:
		for i, to := range n.Lhs {
			s := store{at: at, to: to, adds: n.Tok == token.ADD_ASSIGN}
			if len(n.Lhs) == len(n.Rhs) {
				s.value = ast.Unparen(n.Rhs[i])
			}
			all = append(all, s)
		}
	case *ast.RangeStmt:
		all = append(all, store{at: at, to: n.Value})
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			all = append(all, store{at: at, to: n.X})
		}
	}
	return all
}

// runsOnce reports whether a node is at the top level, or in main or init and outside their loops.
func runsOnce(at inspector.Cursor) bool {
	for around := range at.Enclosing((*ast.FuncDecl)(nil), (*ast.FuncLit)(nil), (*ast.ForStmt)(nil), (*ast.RangeStmt)(nil)) {
		f, ok := around.Node().(*ast.FuncDecl)
		return ok && f.Recv == nil && (f.Name.Name == "main" || f.Name.Name == "init")
	}
	return true
}

// objectOf returns the variable, field or function that an expression names, or nil.
func (u *usage) objectOf(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return u.Info.ObjectOf(e)
	case *ast.SelectorExpr:
		return u.Info.ObjectOf(e.Sel)
	}
	return nil
}

// lasting returns the variable that an expression names, if there is only ever one of it.
func (u *usage) lasting(e ast.Expr) types.Object {
	if v, ok := u.objectOf(e).(*types.Var); ok && !v.IsField() && !u.locals[v] {
		return v
	}
	return nil
}

// outlives reports whether an expression names memory that its function did not make.
func (u *usage) outlives(e ast.Expr) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.SelectorExpr:
		return u.lasting(e) != nil || u.outlives(e.X)
	case *ast.IndexExpr:
		return u.outlives(e.X)
	case *ast.StarExpr:
		return u.outlives(e.X)
	case *ast.Ident:
		v, ok := u.objectOf(e).(*types.Var)
		if !ok || !u.locals[v] {
			return ok
		}
		_, isPointer := v.Type().Underlying().(*types.Pointer)
		return isPointer && (v.Kind() == types.RecvVar || v.Kind() == types.ParamVar)
	}
	return false
}

// statementsAt returns the innermost statements on a line.
func (u *usage) statementsAt(file string, line int) (found []inspector.Cursor) {
	u.root.Inspect(nil, func(at inspector.Cursor) bool {
		from, to := u.Fset.Position(at.Node().Pos()), u.Fset.Position(at.Node().End())
		if _, isFile := at.Node().(*ast.File); !isFile && (from.Filename != file || line < from.Line || line > to.Line) {
			return false
		}
		if _, ok := at.Node().(ast.Stmt); ok {
			found = append(slices.DeleteFunc(found, func(outer inspector.Cursor) bool { return outer.Contains(at) }), at)
		}
		return true
	})
	return found
}

// mentions reports whether an expression holds all of a variable or field, and not just a slice or a part of it.
func (u *usage) mentions(e ast.Expr, object types.Object) bool {
	among := func(list ...ast.Expr) bool {
		return slices.ContainsFunc(list, func(e ast.Expr) bool { return u.mentions(e, object) })
	}
	switch e := ast.Unparen(e).(type) {
	case *ast.CallExpr:
		return among(e.Args...)
	case *ast.CompositeLit:
		return among(e.Elts...)
	case *ast.KeyValueExpr:
		return among(e.Value)
	case *ast.UnaryExpr:
		return among(e.X)
	case *ast.BinaryExpr:
		return among(e.X, e.Y)
	}
	return object != nil && u.objectOf(e) == object
}

// appended returns the first argument, if an expression is a call of append.
func (u *usage) appended(e ast.Expr) ast.Expr {
	if call, ok := e.(*ast.CallExpr); ok && u.isCallOf(call, "append") {
		return ast.Unparen(call.Args[0])
	}
	return nil
}

func (u *usage) isCallOf(call *ast.CallExpr, builtIn string) bool {
	return u.objectOf(call.Fun) == types.Universe.Lookup(builtIn)
}

func hasPointers(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Basic:
		return t.Info()&types.IsString != 0 || t.Kind() == types.UnsafePointer
	case *types.Array:
		return hasPointers(t.Elem())
	case *types.Struct:
		return slices.ContainsFunc(slices.Collect(t.Fields()), func(f *types.Var) bool { return hasPointers(f.Type()) })
	case *types.Tuple:
		return slices.ContainsFunc(slices.Collect(t.Variables()), func(v *types.Var) bool { return hasPointers(v.Type()) })
	}
	return true
}
