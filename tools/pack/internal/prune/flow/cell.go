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
	array   *cell   // see asArray
	escaped bool    // foreign code can reach it
	boxed   bool    // it is the content of an interface
}

func newCell(t types.Type, whole *cell) *cell {
	c := &cell{typ: t, whole: whole}
	if whole == nil {
		c.whole = c
	}
	switch t := c.typ.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			c.parts = append(c.parts, newCell(field.Type(), c.whole))
		}
	case *types.Array:
		c.parts = []*cell{newCell(t.Elem(), c.whole)}
	}
	return c
}

// asArray returns the array that a slice of c's is converted to point at, or nil for nil.
func (c *cell) asArray() *cell {
	if c == nil {
		return nil
	}
	if c.array == nil {
		c.array = &cell{parts: []*cell{c}, whole: c.whole}
	}
	return c.array
}

// A site is where a cell or a frame comes from: a node, and which of its several.
type site struct {
	node ast.Node
	role role
	fn   *function // that the node calls or binds
}

// A role tells the cells of one node apart. The zero role is for what the node allocates.
type role int

const (
	temporary    role = iota + 1 // its value, where that needs an address
	pointedTo                    // a literal whose & is left out
	converted                    // its value, in an interface
	comparedWith                 // the other operand, in an interface
	member                       // its first result, in an interface; the others follow
)

// allocate returns a pointer to the cell that stands for all that a site makes.
func (f *frame) allocate(at site, t types.Type, content Value) atom {
	c := f.cells[at]
	if c == nil {
		c = newCell(t, nil)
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
