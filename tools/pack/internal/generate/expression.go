package generate

import (
	"fmt"
	"strings"
)

// value returns an expression of type t. Only that of a number may be an untyped constant.
func (g *generator) value(t *typ, depth int) string {
	if t.kind == number {
		if g.chance(4) {
			return g.constant(t)
		}
		return g.varying(t, depth)
	}
	switch v := g.find(t, false); {
	case v != "" && g.chance(2):
		return v
	case depth > 0 && g.chance(8):
		return fmt.Sprintf("choose$(%s, %s, %s)", g.condition(0), g.value(t, depth-1), g.value(t, depth-1))
	case depth > 0 && t.twin != nil && g.chance(3):
		return fmt.Sprintf("%s(%s)", t, g.value(t.twin, depth-1))
	case depth > 0 && t.comparable && g.chance(8):
		return fmt.Sprintf("as$(%s, %s)", g.value(g.any, depth-1), g.value(t, depth-1))
	}
	return g.construct(t, depth)
}

func (g *generator) typed(t *typ, depth int) string {
	return fmt.Sprintf("(%s)(%s)", t, g.value(t, depth))
}

// construct returns a new value of a type that is no number.
func (g *generator) construct(t *typ, depth int) string {
	if depth < 0 || g.chance(8) {
		if t.kind == record || t.kind == array {
			return fmt.Sprintf("(%s{})", t)
		}
		return fmt.Sprintf("(%s)(nil)", t)
	}
	var parts []string
	switch t.kind {
	case record:
		keyed := g.chance(2)
		for _, f := range t.fields {
			if !keyed {
				parts = append(parts, g.value(f.typ, depth-1))
			} else if g.chance(2) {
				parts = append(parts, f.name+": "+g.value(f.typ, depth-1))
			}
		}
		if t.element != nil && g.chance(2) {
			return fmt.Sprintf("(%s{%s}).swapped()", t, strings.Join(parts, ", "))
		}
	case array:
		for range g.IntN(min(t.length, 3) + 1) {
			parts = append(parts, g.value(t.element, depth-1))
		}
	case slice:
		if row := g.typeWhere(func(r *typ) bool { return r.kind == array && r.element == t.element }); g.chance(2) && g.place(row) != "" {
			return fmt.Sprintf("%s[%d:]", g.place(row), g.IntN(2))
		}
		if g.chance(4) {
			return fmt.Sprintf("make(%s, %d)", t, g.IntN(4))
		}
		for range g.IntN(4) {
			parts = append(parts, g.value(t.element, depth-1))
		}
	case pointer:
		return g.address(t.element, depth)
	case handler:
		if g.methods && g.chance(2) {
			return g.someActor(depth) + "." + g.of("ask", "act")
		}
		return "func" + g.handlerCode(depth-1)
	case actor:
		return fmt.Sprintf("actor$(%s)", g.someActor(depth))
	case empty:
		if content := g.anyType(); content.kind == pointer { // never nil, as it may be asserted to be an actor
			return fmt.Sprintf("any(%s)", g.address(content.element, depth-1))
		} else if content.comparable {
			return fmt.Sprintf("any(%s)", g.typed(content, depth-1))
		}
		return "any(nil)"
	}
	return fmt.Sprintf("(%s{%s})", t, strings.Join(parts, ", "))
}

// address returns a pointer that is not nil.
func (g *generator) address(t *typ, depth int) string {
	if place := g.place(t); place != "" && !g.chance(4) {
		return "(&" + place + ")"
	}
	return fmt.Sprintf("new(%s)", g.typed(t, depth-1))
}

// someActor returns a record, or a pointer to one, that has the methods and can be compared.
func (g *generator) someActor(depth int) string {
	t := pick(g, g.records)
	if t.byPointer || !t.comparable || g.chance(3) {
		return g.address(t, depth)
	}
	return g.value(t, depth-1)
}

// handlerCode returns the signature and the body of a func(int) int.
func (g *generator) handlerCode(depth int) string {
	outer, repeated := g.scope, g.repeated
	defer func() { g.scope, g.repeated = outer, repeated }()
	g.repeated = true
	text := fmt.Sprintf("(%s int) (%s int) {\n", g.declare(g.int), g.declare(g.int))
	if g.methods && depth >= 0 {
		text += g.statements(1+g.IntN(2), depth)
	}
	return text + "return " + g.varying(g.int, 0) + "\n}"
}

