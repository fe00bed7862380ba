package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"
)

func (f *frame) conversion(e *ast.CallExpr, to types.Type) Value {
	const real = types.IsInteger | types.IsFloat
	v, from := f.eval(e.Args[0]), f.typeOf(e.Args[0])
	_, fromSlice := from.Underlying().(*types.Slice)
	toSlice, isSlice := to.Underlying().(*types.Slice)
	switch unsafePointer := types.Typ[types.UnsafePointer]; {
	case v.empty() || isNil(from):
		return v
	case is(from, real) && is(to, real):
		return convertNumber(v, from, to)
	case to.Underlying() == unsafePointer || from.Underlying() == unsafePointer:
		f.escape(v)
		f.facts.Pinned[from], f.facts.Pinned[to] = true, true
		return unknown
	case is(to, types.IsString) && !is(from, types.IsString), is(to, types.IsComplex):
		return unknown
	case isSlice && !fromSlice:
		return sliceOf(only(f.allocate(site{node: e}, toSlice.Elem(), unknown)), unknown)
	case fromSlice && !isSlice && !types.IsInterface(to):
		return f.giveUp(e, "a slice that becomes an array")
	}
	return f.convert(site{node: e}, v, from, to)
}

func (f *frame) builtin(e *ast.CallExpr) Value {
	name := "of package unsafe"
	if id, ok := ast.Unparen(e.Fun).(*ast.Ident); ok {
		name = id.Name
	}
	if len(e.Args) == 1 {
		if _, several := f.Info.TypeOf(e.Args[0]).(*types.Tuple); several {
			return f.giveUp(e, "several results into a built-in function")
		}
	}
	switch name {
	case "len":
		_, length := f.sequence(e.Args[0])
		return length
	case "cap", "real", "imag", "complex":
		f.evalAll(e.Args)
		return unknown
	case "min", "max":
		return f.extreme(e, name)
	case "new":
		content := zero
		element := f.typeOf(e).Underlying().(*types.Pointer).Elem()
		if !f.Info.Types[e.Args[0]].IsType() {
			content = f.evalAs(e.Args[0], element)
		}
		return only(f.allocate(site{node: e}, element, content))
	case "make":
		if slice, ok := f.typeOf(e).Underlying().(*types.Slice); ok {
			return sliceOf(only(f.allocate(site{node: e}, slice.Elem(), zero)), f.evalAll(e.Args[1:])[0])
		}
		return f.giveUp(e, "a map or a channel")
	case "append":
		return f.append(e)
	case "clear":
		f.store(f.elementsOf(e.Args[0]), zero)
	case "copy":
		f.store(f.elementsOf(e.Args[0]), load(f.elementsOf(e.Args[1])))
	case "panic":
		f.evalAll(e.Args) // nothing recovers, so nothing reads it
	case "recover", "delete", "close":
		return f.giveUp(e, name)
	default:
		return f.foreign(e, f.evalAll(e.Args))
	}
	f.hasEffects(e)
	return unknown
}

func (f *frame) evalAll(list []ast.Expr) []Value {
	return f.valuesFor(list, func(int) types.Type { return nil })
}

func (f *frame) append(e *ast.CallExpr) Value {
	element := f.typeOf(e).Underlying().(*types.Slice).Elem()
	old := f.eval(e.Args[0])
	var added Value
	for _, arg := range e.Args[1:] {
		switch {
		case !e.Ellipsis.IsValid():
			added = union(added, f.evalAs(arg, element))
		case !isNil(f.typeOf(arg)):
			added = load(f.elementsOf(arg))
		}
	}
	grown := f.allocate(site{node: e}, element, union(load(old), zero))
	place := union(elements(old), only(grown))
	f.store(place, added)
	f.hasEffects(e)
	return union(old, sliceOf(place, unknown))
}

// extreme returns the min or max of some numbers.
func (f *frame) extreme(e *ast.CallExpr, name string) Value {
	op, t := token.LSS, f.typeOf(e)
	if name == "max" {
		op = token.GTR
	}
	args := f.evalAll(e.Args)
	best := args[0]
	for _, v := range args[1:] {
		var next Value
		if compare(op, best, v, t).mayBeTrue() {
			next = best
		}
		if compare(op, v, best, t).mayBeTrue() {
			next = union(next, v)
		}
		if compare(token.EQL, best, v, t).mayBeTrue() {
			next = union(best, v)
		}
		best = next
	}
	return best
}

// library stands for a call of a foreign function that is known by name.
func (f *frame) library(e *ast.CallExpr, fn *types.Func, args []Value) Value {
	if path := fn.Pkg().Path(); path != "math" && path != "math/bits" {
		return f.foreign(e, args)
	}
	var exact func(atom) Value
	switch t := f.typeOf(e); fn.Name() {
	case "Sqrt":
		exact = func(a atom) Value { return float(math.Sqrt(a.float()), t) }
	case "Float32bits":
		exact = func(a atom) Value { return integer(uint64(math.Float32bits(float32(a.float()))), t) }
	case "Float32frombits":
		exact = func(a atom) Value { return float(float64(math.Float32frombits(uint32(a.n))), t) }
	default:
		return unknown
	}
	return args[0].each(exact)
}
