// Package generate writes random programs, to test the packer with.
package generate

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

var (
	integerTypes = []string{"int8", "uint8", "int16", "uint16", "int32", "uint32", "int", "uint64"}
	numberTypes  = append([]string{"float32", "float32", "float64", "int32", "int"}, integerTypes...)
)

// A generator writes a random program in the subset, which reports what it
// computes. Calls are statements, since Go leaves the order within an
// expression open, and nothing that it writes can panic or run for long.
type generator struct {
	*rand.Rand
	strings.Builder
	places    map[string][]string // what may be read and written, by type
	fields    []string            // the types of the fields of the struct T
	functions []signature
	names     int
}

type signature struct {
	name           string
	params, result []string
}

// Program returns the main package of a seed.
func Program(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), places: map[string][]string{}}
	g.line("package main\nimport \"math\"\nvar _ = math.Abs\nvar fuel = 300\ntype T struct {")
	for i := range 2 + g.IntN(7) {
		g.fields = append(g.fields, g.pick(numberTypes))
		g.line("f%d %s", i, g.fields[i])
	}
	g.line("}\nvar a, b = T{f0: 1, f1: 2}, T{}\nvar many [4]T")
	g.addStruct("a")
	g.addStruct("b")
	for i, t := range numberTypes {
		g.line("var g%d %s = %s\nvar row%[1]d [8]%[2]s", i, t, g.constant(t))
		g.places[t] = append(g.places[t], fmt.Sprint("g", i), fmt.Sprintf("row%d[#&7]", i))
	}
	globals := g.snapshot()
	for range 6 {
		g.function()
		g.restore(globals)
	}
	g.line("func main() {\np := &a")
	for range 10 {
		g.call()
		g.statement(1)
	}
	for _, t := range numberTypes {
		for _, place := range g.places[t] {
			g.line("report(%s)", strings.ReplaceAll(place, "#", "5"))
		}
	}
	g.line("_ = p\n}")
	return g.String()
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(g, format+"\n", args...) }
func (g *generator) pick(from []string) string       { return from[g.IntN(len(from))] }
func (g *generator) of(from ...string) string        { return g.pick(from) }

func (g *generator) snapshot() map[string]int {
	counts := map[string]int{}
	for t, places := range g.places {
		counts[t] = len(places)
	}
	return counts
}

func (g *generator) restore(counts map[string]int) {
	for t := range g.places {
		g.places[t] = g.places[t][:counts[t]]
	}
}

func (g *generator) addStruct(name string) {
	for i, t := range g.fields {
		g.places[t] = append(g.places[t], fmt.Sprintf("%s.f%d", name, i))
	}
}

func (g *generator) declare(t string) string {
	g.names++
	name := fmt.Sprint("v", g.names)
	if t == "T" {
		g.addStruct(name)
	} else {
		g.places[t] = append(g.places[t], name, name, name)
	}
	return name
}

func (g *generator) function() {
	f := signature{name: fmt.Sprint("fn", len(g.functions))}
	params := []string{"p *T"}
	g.addStruct("p")
	for range g.IntN(1 + g.IntN(14)) {
		f.params = append(f.params, g.of(g.pick(numberTypes), g.pick(numberTypes), g.pick(numberTypes), "T"))
		params = append(params, g.declare(f.params[len(f.params)-1])+" "+f.params[len(f.params)-1])
	}
	var results []string
	for range g.IntN(4) {
		f.result = append(f.result, g.of(g.pick(numberTypes), g.pick(numberTypes), "T"))
		results = append(results, g.declare(f.result[len(f.result)-1])+" "+f.result[len(f.result)-1])
	}
	g.line("func %s(%s) (%s) {", f.name, strings.Join(params, ", "), strings.Join(results, ", "))
	recursive := g.IntN(5) == 0
	if recursive {
		g.functions = append(g.functions, f)
		g.line("if fuel--; fuel < 0 { return }")
	}
	for range 1 + g.IntN(7) {
		g.statement(2)
	}
	if g.line("return\n}"); !recursive {
		g.functions = append(g.functions, f)
	}
	if g.IntN(3) == 0 {
		g.line("var via%s = %[1]s\nfunc init() { if fuel == 0 { via%[1]s = nil } }", f.name)
		g.functions[len(g.functions)-1].name = "via" + f.name
	}
}

func (g *generator) call() {
	if len(g.functions) == 0 {
		return
	}
	f := g.functions[g.IntN(len(g.functions))]
	args := []string{g.of("p", "&a", "&b", "&many[1]")}
	for _, t := range f.params {
		args = append(args, g.expression(t, g.IntN(2)))
	}
	var results []string
	for _, t := range f.result {
		results = append(results, g.declare(t))
	}
	call := fmt.Sprintf("%s(%s)", f.name, strings.Join(args, ", "))
	if results == nil {
		g.line("%s", call)
		return
	}
	g.line("%s := %s\n_ = %s", strings.Join(results, ", "), call, strings.Join(results, "\n_ = "))
}

func (g *generator) block(depth int, head string, args ...any) {
	outer := g.snapshot()
	g.line(head+" {", args...)
	for range 1 + g.IntN(3) {
		g.statement(depth - 1)
	}
	g.restore(outer)
}

