package heap

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"golang.org/x/tools/go/ast/inspector"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// grows returns the name of what a line adds to, if that outlives the line and
// nothing limits it or cuts it back. It knows slices, strings and linked lists.
func (u *usage) grows(at *asm.Pos) string {
	for _, statement := range u.statementsAt(at.File, at.Line) {
		for _, s := range u.storesOfValue(statement) {
			if u.addsTo(s) && u.persists(s.to, s.at) && !u.isLimited(s) && !u.isCut(s.to) {
				return types.ExprString(s.to)
			}
		}
	}
	return ""
}

// persists reports whether an expression names memory that lasts from frame to frame.
func (u *usage) persists(e ast.Expr, at inspector.Cursor) bool {
	switch e := ast.Unparen(e).(type) {
	case *ast.SelectorExpr:
		return u.lasting(e) != nil || u.persists(e.X, at)
	case *ast.IndexExpr:
		return u.persists(e.X, at)
	case *ast.StarExpr:
		return u.persists(e.X, at)
	case *ast.Ident:
		v := u.objectOf(e)
		if !u.locals[v] || !u.repeats[u.lineOf(v.Pos())] && u.isCaptured(v, at) {
			return true
		}
		pointer, ok := v.Type().Underlying().(*types.Pointer)
		return ok && !u.isMadeAfresh(pointer.Elem())
	}
	return false
}

// isCaptured reports whether a use of a variable is in a closure that lives on:
// one that is returned, put in a struct, or given to package screen.
func (u *usage) isCaptured(v types.Object, use inspector.Cursor) bool {
	for closure := range use.Enclosing((*ast.FuncLit)(nil)) {
		if closure.Node().Pos() < v.Pos() {
			break
		}
		switch around := closure.Parent().Node().(type) {
		case *ast.ReturnStmt, *ast.KeyValueExpr:
			return true
		case *ast.CallExpr:
			if f := u.objectOf(around.Fun); f != nil && f.Pkg() != nil && f.Pkg().Path() == gobuild.Module+"/draw/screen" {
				return true
			}
		}
	}
	return false
}

// isMadeAfresh reports whether code that runs again and again makes values of a type.
func (u *usage) isMadeAfresh(t types.Type) bool {
	for at := range u.root.Preorder((*ast.CompositeLit)(nil), (*ast.ValueSpec)(nil), (*ast.CallExpr)(nil)) {
		var made ast.Expr
		switch n := at.Node().(type) {
		case *ast.CompositeLit:
			made = n
		case *ast.ValueSpec:
			made = n.Names[0]
		case *ast.CallExpr:
			if u.isCallOf(n, "new") || u.isCallOf(n, "make") {
				made = n.Args[0]
			}
		}
		if made != nil && u.repeats[u.lineOf(made.Pos())] && alike(u.Info.TypeOf(made), t) {
			return true
		}
	}
	return false
}

// alike reports whether two types are the same, but for their type arguments.
func alike(a, b types.Type) bool {
	first, _ := types.Unalias(a).(*types.Named)
	second, _ := types.Unalias(b).(*types.Named)
	return first != nil && second != nil && first.Obj() == second.Obj() || types.Identical(a, b)
}

// isCut reports whether anything takes from a list as the show runs.
func (u *usage) isCut(list ast.Expr) bool {
	for at := range u.root.Preorder() {
		if call, ok := at.Node().(*ast.CallExpr); ok && u.objectOf(list) == nil && u.isCallOf(call, "clear") && u.holder(call.Args[0]) == u.holder(list) {
			return true
		}
		for _, s := range storesOf(at) {
			same := u.objectOf(s.to) == u.holder(list)
			if u.objectOf(list) == nil && u.objectOf(s.to) == nil && s.value != nil { // an element, or what a pointer points to
				same = u.holder(s.to) == u.holder(list) || alike(u.Info.TypeOf(s.to), u.Info.TypeOf(list))
			}
			if same && !runsOnce(at) && !u.addsTo(s) && !u.declares(s) {
				return true
			}
		}
	}
	return false
}

// declares reports whether a store gives a variable its first value.
func (u *usage) declares(s store) bool {
	id, ok := s.to.(*ast.Ident)
	return ok && u.Info.Defs[id] != nil
}

// holder returns the variable or field that an expression is a part of, or is reached through.
func (u *usage) holder(e ast.Expr) types.Object {
	switch e := ast.Unparen(e).(type) {
	case *ast.IndexExpr:
		return u.holder(e.X)
	case *ast.SliceExpr:
		return u.holder(e.X)
	case *ast.StarExpr:
		return u.holder(e.X)
	}
	return u.objectOf(e)
}

// storesOfValue returns a statement's stores, and for one to a local variable, those that pass that on.
func (u *usage) storesOfValue(statement inspector.Cursor) []store {
	all := storesOf(statement)
	for _, first := range all {
		if local := u.objectOf(first.to); u.locals[local] {
			for later := range statement.Parent().Preorder((*ast.AssignStmt)(nil)) {
				all = append(all, slices.DeleteFunc(storesOf(later), func(s store) bool { return u.objectOf(s.value) != local })...)
			}
		}
	}
	return all
}

// addsTo reports whether the new value of a store holds all of the old.
func (u *usage) addsTo(s store) bool {
	to := u.objectOf(s.to)
	if first := u.appended(s.value); to == nil || s.value == nil {
		return first != nil && types.ExprString(first) == types.ExprString(s.to)
	}
	switch to.Type().Underlying().(type) {
	case *types.Slice:
		return u.appended(s.value) != nil && u.mentions(s.value, to)
	case *types.Basic:
		_, joins := s.value.(*ast.BinaryExpr)
		return hasPointers(to.Type()) && (s.adds || joins && u.mentions(s.value, to))
	case *types.Pointer:
		return u.mentions(s.value, to) || u.isLinked(s, to)
	}
	return false
}

// isLinked reports whether "head = node" has beside it "node.next = head", "node := &T{head}" or "head.next = node".
func (u *usage) isLinked(s store, head types.Object) bool {
	node := u.objectOf(s.value)
	for assignment := range s.at.Parent().Preorder((*ast.AssignStmt)(nil)) {
		for _, other := range storesOf(assignment) {
			owner := u.objectOf(other.to)
			if field, ok := other.to.(*ast.SelectorExpr); ok {
				owner = u.objectOf(field.X)
			}
			if node != nil && assignment != s.at && (owner == node && u.mentions(other.value, head) || owner == head && u.mentions(other.value, node)) {
				return true
			}
		}
	}
	return false
}

// isLimited reports whether a store's function compares the length of what it sets.
func (u *usage) isLimited(s store) bool {
	for function := range s.at.Enclosing((*ast.FuncDecl)(nil), (*ast.FuncLit)(nil)) {
		for at := range function.Preorder((*ast.CallExpr)(nil)) {
			call := at.Node().(*ast.CallExpr)
			test, ok := at.Parent().Node().(*ast.BinaryExpr)
			_, ofLoop := at.Parent().Parent().Node().(*ast.ForStmt)
			if ok && test.Op.Precedence() == token.LSS.Precedence() && (!ofLoop || at.Parent().Parent().Contains(s.at)) &&
				u.isCallOf(call, "len") && (u.mentions(call, u.objectOf(s.to)) || types.ExprString(call.Args[0]) == types.ExprString(s.to)) {
				return true
			}
		}
		break
	}
	return false
}
