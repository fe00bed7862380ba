package flow

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
)

// eval returns the values that an expression may have.
func (f *frame) eval(e ast.Expr) Value {
	tv := f.Info.Types[e]
	if tv.Value != nil {
		return Of(tv.Value, f.resolve(tv.Type))
	}
	return f.note(f.facts.Values, e, f.compute(e))
}

// note adds v to the facts about e, unless its type differs from one instance to another.
func (f *frame) note(facts map[ast.Expr]Value, e ast.Expr, v Value) Value {
	if f.recording && f.typeOf(e) == f.Info.TypeOf(e) {
		facts[e] = union(facts[e], v)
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
		return f.closure(e)
	case *ast.CallExpr:
		return f.call(e)
	case *ast.UnaryExpr:
		return f.unary(e)
	case *ast.BinaryExpr:
		return f.binary(e)
	}
	return f.assertion(e.(*ast.TypeAssertExpr))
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
			place, _ := descend(f.place(e.X), f.typeOf(e.X), s.Index())
			return place
		}
	case *ast.IndexExpr:
		if m, ok := f.typeOf(e.X).Underlying().(*types.Map); ok {
			return f.foreign(e, []Value{f.eval(e.X), f.evalAs(e.Index, m.Key())}, m)
		}
		if f.namedFunction(e) == nil {
			place := f.elementsOf(e.X)
			f.eval(e.Index)
			return place
		}
	}
	return only(f.allocate(site{node: e, role: temporary}, f.typeOf(e), f.eval(e)))
}

// descend follows a path of fields, and any pointers on the way, from a place of type t.
func descend(place Value, t types.Type, path []int) (Value, types.Type) {
	for _, i := range path {
		if pointer, ok := t.Underlying().(*types.Pointer); ok {
			place, t = load(place), pointer.Elem()
		}
		place, t = partOf(place, i), t.Underlying().(*types.Struct).Field(i).Type()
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
		return partOf(f.eval(e), 0), only(atom{n: uint64(t.Elem().Underlying().(*types.Array).Len())})
	case *types.Slice:
		v := f.eval(e)
		return elements(v), lengthOf(v)
	case *types.Basic:
		return unknown, f.eval(e).each(func(a atom) Value { return only(atom{n: uint64(len(a.s))}) })
	}
	return f.foreign(e, []Value{f.eval(e)}, f.typeOf(e)), unknown // a map or a channel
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
		return only(f.allocate(site{node: e, role: pointedTo}, pointer.Elem(), f.literalOf(e, pointer.Elem())))
	}
	return f.literalOf(e, t)
}

func (f *frame) literalOf(e *ast.CompositeLit, t types.Type) Value {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		return f.structLiteral(e, t)
	case *types.Array:
		all, _ := f.listed(e, t.Elem(), t.Len())
		return Value{parts: []Value{all}}
	case *types.Slice:
		all, length := f.listed(e, t.Elem(), 0)
		return sliceOf(only(f.allocate(site{node: e}, t.Elem(), all)), only(atom{n: uint64(length)}))
	}
	var entries []Value
	m := t.Underlying().(*types.Map)
	for _, element := range e.Elts {
		pair := element.(*ast.KeyValueExpr)
		entries = append(entries, f.evalAs(pair.Key, m.Key()), f.evalAs(pair.Value, m.Elem()))
	}
	return f.foreign(e, entries, m)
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

// listed returns the union of an array or slice literal's elements, and their number.
func (f *frame) listed(e *ast.CompositeLit, t types.Type, least int64) (all Value, length int64) {
	next, length := int64(0), least
	for _, element := range e.Elts {
		if pair, ok := element.(*ast.KeyValueExpr); ok {
			next, _ = constant.Int64Val(constant.ToInt(f.Info.Types[pair.Key].Value))
			element = pair.Value
		}
		next++
		all, length = union(all, f.evalAs(element, t)), max(length, next)
	}
	if int64(len(e.Elts)) < length {
		all = union(all, zero)
	}
	return all, length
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
	return f.foreign(e, []Value{x}, t) // a receive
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
		return f.compare(e, e.Op, x, f.typeOf(e.X), e.Y)
	}
	return arithmetic(e.Op, x, f.eval(e.Y), f.typeOf(e), f.typeOf(e.Y))
}