func (g *generator) constant(t *typ) string {
	switch {
	case t.isFloat():
		return g.of("0", "0", "1", "-1", "0.5", "2", "3.25", "-0.1", "100")
	case strings.HasSuffix(t.name, "8"):
		return g.of("0", "1", "2", "7", "64", "127")
	case strings.HasSuffix(t.name, "16"):
		return g.of("0", "1", "3", "128", "255", "32767")
	case t == g.int || t.name == "uint64":
		return g.of("0", "1", "5", "40", "255", "0xffffffff", "0x80000000", "0x00ff00ff00ff00ff")
	}
	return g.of("0", "1", "4", "9", "24", "256", "0x7fffffff")
}

func (g *generator) condition(depth int) string {
	switch {
	case depth > 0 && g.chance(2):
		return fmt.Sprintf("%s(%s %s %s)", g.of("", "!"), g.condition(depth-1), g.of("&&", "||", "!="), g.condition(depth-1))
	case depth > 0 && g.chance(2):
		return g.comparison()
	}
	t := pick(g, g.numbers)
	return fmt.Sprintf("(%s %s %s)", g.varying(t, depth), g.of("<", "<=", ">", ">=", "==", "!="), g.value(t, depth))
}

// comparison compares two values that are no numbers, in one of the many ways.
func (g *generator) comparison() string {
	t := g.typeWhere(func(t *typ) bool { return t.comparable })
	x, y := g.value(t, 0), g.value(t, g.IntN(2))
	switch way := g.IntN(8); {
	case way == 0:
		return fmt.Sprintf("same$(%s, %s)", x, y)
	case way == 1:
		return fmt.Sprintf("(slices.Index([]%s{%s}, %s) == 0)", t, x, y)
	case way == 2:
		return fmt.Sprintf("([1]%s{%s} == [1]%[1]s{%[3]s})", t, x, y)
	case way == 3:
		return fmt.Sprintf("(any(%s) == %s)", x, y)
	case way == 4:
		return fmt.Sprintf("(%s == %s)", g.address(t, 0), g.address(t, 0))
	}
	return fmt.Sprintf("(%s %s %s)", x, g.of("==", "!="), y)
}

// varying returns a number that is not constant, and so cannot overflow at compile time.
func (g *generator) varying(t *typ, depth int) string {
	if depth <= 0 || g.chance(8) {
		return g.find(t, false)
	}
	if t == g.int && g.chance(2) {
		return g.question(depth)
	}
	x, y, other := g.varying(t, depth-1), g.value(t, depth-1), pick(g, g.numbers)
	switch kind := g.IntN(9); {
	case kind == 0 && other.isFloat() && !t.isFloat():
		return fmt.Sprintf("%s(whole(float64(%s)))", t, g.varying(other, depth-1))
	case kind <= 1 && (!other.isFloat() || t.isFloat()):
		return fmt.Sprintf("%s(%s)", t, g.varying(other, depth-1))
	case kind == 2:
		return fmt.Sprintf("%s(%s, %s)", g.of("min", "max"), x, y)
	case kind == 3:
		return fmt.Sprintf("(%s %s -%s)", y, g.of("+", "-", "*"), x)
	case t.isFloat() && kind == 4:
		return fmt.Sprintf("%s(math.%s(float64(%s)))", t, g.of("Abs", "Sqrt", "Floor"), x)
	case t.isFloat() && y != "0":
		return fmt.Sprintf("(%s %s %s)", x, g.of("+", "-", "*", "/"), y)
	case t.isFloat():
		return fmt.Sprintf("(%s %s 0)", x, g.of("+", "-", "*"))
	case kind == 4:
		return fmt.Sprintf("(%s %s (%s|1))", x, g.of("/", "%"), y)
	case kind == 5:
		count := g.find(g.uint8, false)
		return fmt.Sprintf("(%s %s %s)", x, g.of("<<", ">>"), g.of("1", "3", "7", "("+count+"&63)", count))
	}
	return fmt.Sprintf("(%s %s %s)", x, g.of("+", "-", "*", "&", "|", "^", "&^"), y)
}

// question returns an int that comes of a call.
func (g *generator) question(depth int) string {
	n := g.value(g.int, depth-1)
	switch way, list := g.IntN(5), g.typeOfKind(slice); {
	case way == 0 && list != nil:
		return fmt.Sprintf("len(%s)", g.value(list, depth-1))
	case way == 1 && g.methods:
		return fmt.Sprintf("ask$(%s, %s)", g.value(g.actor, depth-1), n)
	case way == 2 && g.methods:
		return fmt.Sprintf("askAs$(%s, %s)", g.someActor(depth-1), n)
	case way == 3 && g.methods:
		return fmt.Sprintf("%s.ask(%s)", g.someActor(depth-1), n)
	}
	return "tick$()"
}
