package flow

import (
	"go/ast"
	"go/types"
	"slices"
)

// A function is code, with the surroundings that give its names a meaning.
// It is foreign if it has neither a body nor a model.
type function struct {
	*instance
	object    *types.Func // nil for a literal
	node      ast.Node    // the declaration or the literal
	body      *ast.BlockStmt
	model     model
	signature *types.Signature
	typeArgs  []types.Type
	outer     *frame // holds a literal's variables
	shared    *frame // serves all calls, once there are too many frames
}

// A model stands for a function that the compiler writes.
type model func(caller *frame, at ast.Node, args []Value) Value

// namedFunction returns the function that e names, if it does.
func (f *frame) namedFunction(e ast.Expr) *function {
	switch e := ast.Unparen(e).(type) {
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
			var typeArgs []types.Type
			for t := range f.Info.Instances[e].TypeArgs.Types() {
				typeArgs = append(typeArgs, f.resolve(t))
			}
			return f.function(object, typeArgs)
		}
	}
	return nil
}

func (a *analysis) function(object *types.Func, typeArgs []types.Type) *function {
	object = object.Origin()
	for _, fn := range a.functions[object] {
		if slices.EqualFunc(fn.typeArgs, typeArgs, types.Identical) {
			return fn
		}
	}
	fn := &function{object: object, signature: object.Signature(), typeArgs: typeArgs}
	a.functions[object] = append(a.functions[object], fn)
	if decl := a.decls[object]; decl != nil && decl.Body != nil {
		fn.node, fn.body = decl, decl.Body
	}
	if len(typeArgs) > 0 {
		a.instantiate(fn)
	}
	return fn
}

func (a *analysis) instantiate(fn *function) {
	params := fn.signature.TypeParams()
	if params == nil {
		params = fn.signature.RecvTypeParams()
	}
	fn.instance = &instance{known: map[types.Type]types.Type{}}
	if fn.body != nil {
		fn.from, fn.to = fn.body.Pos(), fn.body.End()
	}
	for i, arg := range fn.typeArgs {
		if fn.known[params.At(i)] = arg; fn.body != nil {
			continue
		}
		a.pin(arg)
		if params.At(i).Underlying().(*types.Interface).NumMethods() > 0 {
			a.escapeMethods(arg)
		}
	}
}

func (f *frame) closure(e *ast.FuncLit) Value {
	if f.closures[e] == nil {
		signature := f.Info.TypeOf(e).(*types.Signature)
		f.closures[e] = &function{instance: f.instance, node: e, body: e.Body, signature: signature, outer: f}
	}
	return only(atom{fn: f.closures[e]})
}

// modelled returns the function that the compiler writes for a node.
func (f *frame) modelled(n ast.Node, signature types.Type, m model) Value {
	if f.closures[n] == nil {
		f.closures[n] = &function{model: m, signature: signature.Underlying().(*types.Signature)}
	}
	return only(atom{fn: f.closures[n]})
}

// method returns the functions that x.M or T.M may be.
func (f *frame) method(e *ast.SelectorExpr, s *types.Selection) Value {
	t := f.typeOf(e.X)
	if s.Kind() == types.MethodExpr {
		return f.modelled(e, f.typeOf(e), func(caller *frame, at ast.Node, args []Value) Value {
			receiver := caller.allocate(site{node: at, fn: f.closures[e]}, t, args[0])
			return caller.apply(at, caller.bind(at, only(receiver), t, s.Obj(), nil), f.typeOf(e), args[1:])
		})
	}
	place := f.place(e.X)
	if receiver := s.Obj().(*types.Func).Signature().Recv(); receiver != nil && len(s.Index()) == 1 && types.Identical(t, receiver.Type()) {
		f.note(f.facts.Values, e.X, load(place))
	}
	return f.bind(e, place, t, s.Obj(), nil)
}

// bind returns the method of that name of the value at a place, with its
// receiver. An interface may hold what embeds it, so tried lists the boxes seen.
func (f *frame) bind(at ast.Node, place Value, t types.Type, name types.Object, tried map[*cell]bool) Value {
	found, path, _ := types.LookupFieldOrMethod(t, true, name.Pkg(), name.Name())
	place, t = descend(place, t, path[:len(path)-1])
	if types.IsInterface(t) {
		if tried == nil {
			tried = map[*cell]bool{}
		}
		return load(place).through(func(box *cell) Value {
			if tried[box] {
				return Value{}
			}
			tried[box] = true
			return f.bind(at, only(atom{cell: box}), box.typ, name, tried)
		})
	}
	if element := pointee(t); element != t {
		place, t = load(place), element
	}
	method := found.(*types.Func)
	receiver, receiverType := place, types.Type(types.NewPointer(t))
	if _, ok := types.Unalias(method.Signature().Recv().Type()).(*types.Pointer); !ok {
		receiver, receiverType = load(place), t
	}
	fn := f.function(method, slices.Collect(types.Unalias(t).(*types.Named).TypeArgs().Types()))
	bound := f.allocate(site{node: at, fn: fn}, receiverType, receiver)
	bound.fn = fn
	return only(bound)
}
