package generate

import (
	"fmt"
	"slices"
	"strings"
)

type kind int

const (
	number kind = iota
	record
	array
	pointer
	slice
	handler // func(int) int
	actor   // an interface with methods
	empty   // any
)

type typ struct {
	kind
	name       string
	comparable bool

	element *typ // of an array, a pointer, a slice or a pair
	length  int  // a power of two

	fields    []field
	twin      *typ // a record of the same fields
	byPointer bool // its methods take a pointer
	inherits  bool // they are those of its embedded field
}

func (t *typ) String() string { return t.name }
func (t *typ) isFloat() bool  { return strings.HasPrefix(t.name, "float") }

type field struct {
	name string
	*typ
	embedded bool
	hidden   bool // never selected, so only a comparison can tell what it holds
}

// A universe is the types of one seed.
type universe struct {
	types, numbers, integers        []*typ
	records                         []*typ // that have methods
	int, uint8, handler, actor, any *typ
}

func (g *generator) newType(t typ) *typ {
	for _, old := range g.types {
		if old.name == t.name {
			return old
		}
	}
	g.types = append(g.types, &t)
	return &t
}

func (g *generator) declareTypes() (text string) {
	for name := range strings.FieldsSeq("int uint8 int8 int16 uint16 int32 uint32 uint64 float32 float64") {
		g.newType(typ{kind: number, name: name, comparable: true})
	}
	g.int, g.uint8, g.integers = g.types[0], g.types[1], slices.Clone(g.types[:8])
	g.numbers = append(slices.Clone(g.types), g.int, g.types[5], g.types[8], g.types[8])
	g.handler = g.newType(typ{kind: handler, name: "func(int) int"})
	g.actor = g.newType(typ{kind: actor, name: "actor$", comparable: true})
	g.any = g.newType(typ{kind: empty, name: "any", comparable: true})
	g.deriveFrom(pick(g, g.numbers), 8)
	for range 3 {
		text += g.declareRecord()
		g.deriveFrom(g.records[len(g.records)-1], 1+g.IntN(2))
	}
	return text
}

func (g *generator) declareRecord() string {
	t := typ{kind: record, name: g.name("R") + "$", comparable: true, byPointer: g.chance(2)}
	var body string
	for i := range 1 + g.IntN(5) {
		f := field{name: g.name("f"), typ: g.anyType(), hidden: g.chance(3)}
		if i == 0 && g.records != nil && g.chance(3) {
			f.typ, f.embedded = pick(g, g.records), true
			f.name, t.inherits, t.byPointer = f.typ.name, g.chance(2), f.byPointer
		} else {
			body += f.name + " "
		}
		body += f.typ.name + "; "
		t.fields, t.comparable = append(t.fields, f), t.comparable && f.comparable
	}
	r := g.newType(t)
	g.records = append(g.records, r)
	text := fmt.Sprintf("type %s struct{ %s }\n", r, body)
	if g.chance(4) {
		t.name, t.twin = g.name("Twin")+"$", r
		r.twin = g.newType(t)
		text += fmt.Sprintf("type %s struct{ %s }\n", r.twin, body)
	}
	return text
}

// deriveFrom adds some of the types that can be made of t.
func (g *generator) deriveFrom(t *typ, length int) {
	row := g.newType(typ{kind: array, name: fmt.Sprintf("[%d]%s", length, t), comparable: t.comparable, element: t, length: length})
	to := pick(g, []*typ{t, t, row})
	g.newType(typ{kind: pointer, name: "*" + to.name, comparable: true, element: to})
	if g.chance(2) {
		g.newType(typ{kind: slice, name: "[]" + t.name, element: t})
	}
	if g.chance(4) {
		fields := []field{{name: "first", typ: t}, {name: "second", typ: t, hidden: g.chance(2)}}
		g.newType(typ{kind: record, name: "pair$[" + t.name + "]", comparable: t.comparable, element: t, fields: fields})
	}
}

// anyType returns any of the types, and most often a number.
func (g *generator) anyType() *typ {
	if g.chance(3) {
		return pick(g, g.numbers)
	}
	return pick(g, g.types)
}

// typeWhere returns a type that is no number and passes a test, or nil if there is none.
func (g *generator) typeWhere(test func(*typ) bool) *typ {
	passing := slices.DeleteFunc(slices.Clone(g.types), func(t *typ) bool { return t.kind == number || !test(t) })
	if len(passing) == 0 {
		return nil
	}
	return pick(g, passing)
}

func (g *generator) typeOfKind(k kind) *typ {
	return g.typeWhere(func(t *typ) bool { return t.kind == k })
}

// A scope lists the variables that code can use, and their parts. To leave a block, assign it back.
type scope struct{ variables []variable }

type variable struct {
	text string // with # for each index
	*typ
	writable bool
}

func (g *generator) add(text string, t *typ, writable bool) {
	g.variables = append(g.variables, variable{text, t, writable})
	if t.kind == array {
		g.add(fmt.Sprintf("%s[#&%d]", text, t.length-1), t.element, writable)
	}
	for _, f := range t.fields {
		if !f.hidden {
			g.add(text+"."+f.name, f.typ, writable)
		}
	}
}

// declare returns the name of a new variable.
func (g *generator) declare(t *typ) string {
	name := g.name("v")
	g.add(name, t, true)
	return name
}

// find returns a variable of type t, or "". Of two it takes the later, to favour local ones.
func (g *generator) find(t *typ, writable bool) string {
	var found []string
	for _, v := range g.variables {
		if v.typ == t && (v.writable || !writable) {
			found = append(found, v.text)
		}
	}
	if found == nil {
		return ""
	}
	return g.indexed(found[max(g.IntN(len(found)), g.IntN(len(found)))])
}

func (g *generator) place(t *typ) string { return g.find(t, true) }

func (g *generator) indexed(text string) string {
	first, second := g.variables[0].text, g.variables[1].text // the int and the uint8
	for strings.Contains(text, "#") {
		text = strings.Replace(text, "#", g.of("3", "0", first, "("+first+"-1)", "("+second+"+2)"), 1)
	}
	return text
}
