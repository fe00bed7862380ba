//go:build linux && cgo

package glsl

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// A generator writes shaders that keep to whole numbers, so that Go and a GPU must agree to the bit.
type generator struct{ *rand.Rand }

func (g generator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g generator) place() string {
	return g.pick("a", "b", "c", "p.a", "p.b", "p.list[1]", "p.list[b&1]")
}

func (g generator) number(depth int) string {
	if depth == 0 {
		return g.place()
	}
	x, y := g.number(depth-1), g.number(g.IntN(depth))
	switch g.IntN(9) {
	case 0:
		return fmt.Sprintf("(%s %s ((%s)&15 + 1))", x, g.pick("/", "%"), y)
	case 1:
		return fmt.Sprintf("(%s %s %d)", x, g.pick("<<", ">>"), g.IntN(32))
	case 2:
		return fmt.Sprintf("%s(%s)", g.pick("-", "^"), x)
	case 3:
		return fmt.Sprintf("%s(%s, %s)", g.pick("min", "max", "mingle"), x, y)
	case 4:
		return fmt.Sprintf("int32(uint32(%s) %s %d)", x, g.pick("/", "%", ">>"), 1+g.IntN(20))
	case 5:
		return fmt.Sprintf("int32(gpu.V2(float32((%s)&63), %d).Scale(2).Sub(gpu.V2(1, float32((%s)&7))).Dot(gpu.V2(3, -2)))", x, g.IntN(9), y)
	case 6:
		return fmt.Sprintf("(%s + %d)", x, g.IntN(200)-100)
	}
	return x + " " + g.pick("+", "-", "*", "&", "|", "^", "&^") + " " + y
}

func (g generator) condition() string {
	test := func() string { return g.number(1) + " " + g.pick("<", "<=", "==", "!=", ">") + " " + g.number(1) }
	return g.pick(test(), test()+" && "+test(), test()+" || !("+test()+")")
}

func (g generator) statements(depth int) string {
	var out strings.Builder
	for range 2 + g.IntN(3) {
		switch kind := g.IntN(4 + 5*min(depth, 1)); kind {
		case 0, 1:
			fmt.Fprintf(&out, "%s %s %s\n", g.place(), g.pick("=", "+=", "-=", "^="), g.number(3))
		case 2:
			fmt.Fprintf(&out, "%s, %s = %s, %s\n", g.place(), g.place(), g.number(1), g.number(1))
		case 3:
			fmt.Fprintf(&out, "{\nheld := %s\n%s++\nc += held\n}\n", g.number(2), g.place())
		case 4:
			fmt.Fprintf(&out, "if %s {\n%s} else {\n%s}\n", g.condition(), g.statements(depth-1), g.statements(depth-1))
		case 5:
			fmt.Fprintf(&out, "for i := range c & 3 {\nif %s {\n%s\n}\nb += i\n%s}\n", g.condition(), g.pick("break", "continue"), g.statements(depth-1))
		case 6:
			fmt.Fprintf(&out, "switch (%s) & 3 {\ncase 0, 2:\n%sdefault:\na--\ncase 1:\n%s}\n", g.number(1), g.statements(depth-1), g.statements(depth-1))
		case 7:
			fmt.Fprintf(&out, "if a := %s; a > b {\n%sc ^= a\n}\n", g.number(1), g.statements(depth-1))
		case 8:
			fmt.Fprintf(&out, "{\nq := p\n%sp.b += q.a + q.list[1]\n}\n", g.statements(depth-1))
		}
	}
	return out.String()
}

// generated returns a file that adds a picture for each of some seeds to testdata/compare.
func generated(seeds int) []byte {
	text := `package main
import "github.com/mote4k/mote/draw/gpu"
func mingle(a, b int32) int32 {
	if a > b {
		a -= b
	}
	return a*3 + b
}
`
	for seed := range seeds {
		g := generator{rand.New(rand.NewPCG(uint64(seed), 1))}
		text += fmt.Sprintf(`func init() { pictures = append(pictures, picture{"seed-%d", 0, func() { gpu.Pixels(seed%[1]d) }}) }
func seed%[1]d(at gpu.Vec2, time float32) gpu.Vec3 {
a, b, c := cell(at.X), cell(at.Y), int32(%[1]d)
p := pair{a: a * b, b: a - b}
%s
return color(cell(at.X) + a*3 + b*5 + c*7 + p.a*11 + p.b*13 + p.list[0]*17 + p.list[1]*19)
}
`, seed, g.statements(2))
	}
	return []byte(text)
}
