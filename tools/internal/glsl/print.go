package glsl

import (
	"fmt"
	"go/token"
	"slices"
	"strings"
)

// GLSL's order of operators. Go's differs for shifts and the operators on bits.
var precedence = map[string]int{
	"||": 1, "&&": 2, "|": 3, "^": 4, "&": 5, "==": 6, "!=": 6, "<": 7, ">": 7, "<=": 7, ">=": 7,
	"<<": 8, ">>": 8, "+": 9, "-": 9, "*": 10, "/": 10, "%": 10,
}

const loosest, prefixed, tightest = 0, 11, 12

type printer struct {
	*translator
	text      []byte
	positions []token.Pos // of each byte
	pos       token.Pos
	values    *symbol
	names     namer
}

// print sets the Text, and says where each byte of it came from.
func (t *translator) print(functions []*function, f *frame) {
	p := &printer{translator: t, values: &symbol{global: true}}
	p.heading(f)
	for _, r := range t.usedRecords(append(slices.Clone(functions), f.mains()...)) {
		p.record(r)
	}
	for _, function := range functions {
		p.function(function)
	}
	if f.vertex != nil {
		p.put("\n#if 0")
		t.StageAt = len(p.text) - 1
		p.put("\n")
		p.function(f.vertex)
		p.put("\n#else\n")
	}
	if p.function(f.fragment); f.vertex != nil {
		p.put("\n#endif")
	}
	p.put("\x00")
	t.Text, t.Origins = p.text, t.origins(p.positions)
}

func (p *printer) heading(f *frame) {
	if p.modern { // with samplers, the values need not be the first uniform
		p.put("#version 430 compatibility\nlayout(location=0)")
	} else {
		p.put("#version 130\n")
	}
	if p.put("uniform", "vec4", p.name(p.values)); p.Slots > 1 {
		p.put(fmt.Sprintf("[%d]", p.Slots))
	}
	p.put(";")
	for unit, sampler := range p.samplers {
		if sampler != nil {
			p.put([]string{"", "layout(binding=1)"}[unit], "uniform", "sampler2D", p.name(sampler), ";")
		}
	}
	if f.vertex != nil {
		p.put("varying", "vec4", p.name(f.color), ";")
	}
	if p.Layers > 1 {
		p.put("const", "int", p.name(f.layer), "=")
		if p.Layers > 10 {
			p.put(" ")
		}
		p.put("0;")
		p.LayerAt = len(p.text) - 2
	}
}

// put writes words, with a space only where two would run together.
func (p *printer) put(words ...string) {
	for _, word := range words {
		if last := len(p.text) - 1; last >= 0 && word != "" {
			if a, b := p.text[last], word[0]; isWordy(a) && isWordy(b) || a == b && (a == '-' || a == '+') {
				word = " " + word
			}
		}
		p.text = append(p.text, word...)
		p.positions = append(p.positions, slices.Repeat([]token.Pos{p.pos}, len(word))...)
	}
}

func isWordy(c byte) bool { return c == '_' || '0' <= c && c <= '9' || 'a' <= c|0x20 && c|0x20 <= 'z' }

// enter has what is written next charged to n, until leave is called.
func (p *printer) enter(n *node) (leave func()) {
	outer := p.pos
	if n.pos != 0 {
		p.pos = n.pos
	}
	return func() { p.pos = outer }
}

func (p *printer) name(sym *symbol) string { return p.names.of(sym) }

func (p *printer) typeName(typ *glType) string {
	switch {
	case typ == nil:
		return "void"
	case typ.record != nil:
		return p.name(typ.record.sym)
	case typ.elem != nil:
		return fmt.Sprintf("%s[%d]", p.typeName(typ.elem), typ.length)
	}
	return typ.name
}

