package generate

import (
	"fmt"
	"strings"
)

// statements returns n of them, as the inside of a block.
func (g *generator) statements(n, depth int) (text string) {
	outer := g.scope
	for range n {
		text += g.statement(depth)
	}
	text += g.reportSome(g.variables[len(outer.variables):])
	g.scope = outer
	return text
}

// block returns the body of a compound statement of that depth, which sees some more variables.
func (g *generator) block(depth int, more ...variable) (text string) {
	outer := g.scope
	for _, v := range more {
		g.add(v.text, v.typ, v.writable)
		text += "_ = " + v.text + "\n"
	}
	text += g.statements(1+g.IntN(2), depth-1)
	g.scope = outer
	return text
}

func (g *generator) statement(depth int) string {
	if depth > 0 && g.chance(2) {
		return g.compound(depth) + "\n"
	}
	t, n := g.anyType(), pick(g, g.numbers)
	switch g.IntN(12) {
	case 0, 1:
		return fmt.Sprintf("%s %s %s\n", g.place(n), g.of("=", "+=", "-=", "*="), g.value(n, 2))
	case 2, 3:
		return fmt.Sprintf("%s = %s\n", g.place(t), g.value(t, 1))
	case 4, 5:
		value := g.value(t, 2)
		return fmt.Sprintf("var %s %s = %s\n_ = %[1]s\n", g.declare(t), t, value)
	case 6:
		return fmt.Sprintf("report(%s)\n", g.varying(n, 2))
	case 7:
		return fmt.Sprintf("report(choose$(%s, 1, 0))\n", g.comparison())
	case 8:
		return fmt.Sprintf(g.of("%s, %s = %[2]s, %[1]s\n", "swap$(&%s, &%s)\n"), g.place(t), g.place(t))
	case 9:
		return fmt.Sprintf("if %s(%s %s %s) { %[2]s = %[4]s }\n", g.of("", "!"), g.place(n), g.of("<", ">", "<=", ">="), g.value(n, 0))
	case 10:
		if list := g.typeOfKind(slice); list != nil {
			return g.changeSlice(list) + "\n"
		}
	}
	return g.call()
}

func (g *generator) changeSlice(t *typ) string {
	place, x := g.place(t), g.value(t.element, 1)
	switch g.IntN(7) {
	case 0:
		return fmt.Sprintf("copy(%s, %s)", place, g.value(t, 1))
	case 1:
		return fmt.Sprintf("%s(%s)", g.of("clear", "slices.Reverse"), place)
	case 2: // in place, over what its neighbours may see
		return fmt.Sprintf("if s := %s; len(s) > 1 { %[1]s = append(s[:1], %s) }", place, x)
	case 3:
		return fmt.Sprintf("{ var s %s; for range %s & 7 { s = append(s, %s) }; %s = s }", t, g.varying(g.uint8, 0), x, place)
	case 4:
		return fmt.Sprintf("if s, more := %s, %s; len(s)+len(more) < 8 { %[1]s = append(slices.Clip(s), more...) }", place, g.value(t, 0))
	}
	return fmt.Sprintf("if s := %s; len(s) < 8 { %[1]s = append(s[:len(s):len(s)], %s) }", place, x)
}

// call is a statement of its own, since Go does not say when the variables around a call are read.
func (g *generator) call() string {
	if len(g.functions) == 0 || g.chance(4) {
		t := pick(g, []*typ{g.handler, g.actor})
		method := map[*typ]string{g.actor: ".act"}[t]
		return fmt.Sprintf("if f := %s; f != nil && spend$() { report(f%s(%s)) }\n", g.value(t, 1), method, g.varying(g.int, 0))
	}
	f := pick(g, g.functions)
	var args, results []string
	for _, t := range f.params {
		args = append(args, g.value(t, g.IntN(2)))
	}
	text, outer := fmt.Sprintf("%s(%s)\n", f.name, strings.Join(args, ", ")), g.scope
	for _, t := range f.results {
		results = append(results, g.declare(t))
	}
	if results != nil {
		text = fmt.Sprintf("%s := %s_ = %s\n", strings.Join(results, ", "), text, strings.Join(results, "\n_ = "))
	}
	if f.recursive || g.repeated {
		text = fmt.Sprintf("if spend$() {\n%s%s}\n", text, g.statement(0))
		g.scope = outer
	}
	return text
}

