package glsl

import (
	"go/ast"
	"go/types"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/mote4k/mote/tools/internal/gobuild"
)

func (t *translator) call(e *ast.CallExpr) *node {
	if t.info.Types[e.Fun].IsType() {
		from, to := t.typeOf(e, t.info.TypeOf(e.Args[0])), t.typeOf(e, t.info.TypeOf(e))
		if isInt(t.info.TypeOf(e)) && from != intType {
			t.cannot(e, "convert to an int, which has 64 bits", "int32")
		} else if from == to {
			return t.expr(e.Args[0])
		}
		return newNode(builtIn, to.name, t.expr(e.Args[0]))
	}
	switch callee := typeutil.Callee(t.info, e).(type) {
	case *types.Builtin:
		if callee.Name() != "min" && callee.Name() != "max" {
			t.cannot(e, "call "+callee.Name(), "of Go's built-in functions use only min, max, and len of an array")
		}
		n := t.value(e.Args[0])
		for _, arg := range e.Args[1:] {
			n = newNode(builtIn, callee.Name(), n, t.value(arg))
		}
		return n
	case *types.Func:
		return t.callFunction(e, callee)
	}
	t.cannot(e, "call a function through a value", "declare it at the top level, and call it by name")
	return nil
}

func (t *translator) callFunction(e *ast.CallExpr, callee *types.Func) *node {
	if pkg := callee.Pkg(); pkg != nil && (pkg.Path() == "math" || pkg.Path() == gobuild.Module+"/psys/fmath") {
		t.cannot(e, "call "+pkg.Name()+"."+callee.Name(), "package gpu's functions, such as gpu.Sin, whose angles are in radians")
	}
	var args []*node
	if selector, ok := ast.Unparen(e.Fun).(*ast.SelectorExpr); ok {
		if selection := t.info.Selections[selector]; selection != nil && selection.Kind() == types.MethodVal {
			path := selection.Index()
			args = append(args, t.selectFields(e, t.object(selector.X), selection.Recv(), path[:len(path)-1]))
		}
	}
	if t.bodies[callee] == nil || t.bodies[callee].Body == nil {
		t.cannot(e, "call "+types.ExprString(e.Fun), "call it in Step or Draw, and keep the result in a variable for the shader to read")
	}
	for _, arg := range e.Args {
		args = append(args, t.value(arg))
	}
	if n := t.callLibrary(callee, args); n != nil {
		return n
	}
	if f := t.functions[callee]; f != nil && f.body == nil {
		t.cannot(e, "recurse, as "+callee.Name()+" does here", "a loop")
	}
	t.callers = append(t.callers, e)
	defer func() { t.callers = t.callers[:len(t.callers)-1] }()
	return of(call, t.function(callee).sym, args...)
}

var (
	operators = map[string]string{"Add": "+", "Plus": "+", "Sub": "-", "Mul": "*", "Scale": "*", "Div": "/"}
	// These have the same name in GLSL, in lower case.
	builtIns = strings.Fields("Abs Clamp Cos Cross Dot Exp Floor Fract Length Log Max Min Mix Mod Normalize Pow Sin Smoothstep Sqrt")
	readers  = []string{"Drawn", "Last"}
)

// callLibrary returns GLSL's own way to do what a function does, or nil. The rest
// of package gpu is translated as a user's functions are.
func (t *translator) callLibrary(callee *types.Func, args []*node) *node {
	name := callee.Name()
	onPsysVec := strings.HasPrefix(callee.FullName(), "("+gobuild.Module+"/psys.Vec).") && name != "Normalize" // which takes zero too
	switch {
	case callee.Pkg().Path() != Library && !onPsysVec:
		return nil
	case operators[name] != "":
		return operate(args[0], operators[name], args[1])
	case slices.Contains(builtIns, name):
		return newNode(builtIn, strings.ToLower(name), args...)
	case slices.Contains(readers, name):
		return of(call, t.samplerFunc(slices.Index(readers, name)), args...)
	case name == "Atan2":
		return newNode(builtIn, "atan", args...)
	case name == "XY" || name == "XZ":
		return newNode(swizzle, strings.ToLower(name), args...)
	case name == "V2" || name == "V3":
		return of(construct, &symbol{typ: vectorOf(callee.Signature().Results().At(0).Type())}, args...)
	}
	return nil
}

// samplerFunc returns the function that samples the texture on a unit.
func (t *translator) samplerFunc(unit int) *symbol {
	if t.samplers[unit] == nil {
		t.modern = true
		at, blur := &symbol{typ: vec2Type}, &symbol{typ: floatType}
		f := newFunction(vec3Type, at, blur)
		t.samplers[unit] = &symbol{global: true, body: f}
		f.body = blockOf(newNode(jump, "return", fill("textureLod(@,$*$/$/2+.5,log2(1+$*$)).xyz",
			of(variable, t.samplers[unit]), of(variable, at), height(), size(), of(variable, blur), height())))
		t.order = append(t.order, f)
	}
	return t.samplers[unit].body.sym
}

func newFunction(result *glType, params ...*symbol) *function {
	f := &function{params: params}
	f.sym = &symbol{typ: result, global: true, body: f}
	return f
}

// function translates a function, once.
func (t *translator) function(goFunc *types.Func) *function {
	if f := t.functions[goFunc]; f != nil {
		return f
	}
	decl, signature := t.bodies[goFunc], goFunc.Signature()
	switch results := signature.Results().Len(); {
	case signature.TypeParams() != nil || signature.RecvTypeParams() != nil:
		t.cannot(decl, "call a generic function", "one for each type")
	case results != 1:
		t.cannot(decl, "call a function with "+strconv.Itoa(results)+" results", "return one value, which may be a struct")
	case decl.Body == nil:
		t.cannot(decl, "call a function that has no body", "write it in Go")
	}
	result := signature.Results().At(0)
	f := newFunction(t.typeOf(decl, result.Type()))
	f.from, t.functions[goFunc], t.used = goFunc, f, append(t.used, goFunc)
	if receiver := signature.Recv(); receiver != nil {
		f.params = append(f.params, t.local(decl, receiver, pointee(receiver.Type())))
	}
	for param := range signature.Params().Variables() {
		f.params = append(f.params, t.local(decl, param, param.Type()))
	}

	defer func(outer *symbol) { t.result = outer }(t.result)
	var list []*node
	if result.Name() != "" {
		t.result = t.local(decl, result, result.Type())
		list = append(list, of(declare, t.result, zero(t.result.typ)))
	}
	f.body = blockOf(append(list, t.statements(decl.Body.List)...)...)
	f.body.pos = decl.Pos()
	t.order = append(t.order, f)
	return f
}

// local gives a variable a symbol of its own, so no name ever hides another.
func (t *translator) local(at ast.Node, v *types.Var, goType types.Type) *symbol {
	t.locals[v] = &symbol{typ: t.typeOf(at, goType)}
	return t.locals[v]
}
