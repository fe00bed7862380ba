package flow

import (
	"go/ast"
	"go/types"
	"slices"
)

// A function is code, with the surroundings that give its names a meaning.
type function struct {
	object    *types.Func // nil for a literal
	node      ast.Node    // the declaration or the literal; nil if it is foreign
	body      *ast.BlockStmt
	signature *types.Signature
	outer     *frame // holds a literal's variables, or the types behind typeArgs
	typeArgs  map[*types.TypeParam]types.Type
	running   *frame // a recursive call joins this one
	shared    *frame // serves all calls, once there are too many frames
}

type functionKey struct {
	object *types.Func
	node   ast.Node
	outer  *frame
}

// A frame stands for all the calls of a function that come by one chain of calls.
type frame struct {
	*analysis
	fn      *function
	vars    map[*types.Var]*cell
	cells   map[site]*cell
	callees map[site]*frame
	labels  map[types.Object]bool // that a goto reaches
	targets []*target
	result  cell
	lastRun int // the pass
	returns bool
	effects bool // it writes more than its own variables
}

const (
	maxFrames    = 20000
	maxFunctions = 50000 // only generics that instantiate themselves make so many
)

func (a *analysis) newFrame(fn *function) *frame {
	a.frames++
	return &frame{analysis: a, fn: fn, vars: map[*types.Var]*cell{}, cells: map[site]*cell{}, callees: map[site]*frame{}, labels: map[types.Object]bool{}}
}

// resolve returns the type that t stands for, if it is a type parameter.
func (f *frame) resolve(t types.Type) types.Type {
	for param, ok := types.Unalias(t).(*types.TypeParam); ok; f = f.fn.outer {
		if arg := f.fn.typeArgs[param]; arg != nil {
			return f.fn.outer.resolve(arg)
		}
		if f.fn.outer == nil {
			f.giveUp(param.Obj(), "a generic type out of its function")
			return types.Typ[types.Int]
		}
	}
	return t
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
		f.vars[v] = f.newCell(v.Type(), nil)
	}
	return only(atom{cell: f.vars[v]})
}

// namedFunction returns the function that e names, if it does.
func (f *frame) namedFunction(e ast.Expr) *function {
	switch e := e.(type) {
	case *ast.IndexExpr:
		return f.namedFunction(e.X)
	case *ast.IndexListExpr:
		return f.namedFunction(e.X)
	case *ast.SelectorExpr:
		if f.Info.Selections[e] == nil {
			return f.namedFunction(e.Sel)
		}
	case *ast.Ident:
		if object, ok := f.Info.Uses[e].(*types.Func); ok {
			return f.function(e, object, f.Info.Instances[e].TypeArgs)
		}
	}
	return nil
}

func (f *frame) function(at ast.Node, object *types.Func, typeArgs *types.TypeList) *function {
	key := functionKey{object: object}
	if typeArgs.Len() > 0 {
		key.node, key.outer = at, f
	}
	if fn := f.functions[key]; fn != nil {
		return fn
	}
	if len(f.functions) > maxFunctions {
		f.giveUp(at, "so many functions")
	}
	fn := &function{object: object, signature: object.Origin().Signature(), outer: key.outer, typeArgs: map[*types.TypeParam]types.Type{}}
	if decl := f.decls[object.Origin()]; decl != nil && decl.Body != nil {
		fn.node, fn.body = decl, decl.Body
	}
	params := fn.signature.TypeParams()
	if params == nil {
		params = fn.signature.RecvTypeParams()
	}
	for i := range params.Len() {
		fn.typeArgs[params.At(i)] = typeArgs.At(i)
		for outer := f; outer != nil; outer = outer.fn.outer {
			if outer.fn.typeArgs[params.At(i)] != nil {
				f.giveUp(at, "a generic function that calls itself")
			}
		}
	}
	f.functions[key] = fn
	return fn
}

func (f *frame) closure(e *ast.FuncLit) *function {
	key := functionKey{node: e, outer: f}
	if f.functions[key] == nil {
		f.functions[key] = &function{node: e, body: e.Body, signature: f.Info.TypeOf(e).(*types.Signature), outer: f}
	}
	return f.functions[key]
}

// method returns the functions that x.M or T.M may be.
func (f *frame) method(e *ast.SelectorExpr, s *types.Selection) Value {
	object, t := s.Obj().(*types.Func), f.typeOf(e.X)
	if s.Kind() == types.MethodExpr {
		if types.IsInterface(s.Recv()) || object.Origin() != object || !types.Identical(t, object.Signature().Recv().Type()) {
			return f.giveUp(e, "this method expression")
		}
		return only(atom{fn: f.function(e, object, nil)})
	}
	place := f.place(e.X)
	if len(s.Index()) == 1 && types.Identical(t, object.Signature().Recv().Type()) {
		f.note(e.X, load(place))
	}
	return f.bind(e, place, t, object, 0)
}

