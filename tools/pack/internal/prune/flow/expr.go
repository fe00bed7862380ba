package flow

import (
	"go/ast"
	"go/token"
	"go/types"
)

// eval returns the values that an expression may have.
func (f *frame) eval(e ast.Expr) Value {
	tv := f.Info.Types[e]
	if tv.Value != nil {
		return Of(tv.Value, f.resolve(tv.Type))
	}
	return f.note(e, f.compute(e))
}

func (f *frame) note(e ast.Expr, v Value) Value {
	if f.recording {
		f.facts.Values[e] = union(f.facts.Values[e], v)
	}
	return v
}

func (f *frame) typeOf(e ast.Expr) types.Type { return f.resolve(f.Info.TypeOf(e)) }

func (f *frame) compute(e ast.Expr) Value {
	if fn := f.namedFunction(e); fn != nil {
		return only(atom{fn: fn})
	}
	switch e := e.(type) {
	case *ast.ParenExpr:
		return f.eval(e.X)
	case *ast.Ident:
		if _, isNil := f.Info.Uses[e].(*types.Nil); isNil {
			return zero
		}
		return load(f.place(e))
	case *ast.SelectorExpr:
		if s := f.Info.Selections[e]; s != nil && s.Kind() != types.FieldVal {
			return f.method(e, s)
		}
		return load(f.place(e))
	case *ast.IndexExpr, *ast.StarExpr:
		return load(f.place(e))
	case *ast.SliceExpr:
		return f.slice(e)
	case *ast.CompositeLit:
		return f.literal(e)
	case *ast.FuncLit:
		return only(atom{fn: f.closure(e)})
	case *ast.CallExpr:
		return f.call(e)
	case *ast.UnaryExpr:
		return f.unary(e)
	case *ast.BinaryExpr:
		return f.binary(e)
	}
	return f.giveUp(e, "a type assertion")
}

// place returns pointers to where an expression's value is. One that has no
// address is given a cell of its own.
func (f *frame) place(e ast.Expr) Value {
	switch e := e.(type) {
	case *ast.ParenExpr:
		return f.place(e.X)
	case *ast.StarExpr:
		return f.eval(e.X)
	case *ast.Ident:
		if v, ok := f.Info.ObjectOf(e).(*types.Var); ok {
			return f.variable(v)
		}
	case *ast.SelectorExpr:
		if s := f.Info.Selections[e]; s == nil {
			if v, ok := f.Info.Uses[e.Sel].(*types.Var); ok {
				return f.variable(v)
			}
		} else if s.Kind() == types.FieldVal {
			place, _ := f.descend(f.place(e.X), f.typeOf(e.X), s.Index())
			return place
		}
	case *ast.IndexExpr:
		if f.namedFunction(e) == nil {
			place := f.elementsOf(e.X)
			f.eval(e.Index)
			return place
		}
	}
	return only(f.allocate(site{node: e, index: -1}, f.typeOf(e), f.eval(e)))
}

// descend follows a path of fields, and any pointers on the way, from a place of type t.
func (f *frame) descend(place Value, t types.Type, path []int) (Value, types.Type) {
	for _, i := range path {
		if pointer, ok := t.Underlying().(*types.Pointer); ok {
			place, t = load(place), f.resolve(pointer.Elem())
		}
		place, t = partOf(place, i), f.resolve(t.Underlying().(*types.Struct).Field(i).Type())
	}
	return place, t
}

// elementsOf returns the place of the elements of an array, a slice or a string.
func (f *frame) elementsOf(e ast.Expr) Value {
	place, _ := f.sequence(e)
	return place
}

// sequence returns the place of e's elements, and how many there may be.
func (f *frame) sequence(e ast.Expr) (place, length Value) {
	switch t := f.typeOf(e).Underlying().(type) {
	case *types.Array:
		return partOf(f.place(e), 0), only(atom{n: uint64(t.Len())})
	case *types.Pointer:
		return partOf(f.eval(e), 0), only(atom{n: uint64(f.resolve(t.Elem()).Underlying().(*types.Array).Len())})
	case *types.Slice:
		v := f.eval(e)
		return elements(v), lengthOf(v)
	case *types.Basic:
		return unknown, f.eval(e).each(func(a atom) Value { return only(atom{n: uint64(len(a.s))}) })
	}
	return f.giveUp(e, "a map, a channel or an iterator"), Value{}
}

func lengthOf(slice Value) Value {
	return slice.each(func(a atom) Value {
		if a.n == anyLength {
			return unknown
		}
		return only(atom{n: a.n})
	})
}

// sliceOf returns slices of the elements at a place.
func sliceOf(place, length Value) Value {
	n, known := length.single()
	if !known {
		n.n = anyLength
	}
	if length.empty() {
		return Value{}
	}
	return place.through(func(c *cell) Value { return only(atom{cell: c, n: n.n}) })
}

func (f *frame) slice(e *ast.SliceExpr) Value {
	place, high := f.sequence(e.X)
	// Slicing nil gives nil, and only a slice of no length may be nil.
	_, isSlice := f.typeOf(e.X).Underlying().(*types.Slice)
	mayBeNil, low := isSlice && high.mayBeFalse(), zero
	if e.Low != nil {
		low = f.eval(e.Low)
	}
	if e.High != nil {
		high = f.eval(e.High)
	}
	if e.Max != nil {
		f.eval(e.Max)
	}
	length := arithmetic(token.SUB, high, low, types.Typ[types.Int], nil)
	if mayBeNil {
		return union(sliceOf(place, length), zero)
	}
	return sliceOf(place, length)
}