func (g *generator) statement(depth int) {
	t := g.pick(numberTypes)
	switch kind := g.IntN(9 + 5*min(depth, 1)); kind {
	case 0, 1:
		g.line("%s %s %s", g.place(t), g.of("=", "+=", "-=", "*="), g.expression(t, 2))
	case 2, 3:
		value := g.expression(t, 3)
		g.line("var %s %s = %s\n_ = %[1]s", g.declare(t), t, value)
	case 4:
		g.line("report(%s)", g.variable(t, 2))
	case 5:
		g.call()
	case 6:
		g.line("%s = %s", g.of("a", "b", "*p", "many["+g.variable("int", 0)+"&3]"), g.expression("T", 0))
	case 7:
		value := g.expression("T", 0)
		name := g.declare("T")
		g.line("%s := %s\n_ = %[1]s", name, value)
		if g.IntN(2) == 0 && depth > 0 {
			g.block(depth, "if p := &%s; p != nil", name)
			g.line("}")
		}
	case 8:
		g.names++
		g.line("var v%d [8]%s\nv%[1]d[%[3]s&7] = %s", g.names, t, g.variable("int", 1), g.expression(t, 1))
		g.places[t] = append(g.places[t], fmt.Sprintf("v%d[#&7]", g.names))
	case 9, 10:
		g.block(depth, "if %s", g.condition(2))
		if g.IntN(2) == 0 {
			g.block(depth, "} else")
		}
		g.line("}")
	case 11:
		g.block(depth, "for i := range %s", g.of("3", "int("+g.variable("uint8", 0)+"&3)"))
		g.line("%s += %s(i)\nif %s { %s }\n}", g.place(t), t, g.condition(0), g.of("break", "continue"))
	case 12:
		g.line("switch %s & 7 {", g.variable(g.pick(integerTypes), 1))
		for i := range 1 + g.IntN(8) {
			g.line("case %d: %s = %s", i, g.place(t), g.expression(t, 1))
		}
		g.line("}")
	case 13:
		place, limit := g.place(t), g.expression(t, 0)
		g.line("if %s(%s %s %s) { %[2]s = %[4]s }", g.of("", "!"), place, g.of("<", ">", "<=", ">="), limit)
	}
}

func (g *generator) place(t string) string {
	return strings.ReplaceAll(g.pick(g.places[t]), "#", g.of("3", "g3", "g4", "(g4-1)", "(g6+2)"))
}

func (g *generator) constant(t string) string {
	switch {
	case t[0] == 'f':
		return g.of("0", "1", "-1", "0.5", "2", "3.25", "-0.1", "100")
	case strings.HasSuffix(t, "8"):
		return g.of("0", "1", "2", "7", "64", "127")
	case strings.HasSuffix(t, "16"):
		return g.of("0", "1", "3", "128", "255", "32767")
	case t == "int" || t == "uint64":
		return g.of("0", "1", "5", "40", "255", "0xffffffff", "0x80000000", "0x00ff00ff00ff00ff")
	}
	return g.of("0", "1", "4", "9", "24", "256", "0x7fffffff")
}

func (g *generator) condition(depth int) string {
	if depth > 0 && g.IntN(2) == 0 {
		return fmt.Sprintf("%s(%s %s %s)", g.of("", "!"), g.condition(depth-1), g.of("&&", "||", "!="), g.condition(depth-1))
	}
	t := g.pick(numberTypes)
	return fmt.Sprintf("(%s %s %s)", g.variable(t, 1), g.of("<", "<=", ">", ">=", "==", "!="), g.expression(t, 1))
}

func (g *generator) expression(t string, depth int) string {
	switch {
	case t == "T":
		return g.of("a", "b", "*p", "T{}", "many[2]", "T{f1: "+g.expression(g.fields[1], 1)+"}")
	case g.IntN(4) == 0:
		return g.constant(t)
	}
	return g.variable(t, depth)
}

// variable returns an expression that is not constant, and so cannot overflow at compile time.
func (g *generator) variable(t string, depth int) string {
	if depth == 0 || g.IntN(8) == 0 {
		return g.place(t)
	}
	x, y, other := g.variable(t, depth-1), g.expression(t, depth-1), g.pick(numberTypes)
	switch kind := g.IntN(9); {
	case kind == 0 && other[0] == 'f' && t[0] != 'f':
		return fmt.Sprintf("%s(whole(float64(%s)))", t, g.variable(other, depth-1))
	case kind <= 1 && (other[0] != 'f' || t[0] == 'f'):
		return fmt.Sprintf("%s(%s)", t, g.variable(other, depth-1))
	case kind == 2:
		return fmt.Sprintf("%s(%s, %s)", g.of("min", "max"), x, y)
	case kind == 3:
		return fmt.Sprintf("(%s %s -%s)", y, g.of("+", "-", "*"), x)
	case t[0] == 'f' && kind == 4:
		return fmt.Sprintf("%s(math.%s(float64(%s)))", t, g.of("Abs", "Sqrt", "Floor"), x)
	case t[0] == 'f' && y != "0":
		return fmt.Sprintf("(%s %s %s)", x, g.of("+", "-", "*", "/"), y)
	case t[0] == 'f':
		return fmt.Sprintf("(%s %s 0)", x, g.of("+", "-", "*"))
	case kind == 4:
		return fmt.Sprintf("(%s %s (%s|1))", x, g.of("/", "%"), y)
	case kind == 5:
		return fmt.Sprintf("(%s %s %s)", x, g.of("<<", ">>"), g.of("1", "3", "7", "(g6&63)", "g6"))
	}
	return fmt.Sprintf("(%s %s %s)", x, g.of("+", "-", "*", "&", "|", "^", "&^"), y)
}
