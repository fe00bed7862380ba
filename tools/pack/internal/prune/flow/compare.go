package flow

import (
	"go/ast"
	"go/token"
	"go/types"
)

// compare returns x op e, where x is of type t. The comparison is made by the
// node at: an expression, or a clause of a switch.
func (f *frame) compare(at ast.Node, op token.Token, x Value, t types.Type, e ast.Expr) Value {
	y, yType := f.eval(e), f.typeOf(e)
	if isNil(t) || types.IsInterface(yType) && !types.IsInterface(t) {
		x, t = f.convert(site{node: e, role: comparedWith}, x, t, yType), yType
	} else {
		y = f.convert(site{node: e, role: converted}, y, yType, t)
	}
	if f.recording && !is(t, types.IsConstType) {
		if f.facts.Compared[at] == nil {
			f.facts.Compared[at] = Objects{}
		}
		comparison{f.facts.Compared[at], map[*cell]bool{}}.reads(x, y, t)
	}
	return compare(op, x, y, t)
}

// A comparison collects the fields that its result depends on.
type comparison struct {
	fields Objects
	boxes  map[*cell]bool // that it has looked into
}

// reads adds the fields that may tell x from y, which are of type t.
func (c comparison) reads(x, y Value, t types.Type) {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for i := range t.NumFields() {
			if field := t.Field(i); !equal(x.Part(i), y.Part(i), field.Type()) {
				c.fields.Add(field)
				c.reads(x.Part(i), y.Part(i), field.Type())
			}
		}
	case *types.Array:
		c.reads(x.Part(0), y.Part(0), t.Elem())
	case *types.Interface, *types.Pointer:
		if x.IsZero() || y.IsZero() {
			return
		}
		pointer, isPointer := t.(*types.Pointer)
		if isPointer && c.keepsSize(pointer.Elem()) {
			return
		}
		for _, ref := range union(x, y).atoms {
			switch {
			case ref.cell == nil:
			case isPointer: // to something of no size, whose neighbours decide its address
				new(TypeSet).Walk(ref.cell.whole.typ, c.fields.AddFields)
			case !c.boxes[ref.cell]:
				c.boxes[ref.cell] = true
				c.reads(ref.cell.read(), unknown, ref.cell.typ)
			}
		}
	}
}

// keepsSize adds fields enough for t to have a size, and reports whether it
// has one. Without, two variables could share an address.
func (c comparison) keepsSize(t types.Type) bool {
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			if c.keepsSize(field.Type()) {
				c.fields.Add(field)
				return true
			}
		}
		return false
	case *types.Array:
		return t.Len() > 0 && c.keepsSize(t.Elem())
	}
	return true
}