func (f *frame) literal(e *ast.CompositeLit) Value {
	t := f.typeOf(e)
	if pointer, elided := t.Underlying().(*types.Pointer); elided {
		return only(f.allocate(site{node: e, index: 1}, pointer.Elem(), f.literalOf(e, f.resolve(pointer.Elem()))))
	}
	return f.literalOf(e, t)
}

func (f *frame) literalOf(e *ast.CompositeLit, t types.Type) Value {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		return f.structLiteral(e, t)
	case *types.Array:
		all, _ := f.listed(e, t.Elem())
		if int64(len(e.Elts)) < t.Len() {
			all = union(all, zero)
		}
		return Value{parts: []Value{all}}
	case *types.Slice:
		all, keyed := f.listed(e, t.Elem())
		length := only(atom{n: uint64(len(e.Elts))})
		if keyed {
			all, length = union(all, zero), unknown
		}
		return sliceOf(only(f.allocate(site{node: e}, t.Elem(), all)), length)
	}
	return f.giveUp(e, "a map")
}

func (f *frame) structLiteral(e *ast.CompositeLit, t *types.Struct) Value {
	if len(e.Elts) == 0 {
		return zero
	}
	parts := make([]Value, t.NumFields())
	for i := range parts {
		parts[i] = zero
	}
	for i, element := range e.Elts {
		if pair, keyed := element.(*ast.KeyValueExpr); keyed {
			for i = 0; t.Field(i).Name() != pair.Key.(*ast.Ident).Name; {
				i++
			}
			element = pair.Value
		}
		parts[i] = f.evalAs(element, t.Field(i).Type())
	}
	return Value{parts: parts}
}

// listed returns the union of an array or slice literal's elements.
func (f *frame) listed(e *ast.CompositeLit, t types.Type) (all Value, keyed bool) {
	for _, element := range e.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			element, keyed = pair.Value, true
		}
		all = union(all, f.evalAs(element, t))
	}
	return all, keyed
}

func (f *frame) unary(e *ast.UnaryExpr) Value {
	if e.Op == token.AND {
		return f.place(e.X)
	}
	x, t := f.eval(e.X), f.typeOf(e)
	switch {
	case e.Op == token.ADD:
		return x
	case e.Op == token.NOT:
		return not(x)
	case e.Op == token.XOR:
		return arithmetic(token.XOR, x, only(atom{n: anyLength}), t, t)
	case e.Op == token.SUB && is(t, types.IsFloat):
		return arithmetic(token.MUL, x, float(-1, t), t, t)
	case e.Op == token.SUB:
		return arithmetic(token.SUB, zero, x, t, t)
	}
	return f.giveUp(e, "a channel")
}

func (f *frame) binary(e *ast.BinaryExpr) Value {
	x := f.eval(e.X)
	switch e.Op {
	case token.LAND, token.LOR:
		decided, undecided := boolean(x.mayBeFalse(), false), x.mayBeTrue()
		if e.Op == token.LOR {
			decided, undecided = boolean(false, x.mayBeTrue()), x.mayBeFalse()
		}
		if !undecided {
			return decided
		}
		f.reach(e.Y)
		return union(decided, f.eval(e.Y))
	case token.EQL, token.NEQ, token.LSS, token.LEQ, token.GTR, token.GEQ:
		return f.compare(e.Op, x, f.typeOf(e.X), e.Y)
	}
	return arithmetic(e.Op, x, f.eval(e.Y), f.typeOf(e), f.typeOf(e.Y))
}

// compare returns x op e, where x is of type t.
func (f *frame) compare(op token.Token, x Value, t types.Type, e ast.Expr) Value {
	y, yType := f.eval(e), f.typeOf(e)
	switch {
	case isNil(t):
		t = yType
	case isNil(yType), types.Identical(t, yType), is(t, types.IsConstType) && is(yType, types.IsConstType):
	default: // one is converted to the other's type
		f.facts.Pinned[t], f.facts.Pinned[yType] = true, true
		return unknown
	}
	return compare(op, x, y, t)
}

func isNil(t types.Type) bool { return t == types.Typ[types.UntypedNil] }

func (f *frame) evalAs(e ast.Expr, to types.Type) Value {
	return f.convert(site{node: e, index: -2}, f.eval(e), f.typeOf(e), to)
}

// convert returns v as it is once assigned to a variable of another type.
func (f *frame) convert(at site, v Value, from, to types.Type) Value {
	if to == nil || from == to || isNil(from) {
		return v
	}
	from, to = f.resolve(from), f.resolve(to)
	if types.IsInterface(to) && !types.IsInterface(from) {
		box := f.allocate(at, types.Default(from), v)
		box.cell.boxed = true
		if _, isPointer := from.Underlying().(*types.Pointer); !isPointer {
			f.facts.Pinned[from] = true // comparing interfaces reads every field
		}
		return only(box)
	}
	if !types.Identical(from, to) && from.Underlying() != to.Underlying() && !is(from, types.IsConstType) {
		for _, t := range []types.Type{from, to} {
			if pointer, ok := t.Underlying().(*types.Pointer); ok {
				t = pointer.Elem()
			}
			if _, isStruct := t.Underlying().(*types.Struct); isStruct {
				f.facts.Pinned[t] = true // the two must keep the same fields
			}
		}
	}
	return v
}

// valuesFor evaluates a list, or one call with several results, for
// variables whose types are given.
func (f *frame) valuesFor(list []ast.Expr, to func(int) types.Type) (values []Value) {
	for i, e := range list {
		tuple, several := f.Info.TypeOf(e).(*types.Tuple)
		if !several {
			values = append(values, f.evalAs(e, to(i)))
			continue
		}
		all := f.eval(e)
		for i := range tuple.Len() {
			values = append(values, f.convert(site{node: e, index: -3 - i}, all.Part(i), tuple.At(i).Type(), to(i)))
		}
	}
	return values
}
