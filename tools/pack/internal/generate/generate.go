// Package generate writes random programs, to test the packer with.
//
// A program reports what it computes by calling emit(uint64), which it leaves
// to its user to declare. It does nothing that Go leaves open: within an
// expression only tick has an effect, no append shares spare capacity, and no
// pointer leads to something of no size. It cannot panic, or run for long.
package generate

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
)

// marker, plus a seed, is the first number that the seed's part of a program emits.
const marker = 0x5eed << 48

// Program returns a main package that runs the code of each seed in turn. What
// one emits does not depend on the others.
func Program(seeds ...uint32) gobuild.Generated {
	files := gobuild.Generated{"report.go": []byte(reporting)}
	main := "package main\n\nfunc main() {\n"
	for _, seed := range seeds {
		g := &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
		files[fmt.Sprintf("seed%d.go", seed)] = []byte(strings.ReplaceAll(g.file(), "$", fmt.Sprint("_", seed)))
		main += fmt.Sprintf("emit(%#x)\nrun_%d()\n", marker+uint64(seed), seed)
	}
	files["main.go"] = []byte(main + "}\n")
	return files
}

// BySeed splits what a program of some seeds emitted.
func BySeed(emitted []uint64, seeds ...uint32) map[uint32][]uint64 {
	parts, current := map[uint32][]uint64{}, seeds[0]
	for _, n := range emitted {
		if len(seeds) > 0 && n == marker+uint64(seeds[0]) {
			current, seeds = seeds[0], seeds[1:]
		}
		parts[current] = append(parts[current], n)
	}
	return parts
}

const reporting = `package main

import "math"

func report[T int8 | uint8 | int16 | uint16 | int32 | uint32 | int | uint64 | float32 | float64](x T) {
	switch {
	case x != x:
		emit(1)
	case T(1)/2 != 0:
		emit(math.Float64bits(float64(x)))
	default:
		emit(uint64(x))
	}
}

func whole(x float64) int {
	if x > -1e9 && x < 1e9 {
		return int(x)
	}
	return 0
}
`

// Each seed has names of its own, which end in $ until its file is done.
const preamble = `package main

import ("math"; "slices")

var _, _ = math.Abs, slices.Index[[]int]
var fuel$, ticks$ = 100, 0

type asker$ interface{ ask(n int) int }
type actor$ interface{ asker$; act(n int) int }
type pair$[T any] struct{ first, second T }

func tick$() int { ticks$++; return ticks$ }
func spend$() bool { fuel$--; return fuel$ >= 0 }
func ask$(a asker$, n int) int { if a == nil { return n }; return a.ask(n) }
func askAs$[T asker$](a T, n int) int { return a.ask(n) }
func same$[T comparable](a, b T) bool { return a == b }
func choose$[T any](first bool, a, b T) T { if first { return a }; return b }
func (p pair$[T]) swapped() pair$[T] { return pair$[T]{p.second, p.first} }
func swap$[T any](a, b *T) { *a, *b = *b, *a }
func as$[T any](v any, otherwise T) T { if x, ok := v.(T); ok { return x }; return otherwise }
func each$[T any](list []T) func(func(int, T) bool) {
	return func(yield func(int, T) bool) { for i, x := range list { if !yield(i, x) { return } } }
}
`

// A generator writes the file of one seed.
type generator struct {
	*rand.Rand
	universe
	scope
	functions []signature
	names     int
	methods   bool // are all written, so they may be called
	repeated  bool // the code is in a loop, a closure or a method, where calls cost fuel
}

type signature struct {
	name            string
	params, results []*typ
	recursive       bool // it is still being written
}

func (g *generator) file() string {
	text := preamble + g.declareTypes() + g.globals() + g.declareMethods()
	for range 3 {
		text += g.function()
	}
	globals := g.variables
	text += "func body$() {\n"
	for range 4 {
		text += g.call() + g.statement(2)
	}
	text += g.reportSome(g.variables[len(globals):]) + "}\n"
	return text + "func run$() {\nbody$()\n" + g.reportSome(globals) + "report(ticks$)\n}\n"
}

// reportSome leaves some variables unread, so that there is something to prune.
func (g *generator) reportSome(variables []variable) (text string) {
	for _, v := range variables {
		if v.kind == number && g.chance(2) {
			text += fmt.Sprintf("report(%s)\n", g.indexed(v.text))
		}
	}
	return text
}

func (g *generator) chance(oneIn int) bool { return g.IntN(oneIn) == 0 }

func pick[T any](g *generator, from []T) T    { return from[g.IntN(len(from))] }
func (g *generator) of(from ...string) string { return pick(g, from) }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

// globals gives each type a variable. They come in any order, so that Go has to sort them.
func (g *generator) globals() string {
	var lines []string
	for _, t := range g.types {
		name, value := g.name("g")+"$", ""
		if t.kind == number {
			value = g.constant(t)
		} else {
			value = g.value(t, 1)
		}
		lines = append(lines, fmt.Sprintf("var %s %s = %s\n", name, t, value))
		g.add(name, t, true)
	}
	for range 4 {
		t := g.anyType()
		name := g.name("setting") + "$"
		lines = append(lines, fmt.Sprintf("var %s %s = %s\n", name, t, g.value(t, g.IntN(2))))
		g.add(name, t, false)
	}
	g.Shuffle(len(lines), func(i, j int) { lines[i], lines[j] = lines[j], lines[i] })
	return strings.Join(lines, "")
}

// declareMethods makes each record an actor. Its ask has no effect but ticks.
func (g *generator) declareMethods() (text string) {
	for _, method := range []string{"ask", "act"} {
		for _, t := range g.records {
			if t.inherits {
				continue
			}
			outer := g.scope
			g.add("self", t, true)
			receiver := "self " + t.name
			if t.byPointer {
				receiver, g.variables[len(outer.variables)].text = "self *"+t.name, "(*self)"
			}
			if text += fmt.Sprintf("func (%s) %s", receiver, method); method == "act" {
				text += g.handlerCode(1) + "\n"
			} else {
				text += fmt.Sprintf("(n int) int { return n + %s }\n", g.varying(g.int, 2))
			}
			g.scope = outer
		}
		g.methods = true
	}
	return text
}

func (g *generator) function() string {
	outer := g.scope
	f := signature{name: g.name("fn") + "$", recursive: true}
	list := func(n int) (types []*typ, text string) {
		for range n {
			t := g.anyType()
			types, text = append(types, t), text+fmt.Sprintf("%s %s, ", g.declare(t), t)
		}
		return types, text
	}
	var params, results string
	f.params, params = list(g.IntN(1 + g.IntN(14)))
	f.results, results = list(g.IntN(4))
	g.functions = append(g.functions, f)
	text := fmt.Sprintf("func %s(%s) (%s) {\n%sreturn\n}\n", f.name, params, results, g.statements(1+g.IntN(5), 2))
	if f.recursive = false; g.chance(3) {
		text += fmt.Sprintf("var via%s = %[1]s\nfunc init() { if fuel$ == 0 { via%[1]s = nil } }\n", f.name)
		f.name = "via" + f.name
	}
	g.functions[len(g.functions)-1], g.scope = f, outer
	return text
}
