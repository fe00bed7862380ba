package flow

import (
	"go/ast"
	"go/types"
)

// A frame stands for all the calls of a function that come by one chain of calls.
type frame struct {
	*analysis
	*instance
	fn       *function
	caller   *frame
	vars     map[*types.Var]*cell
	cells    map[site]*cell
	callees  map[site]*frame
	closures map[ast.Node]*function
	labels   map[types.Object]bool // that a goto reaches
	targets  []*target
	result   cell
	lastRun  int // the pass
	returns  bool
	lingers  bool // a deferred call or an iterator may run after a return statement
	effects  bool // it writes more than its own variables
}

const maxFrames = 20000

func (a *analysis) newFrame(fn *function, caller *frame) *frame {
	a.frames++
	return &frame{
		analysis: a, instance: fn.instance, fn: fn, caller: caller,
		vars: map[*types.Var]*cell{}, cells: map[site]*cell{}, callees: map[site]*frame{},
		closures: map[ast.Node]*function{}, labels: map[types.Object]bool{},
	}
}

// owner returns the frame that holds a local variable, or nil for any other.
func (f *frame) owner(v *types.Var) *frame {
	for ; f != nil && f.fn.node != nil; f = f.fn.outer {
		if f.fn.node.Pos() <= v.Pos() && v.Pos() < f.fn.node.End() {
			return f
		}
	}
	return nil
}

func (f *frame) variable(v *types.Var) Value {
	if c := f.globals[v]; c != nil {
		if f.pending[v] { // only a method that is called through an interface can come so early
			f.fill(c, zero)
		}
		return only(atom{cell: c})
	}
	if f = f.owner(v); f == nil {
		return unknown
	}
	if f.vars[v] == nil {
		f.vars[v] = newCell(f.resolve(v.Type()), nil)
	}
	return only(atom{cell: f.vars[v]})
}

func (f *frame) call(e *ast.CallExpr) Value {
	switch tv := f.Info.Types[e.Fun]; {
	case tv.IsType():
		return f.conversion(e, f.resolve(tv.Type))
	case tv.IsBuiltin():
		return f.builtin(e)
	}
	signature := f.typeOf(e.Fun).Underlying().(*types.Signature)
	return f.apply(e, f.eval(e.Fun), signature, f.arguments(e, signature))
}

// apply returns the results of calling any of some functions. For a call by foreign code, at is nil.
func (f *frame) apply(at ast.Node, callees Value, signature types.Type, args []Value) (result Value) {
	if callees.open {
		result = f.foreign(at, args, signature)
	}
	for _, callee := range callees.atoms {
		switch fn := callee.fn; {
		case fn == nil:
		case fn.body != nil:
			result = union(result, f.invoke(at, callee, args))
		case fn.model != nil:
			result = union(result, fn.model(f, at, args))
		case callee.cell != nil:
			result = union(result, f.foreign(at, append(args, callee.cell.read()), signature, callee.cell.typ))
		case isMath(fn.object):
			result = union(result, mathResult(fn.object, args))
		default:
			result = union(result, f.foreign(at, args, signature))
		}
	}
	return result
}

func (f *frame) arguments(e *ast.CallExpr, signature *types.Signature) []Value {
	params, last := signature.Params(), signature.Params().Len()-1
	if !signature.Variadic() || e.Ellipsis.IsValid() {
		return f.valuesFor(e.Args, func(i int) types.Type { return params.At(i).Type() })
	}
	element := params.At(last).Type().Underlying().(*types.Slice).Elem()
	args := f.valuesFor(e.Args, func(i int) types.Type {
		if i < last {
			return params.At(i).Type()
		}
		return element
	})
	rest := zero
	for _, arg := range args[last:] {
		rest = sliceOf(only(f.allocate(site{node: e}, element, arg)), only(atom{n: uint64(len(args) - last)}))
	}
	return append(args[:last], rest)
}

// invoke follows a call of a function that has a body.
func (f *frame) invoke(at ast.Node, callee atom, args []Value) Value {
	fn := callee.fn
	g := f.frameFor(at, fn)
	if receiver := fn.signature.Recv(); receiver != nil {
		f.store(g.variable(receiver), callee.cell.read())
	}
	for i, arg := range args {
		f.store(g.variable(fn.signature.Params().At(i)), arg)
	}
	if g.lastRun != f.pass {
		g.lastRun = f.pass
		g.run()
	}
	if g.effects || !g.returns && f.recording {
		f.hasEffects(at)
	}
	return g.result.value
}

func (f *frame) run() {
	for result := range f.fn.signature.Results().Variables() {
		f.store(f.variable(result), zero)
	}
	if f.exec(f.fn.body) {
		f.raise(&f.returns)
	}
	if f.lingers && (f.returns || f.recovers) {
		f.leave(nil)
	}
}

// leave returns the values of a list, or else those of the result variables.
func (f *frame) leave(list []ast.Expr) {
	results := f.fn.signature.Results()
	values := f.valuesFor(list, func(i int) types.Type { return results.At(i).Type() })
	for i := range results.Len() {
		if place := f.variable(results.At(i)); len(list) == 0 {
			values = append(values, load(place))
		} else {
			f.store(place, values[i])
		}
	}
	switch f.raise(&f.returns); len(values) {
	case 0:
	case 1:
		f.fill(&f.result, values[0])
	default:
		f.fill(&f.result, Value{parts: values})
	}
}

func (f *frame) frameFor(at ast.Node, fn *function) *frame {
	key := site{node: at, fn: fn}
	if f.callees[key] != nil {
		return f.callees[key]
	}
	g := f.ancestor(fn, map[*frame]bool{})
	switch {
	case g != nil:
	case f.frames < maxFrames:
		g = f.newFrame(fn, f)
	default:
		if fn.shared == nil {
			fn.shared = f.newFrame(fn, nil)
		}
		g = fn.shared
	}
	f.callees[key] = g
	return g
}

// ancestor returns the frame of fn that led to f, by calls or by making
// closures, if there is one. A recursive call joins it.
func (f *frame) ancestor(fn *function, seen map[*frame]bool) *frame {
	for ; f != nil && !seen[f]; f = f.caller {
		if seen[f] = true; f.fn == fn {
			return f
		}
		if g := f.fn.outer.ancestor(fn, seen); g != nil {
			return g
		}
	}
	return nil
}

func (f *frame) hasEffects(n ast.Node) {
	if f.raise(&f.effects); n != nil {
		f.facts.Effects[n] = true
	}
}
