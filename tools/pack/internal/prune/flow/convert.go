package flow

import (
	"go/ast"
	"go/types"
)

func isNil(t types.Type) bool { return t == types.Typ[types.UntypedNil] }

func (f *frame) evalAs(e ast.Expr, to types.Type) Value {
	return f.convert(site{node: e, role: converted}, f.eval(e), f.typeOf(e), f.resolve(to))
}

// valuesFor evaluates a list, or one expression with several results, for
// variables whose types are given.
func (f *frame) valuesFor(list []ast.Expr, to func(int) types.Type) (values []Value) {
	for i, e := range list {
		tuple, several := f.typeOf(e).(*types.Tuple)
		if !several {
			values = append(values, f.evalAs(e, to(i)))
			continue
		}
		all := f.eval(e)
		for i := range tuple.Len() {
			values = append(values, f.convert(site{node: e, role: member + role(i)}, all.Part(i), tuple.At(i).Type(), f.resolve(to(i))))
		}
	}
	return values
}

// convert returns v as it is once assigned to a variable of another type.
func (f *frame) convert(at site, v Value, from, to types.Type) Value {
	if to == nil || from == to || isNil(from) {
		return v
	}
	if types.IsInterface(to) && !types.IsInterface(from) {
		box := f.allocate(at, types.Default(from), v)
		box.cell.boxed = true
		return only(box)
	}
	if from, to = pointee(from), pointee(to); !types.Identical(from, to) && from.Underlying() != to.Underlying() {
		f.facts.Kept.AddFields(from) // the two must keep the same fields
		f.facts.Kept.AddFields(to)
	}
	return v
}

func (f *frame) conversion(e *ast.CallExpr, to types.Type) Value {
	const real = types.IsInteger | types.IsFloat
	v, from := f.eval(e.Args[0]), f.typeOf(e.Args[0])
	_, fromSlice := from.Underlying().(*types.Slice)
	toSlice, isSlice := to.Underlying().(*types.Slice)
	_, isArray := to.Underlying().(*types.Array)
	_, isPointer := to.Underlying().(*types.Pointer)
	switch unsafePointer := types.Typ[types.UnsafePointer]; {
	case v.empty() || isNil(from):
		return v
	case is(from, real) && is(to, real):
		return convertNumber(v, from, to)
	case to.Underlying() == unsafePointer || from.Underlying() == unsafePointer:
		f.escape(v)
		f.pin(from)
		f.pin(to)
		return unknown
	case is(to, types.IsString) && !is(from, types.IsString), is(to, types.IsComplex):
		return unknown
	case isSlice && !fromSlice:
		return sliceOf(only(f.allocate(site{node: e}, toSlice.Elem(), unknown)), unknown)
	case fromSlice && isArray:
		return Value{parts: []Value{load(v)}}
	case fromSlice && isPointer:
		return v.each(func(slice atom) Value { return only(atom{cell: slice.cell.asArray()}) })
	}
	return f.convert(site{node: e}, v, from, to)
}

// narrow sorts the values of an interface by whether they are of type t. Those
// that are come as a variable of that type holds them.
func narrow(v Value, t types.Type) (matching, others Value) {
	if v.open {
		matching, others = unknown, unknown
	}
	methods, isInterface := t.Underlying().(*types.Interface)
	for _, a := range v.atoms {
		switch box := a.cell; {
		case box == nil && isNil(t), box != nil && isInterface && types.Implements(box.typ, methods):
			matching = union(matching, only(a))
		case box != nil && types.Identical(box.typ, t):
			matching = union(matching, box.read())
		default:
			others = union(others, only(a))
		}
	}
	return matching, others
}

func (f *frame) assertion(e *ast.TypeAssertExpr) Value {
	matching, others := narrow(f.eval(e.X), f.typeOf(e.Type))
	if _, commaOK := f.typeOf(e).(*types.Tuple); !commaOK {
		if !others.empty() {
			f.hasEffects(e)
		}
		return matching
	}
	ok := boolean(!others.empty(), !matching.empty())
	if !others.empty() {
		matching = union(matching, zero)
	}
	return Value{parts: []Value{matching, ok}}
}

// Subject returns the x in the x.(type) of a type switch, and the name that it is given, if any.
func Subject(s *ast.TypeSwitchStmt) (x ast.Expr, name *ast.Ident) {
	if define, ok := s.Assign.(*ast.AssignStmt); ok {
		x, name = define.Rhs[0], define.Lhs[0].(*ast.Ident)
	} else {
		x = s.Assign.(*ast.ExprStmt).X
	}
	return ast.Unparen(x).(*ast.TypeAssertExpr).X, name
}
