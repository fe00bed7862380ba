package flow

import (
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/source"
)

// foreign stands for an operation that is not followed: a call of the standard
// library or of C, or the use of a map, a channel or package unsafe. It may do
// anything with its operands, and depend on every byte of the types involved.
func (f *frame) foreign(at ast.Node, operands []Value, involved ...types.Type) Value {
	f.hasEffects(at)
	f.escape(Value{parts: operands})
	for _, t := range involved {
		f.pin(t)
	}
	for v := range f.pending {
		if f.methodsEscaped && f.globals[v] != nil { // one may be called now, and read it early
			f.fill(f.globals[v], zero)
		}
	}
	return unknown
}

// pin keeps every field of t, and of all that it leads to.
func (a *analysis) pin(t types.Type) { a.pinned.Walk(t, a.facts.Kept.AddFields) }

// escape hands v to foreign code, which may read, write or call all that it leads to.
func (a *analysis) escape(v Value) {
	for _, part := range v.parts {
		a.escape(part)
	}
	for _, ref := range v.atoms {
		switch {
		case ref.fn != nil && !slices.Contains(a.callbacks, ref):
			a.callbacks, a.grew = append(a.callbacks, ref), true
		case ref.fn == nil && ref.cell != nil && !ref.cell.whole.escaped:
			a.pin(ref.cell.whole.typ)
			a.expose(ref.cell.whole)
			if ref.cell.boxed {
				a.escapeMethods(ref.cell.typ)
			}
		}
	}
}

func (a *analysis) expose(c *cell) {
	a.raise(&c.escaped)
	for _, part := range c.parts {
		a.expose(part)
	}
	a.escape(c.value)
	c.value = union(c.value, unknown)
}

// escapeMethods lets foreign code call the methods of any value of type t.
// Those of its fields would take reflection, which the linker refuses.
func (a *analysis) escapeMethods(t types.Type) {
	for method := range types.NewMethodSet(t).Methods() {
		a.raise(&a.methodsEscaped)
		a.escape(a.top.bind(nil, unknown, t, method.Obj(), nil))
	}
}

// callBack stands for foreign code calling a function that it was handed.
func (f *frame) callBack(callee atom) {
	fn := callee.fn
	if fn.object != nil {
		f.facts.Kept.Add(fn.object)
	}
	signature := fn.resolve(fn.signature).(*types.Signature)
	f.pin(signature)
	f.escape(f.apply(nil, only(callee), signature, slices.Repeat([]Value{unknown}, signature.Params().Len())))
}

// obeyDirectives treats as foreign whatever a directive reaches behind the program's back.
func (a *analysis) obeyDirectives(pkg *source.Package) {
	for _, file := range pkg.Files {
		for _, group := range file.Comments {
			for _, comment := range group.List {
				switch words := strings.Fields(comment.Text); {
				case words[0] == "//go:embed":
					a.publish(a.variableAfter(comment, file))
				case words[0] == "//go:linkname" && len(words) > 1:
					a.publish(pkg.Types.Scope().Lookup(words[1]))
					a.publish(a.symbol(words[len(words)-1]))
				}
			}
		}
	}
}

func (a *analysis) variableAfter(comment *ast.Comment, file *ast.File) types.Object {
	for n := range ast.Preorder(file) {
		if spec, ok := n.(*ast.ValueSpec); ok && spec.Pos() > comment.Pos() {
			return a.Info.Defs[spec.Names[0]]
		}
	}
	return nil
}

// symbol returns what the linker knows by a name, if it is the program's own. For a method that is its type.
func (a *analysis) symbol(name string) types.Object {
	for _, pkg := range a.Packages {
		if rest, ok := strings.CutPrefix(name, pkg.Prefix()+"."); ok {
			first, _, _ := strings.Cut(rest, ".")
			if object := pkg.Types.Scope().Lookup(strings.Trim(first, "(*)")); object != nil {
				return object
			}
		}
	}
	return nil
}

// publish hands something that a package declares to foreign code.
func (a *analysis) publish(object types.Object) {
	switch object := object.(type) {
	case *types.Var:
		a.facts.Kept.Add(object)
		a.escape(a.top.variable(object))
	case *types.Func:
		if a.decls[object].Body != nil {
			a.escape(only(atom{fn: a.function(object, nil)}))
		}
	case *types.TypeName:
		a.pin(object.Type())
		a.escapeMethods(types.NewPointer(object.Type()))
	}
}
