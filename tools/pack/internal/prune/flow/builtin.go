package flow

import (
	"go/ast"
	"go/token"
	"go/types"
	"math"

	"golang.org/x/tools/go/types/typeutil"
)

func (f *frame) builtin(e *ast.CallExpr) Value {
	name := typeutil.Callee(f.Info, e).Name()
	if len(e.Args) == 1 {
		if _, several := f.Info.TypeOf(e.Args[0]).(*types.Tuple); several {
			return f.foreignBuiltin(e)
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
		return f.foreign(e, f.evalAll(e.Args[1:]), f.typeOf(e))
	case "append":
		return f.append(e)
	case "clear":
		f.store(f.elementsOf(e.Args[0]), zero)
	case "copy":
		f.store(f.elementsOf(e.Args[0]), load(f.elementsOf(e.Args[1])))
	case "panic":
		if v := f.evalAs(e.Args[0], anyType); f.recovers {
			f.escape(v)
		}
	case "recover":
		f.raise(&f.recovers)
	default:
		return f.foreignBuiltin(e)
	}
	f.hasEffects(e)
	return unknown
}

var anyType = types.Universe.Lookup("any").Type()

// foreignBuiltin stands for printing, for package unsafe, and for what is done to maps and channels.
func (f *frame) foreignBuiltin(e *ast.CallExpr) Value {
	involved := []types.Type{f.typeOf(e)}
	for _, arg := range e.Args {
		involved = append(involved, f.typeOf(arg))
		if field, ok := ast.Unparen(arg).(*ast.SelectorExpr); ok && typeutil.Callee(f.Info, e).Name() == "Offsetof" {
			involved = append(involved, f.typeOf(field.X))
		}
	}
	return f.foreign(e, f.evalAll(e.Args), involved...)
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

// isMath reports whether a foreign function is known to do nothing but return numbers.
func isMath(fn *types.Func) bool { return fn.Pkg().Path() == "math" || fn.Pkg().Path() == "math/bits" }

func mathResult(fn *types.Func, args []Value) Value {
	var exact func(atom) Value
	switch t := fn.Signature().Results().At(0).Type(); fn.Name() {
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