// usedRecords returns the structs that some functions mention, each after its fields'.
func (t *translator) usedRecords(functions []*function) []*record {
	used := map[*record]bool{}
	var note func(sym *symbol)
	note = func(sym *symbol) {
		if sym == nil || sym.typ == nil {
			return
		}
		typ := sym.typ
		if typ.elem != nil {
			typ = typ.elem
		}
		if r := typ.record; r != nil {
			used[r] = true
			r.fields[0].used = r.fields[0].used || !slices.ContainsFunc(r.fields, func(f *symbol) bool { return f.used })
			for _, field := range r.fields {
				if field.used {
					note(field)
				}
			}
		}
	}
	for _, f := range functions {
		for _, sym := range append(slices.Clone(f.params), f.sym) {
			note(sym)
		}
		for n := range f.body.all() {
			note(n.sym)
		}
	}
	return slices.DeleteFunc(slices.Clone(t.records), func(r *record) bool { return !used[r] })
}

func (p *printer) record(r *record) {
	defer p.names.scope()()
	p.put("struct", p.name(r.sym), "{")
	for _, field := range r.fields {
		if field.used {
			p.put(p.typeName(field.typ), p.name(field), ";")
		}
	}
	p.put("};")
}

func (p *printer) function(f *function) {
	defer p.enter(f.body)()
	defer p.names.scope()()
	if f.sym.typ == nil {
		f.sym.name = "main"
	}
	p.put(p.typeName(f.sym.typ), p.name(f.sym), "(")
	for i, param := range f.params {
		p.put(separator(i), p.typeName(param.typ), p.name(param))
	}
	p.put("){")
	p.statements(f.body.args)
	p.put("}")
}

func separator(i int) string { return ","[:min(i, 1)] }

func (p *printer) statements(list []*node) {
	for i, n := range list {
		joins := func(j int) bool {
			return 0 < j && j < len(list) && list[j].kind == declare && list[j-1].kind == declare && list[j].sym.typ == list[j-1].sym.typ
		}
		leave := p.enter(n)
		switch {
		case n.kind == branch:
			p.branch(n)
		case n.kind == loop:
			p.loop(n)
		case joins(i + 1):
			p.simple(n, joins(i))
			p.put(",")
		default:
			p.simple(n, joins(i))
			p.put(";")
		}
		leave()
	}
}

// simple writes a statement that holds no others. A joined one goes on with a declaration.
func (p *printer) simple(n *node, joined bool) {
	switch n.kind {
	case declare:
		if !joined {
			p.put(p.typeName(n.sym.typ))
		}
		if p.put(p.name(n.sym)); n.args[0] != nil {
			p.put("=")
			p.floatExpr(n.args[0], loosest)
		}
	case jump:
		if p.put(n.text); len(n.args) > 0 {
			p.expr(n.args[0], loosest)
		}
	case assign:
		p.expr(n.args[0], loosest)
		if len(n.args) == 1 {
			p.put(n.text)
		} else if value := n.args[1]; n.text == "=" && value.kind == infix && isArithmetic(value.text) && value.args[0].equals(n.args[0]) {
			p.put(value.text + "=")
			p.floatExpr(value.args[1], loosest)
		} else {
			p.put(n.text)
			p.floatExpr(value, loosest)
		}
	}
}

func isArithmetic(operator string) bool {
	return strings.Contains(" + - * / % << >> & | ^ ", " "+operator+" ")
}

func (p *printer) branch(n *node) {
	p.put("if(")
	p.expr(n.args[0], loosest)
	p.put(")")
	hasElse := len(n.args[2].args) > 0
	p.body(n.args[1], hasElse)
	if hasElse {
		p.put("else")
		p.body(n.args[2], false)
	}
}

func (p *printer) loop(n *node) {
	defer p.names.scope()()
	p.put("for(")
	for _, first := range n.args[0].args {
		p.simple(first, false)
	}
	if p.put(";"); n.args[1] != nil {
		p.expr(n.args[1], loosest)
	}
	p.put(";")
	for _, post := range n.args[2].args {
		p.simple(post, false)
	}
	p.put(")")
	p.body(n.args[3], false)
}

// body writes a block, with no braces if it can. Before an else, an if needs them.
func (p *printer) body(b *node, beforeElse bool) {
	defer p.names.scope()()
	if len(b.args) == 1 && b.args[0].kind != declare && !(beforeElse && b.has(func(n *node) bool { return n.kind == branch })) {
		p.statements(b.args)
		return
	}
	p.put("{")
	p.statements(b.args)
	p.put("}")
}
