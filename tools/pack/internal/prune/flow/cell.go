package flow

import (
	"go/ast"
	"go/types"
)

// A cell is a place in memory, or many that are not told apart. A set of
// pointers to cells is called a place below.
type cell struct {
	typ     types.Type
	value   Value   // unless it has parts
	parts   []*cell // as for a Value
	whole   *cell   // the variable or allocation that it is a part of
	escaped bool    // foreign code can reach it
	boxed   bool    // it is the content of an interface
}

func (f *frame) newCell(t types.Type, whole *cell) *cell {
	c := &cell{typ: f.resolve(t), whole: whole}
	if whole == nil {
		c.whole = c
	}
	switch t := c.typ.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			c.parts = append(c.parts, f.newCell(field.Type(), c.whole))
		}
	case *types.Array:
		c.parts = []*cell{f.newCell(t.Elem(), c.whole)}
	}
	return c
}

// A site is where a cell or a frame comes from: a node, and which of its several.
type site struct {
	node  ast.Node
	index int
	fn    *function
}

// allocate returns a pointer to the cell that stands for all that a site makes.
func (f *frame) allocate(at site, t types.Type, content Value) atom {
	c := f.cells[at]
	if c == nil {
		c = f.newCell(t, nil)
		f.cells[at] = c
	}
	f.fill(c, content)
	return atom{cell: c}
}

func (c *cell) read() Value {
	if c.parts == nil {
		return c.value
	}
	parts := make([]Value, len(c.parts))
	for i, part := range c.parts {
		parts[i] = part.read()
	}
	return Value{parts: parts}
}

// fill adds v to what a cell may hold.
func (a *analysis) fill(c *cell, v Value) {
	for i, part := range c.parts {
		a.fill(part, v.Part(i))
	}
	if c.parts != nil {
		return
	}
	var grew bool
	if c.value, grew = c.value.join(v); grew {
		a.grew = true
		if c.escaped {
			a.escape(v)
		}
	}
}

// through returns the union of what see makes of each cell of a place. A nil
// pointer leads nowhere: the program would panic.
func (v Value) through(see func(*cell) Value) Value {
	return v.each(func(a atom) Value {
		if a.cell == nil {
			return Value{}
		}
		return see(a.cell)
	})
}

func load(place Value) Value { return place.through((*cell).read) }

func partOf(place Value, i int) Value {
	return place.through(func(c *cell) Value { return only(atom{cell: c.parts[i]}) })
}

// elements returns the place of a slice's elements.
func elements(slice Value) Value {
	return slice.through(func(c *cell) Value { return only(atom{cell: c}) })
}

func (a *analysis) store(place, v Value) {
	for _, pointer := range place.atoms {
		if pointer.cell != nil {
			a.fill(pointer.cell, v)
		}
	}
	if place.open {
		a.escape(v)
	}
}

// escape hands v to foreign code, which may read, write or call all that it leads to.
func (a *analysis) escape(v Value) {
	for _, part := range v.parts {
		a.escape(part)
	}
	for _, ref := range v.atoms {
		switch {
		case ref.fn != nil:
			a.addCallback(ref)
		case ref.cell != nil && !ref.cell.escaped:
			a.facts.Pinned[ref.cell.whole.typ] = true
			if ref.cell.boxed && types.NewMethodSet(ref.cell.typ).Len() > 0 && a.err == nil {
				a.err = &LimitError{What: "the methods of " + ref.cell.typ.String() + " into foreign code"}
			}
			a.expose(ref.cell.whole)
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