// bind returns the method of that name of the value at a place, with its receiver.
func (f *frame) bind(at ast.Node, place Value, t types.Type, name *types.Func, depth int) Value {
	found, path, _ := types.LookupFieldOrMethod(t, true, name.Pkg(), name.Name())
	object, ok := found.(*types.Func)
	if !ok || depth > 8 {
		return f.giveUp(at, "this method")
	}
	place, t = f.descend(place, t, path[:len(path)-1])
	if types.IsInterface(t) {
		return load(place).through(func(box *cell) Value {
			return f.bind(at, only(atom{cell: box}), box.typ, name, depth+1)
		})
	}
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		place, t = load(place), f.resolve(pointer.Elem())
	}
	receiver, receiverType := place, object.Signature().Recv().Type()
	if _, ok := types.Unalias(receiverType).(*types.Pointer); !ok {
		receiver = load(place)
	}
	fn := f.function(at, object, types.Unalias(t).(*types.Named).TypeArgs())
	bound := f.allocate(site{node: at, fn: fn}, receiverType, receiver)
	bound.fn = fn
	return only(bound)
}

func (f *frame) call(e *ast.CallExpr) (result Value) {
	switch tv := f.Info.Types[e.Fun]; {
	case tv.IsType():
		return f.conversion(e, f.resolve(tv.Type))
	case tv.IsBuiltin():
		return f.builtin(e)
	}
	callees := f.eval(e.Fun)
	signature := f.typeOf(e.Fun).Underlying().(*types.Signature)
	args := f.arguments(e, signature)
	if callees.open {
		result = f.foreign(e, args)
	}
	for _, callee := range callees.atoms {
		switch {
		case callee.fn == nil:
		case callee.fn.body != nil:
			result = union(result, f.invoke(e, callee, args))
		case callee.cell != nil:
			result = union(result, f.foreign(e, append(args, callee.cell.read())))
		default:
			result = union(result, f.library(e, callee.fn.object, args))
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
	if receiver := fn.signature.Recv(); receiver != nil && callee.cell != nil {
		f.store(g.variable(receiver), callee.cell.read())
	} else if receiver != nil {
		f.store(g.variable(receiver), args[0])
		args = args[1:]
	}
	for i, arg := range args {
		f.store(g.variable(fn.signature.Params().At(i)), arg)
	}
	if g.lastRun != f.pass && f.err == nil {
		g.lastRun, fn.running = f.pass, g
		for result := range fn.signature.Results().Variables() {
			f.store(g.variable(result), zero)
		}
		if g.exec(fn.body) {
			f.raise(&g.returns)
		}
		fn.running = nil
	}
	if call, ok := at.(*ast.CallExpr); ok && (g.effects || !g.returns && f.recording) {
		f.hasEffects(call)
	}
	return g.result.value
}

func (f *frame) frameFor(at ast.Node, fn *function) *frame {
	key := site{node: at, fn: fn}
	switch {
	case fn.running != nil:
		return fn.running
	case f.callees[key] != nil:
	case f.frames < maxFrames:
		f.callees[key] = f.newFrame(fn)
	default:
		if fn.shared == nil {
			fn.shared = f.newFrame(fn)
		}
		f.callees[key] = fn.shared
	}
	return f.callees[key]
}

func (f *frame) hasEffects(call *ast.CallExpr) {
	f.raise(&f.effects)
	f.facts.Effects[call] = true
}

// foreign stands for a call of code that cannot be seen.
func (f *frame) foreign(e *ast.CallExpr, args []Value) Value {
	f.hasEffects(e)
	for _, arg := range args {
		f.escape(arg)
	}
	f.facts.Pinned[f.typeOf(e)] = true
	for _, arg := range e.Args {
		f.facts.Pinned[f.typeOf(arg)] = true
	}
	return unknown
}

func (a *analysis) addCallback(ref atom) {
	if !slices.Contains(a.callbacks, ref) {
		a.callbacks, a.grew = append(a.callbacks, ref), true
	}
}

// callBack stands for foreign code calling a function that it was handed.
func (f *frame) callBack(callee atom) {
	fn := callee.fn
	if fn.body == nil {
		f.escape(load(only(callee)))
		return
	}
	n := fn.signature.Params().Len()
	if receiver := fn.signature.Recv(); receiver != nil && callee.cell == nil {
		n, f.facts.Pinned[receiver.Type()] = n+1, true
	}
	f.facts.Pinned[fn.signature] = true
	f.escape(f.invoke(fn.node, callee, slices.Repeat([]Value{unknown}, n)))
}