func (g *generator) compound(depth int) string {
	v := g.name("v")
	switch kind, list := g.IntN(12), g.typeOfKind(slice); {
	case kind == 0:
		return fmt.Sprintf("if %s {\n%s} else {\n%s}", g.condition(2), g.block(depth), g.block(depth))
	case kind == 1:
		return fmt.Sprintf("for %s := range %s %s", v, g.of("1", "3", "int("+g.varying(g.uint8, 0)+"&3)"), g.loopBody(depth, variable{v, g.int, false}))
	case kind <= 4 && list != nil:
		i, over := g.name("i"), fmt.Sprintf("%s(%s)", g.of("", "", "each$", "each$", "slices.Backward"), g.value(list, 1))
		return fmt.Sprintf("for %s, %s := range %s %s", i, v, over, g.loopBody(depth, variable{i, g.int, false}, variable{v, list.element, true}))
	case kind == 5 && list != nil:
		return fmt.Sprintf("if %s := %s; len(%[1]s) > 0 {\n%[3]s}", v, g.value(list, 1), g.block(depth, variable{v + "[len(" + v + ")-1]", list.element, true}))
	case kind <= 6:
		t := g.typeOfKind(pointer)
		return fmt.Sprintf("if %s := %s; %[1]s != nil {\n%[3]s}", v, g.value(t, 1), g.block(depth, variable{"(*" + v + ")", t.element, true}))
	case kind == 7:
		return g.switchOnValue(depth)
	case kind == 8:
		return g.switchOnType(depth, v)
	case kind == 9:
		return fmt.Sprintf("{\n%s := func() (r int) {\ndefer func() {\nr++\n%s}()\nfunc() {\n%s}()\nreturn %s\n}()\nreport(%[1]s)\n}", v, g.block(depth), g.block(depth), g.value(g.int, 0))
	}
	return fmt.Sprintf("if %s {\n%s}", g.condition(2), g.block(depth))
}

func (g *generator) loopBody(depth int, variables ...variable) string {
	repeated := g.repeated
	defer func() { g.repeated = repeated }()
	g.repeated = true
	return fmt.Sprintf("{\nif %s { %s }\n%s}", g.condition(0), g.of("break", "continue", "return", "", "", ""), g.block(depth, variables...))
}

func (g *generator) switchOnValue(depth int) string {
	if g.chance(2) {
		t := g.typeWhere(func(t *typ) bool { return t.comparable })
		return fmt.Sprintf("switch %s {\ncase %s, %s:\n%s%s\ndefault:\n%s}", g.value(t, 0), g.value(t, 0), g.value(t, 0), g.block(depth), g.of("", "fallthrough"), g.block(depth))
	}
	t := pick(g, g.numbers)
	text := fmt.Sprintf("switch %s & 7 {\n", g.varying(pick(g, g.integers), 1))
	for i := range 1 + g.IntN(8) {
		text += fmt.Sprintf("case %d: %s = %s\n", i, g.place(t), g.value(t, 1))
	}
	return text + "}"
}

func (g *generator) switchOnType(depth int, v string) string {
	text := fmt.Sprintf("switch %s := any(%s).(type) {\n", v, g.value(pick(g, []*typ{g.any, g.any, g.actor}), 1))
	for _, i := range g.Perm(len(g.types))[:4] {
		if text += fmt.Sprintf("case %s:\nreport(%d)\n", g.types[i], i); g.chance(2) {
			text += g.block(depth, variable{v, g.types[i], true})
		}
	}
	return text + fmt.Sprintf("case nil:\n_ = %s\n}", v)
}
