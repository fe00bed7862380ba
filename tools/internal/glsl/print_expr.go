package glsl

import (
	"slices"
	"strings"
)

// expr writes n, in brackets if it binds less tightly than its place asks.
func (p *printer) expr(n *node, least int) {
	defer p.enter(n)()
	if precedenceOf(n) < least {
		p.put("(")
		defer p.put(")")
	}
	switch n.kind {
	case literal:
		p.put(n.text)
	case variable:
		p.put(p.name(n.sym))
	case slot:
		if p.put(p.name(p.values)); p.Slots > 1 {
			p.index(n.args[0])
		}
	case prefix:
		p.put(n.text)
		p.expr(n.args[0], prefixed)
	case infix:
		p.infix(n)
	case swizzle:
		p.expr(n.args[0], tightest)
		if whole := n.args[0]; whole.kind != variable || whole.sym.typ == nil || n.text != axes[:whole.sym.typ.lanes] {
			p.put(".", n.text)
		}
	case member:
		p.expr(n.args[0], tightest)
		p.put(".", p.name(n.sym))
	case element:
		p.expr(n.args[0], tightest)
		p.index(n.args[1])
	case builtIn: // with only whole numbers, GLSL would take the function for integers
		p.call(n.text, n.args, slices.ContainsFunc(n.args, func(arg *node) bool { return arg.kind != literal }))
	case call:
		p.call(p.name(n.sym), n.args, true)
	case construct:
		p.call(p.typeName(n.sym.typ), constructorArgs(n), true)
	case template:
		p.template(n)
	}
}

func precedenceOf(n *node) int {
	switch {
	case n.kind == infix:
		return precedence[n.text]
	case n.kind == prefix || n.kind == literal && n.text[0] == '-':
		return prefixed
	case n.kind == template:
		return templateBinding(n.text)
	}
	return tightest
}

// templateBinding returns that of the loosest operator outside brackets.
func templateBinding(text string) int {
	least, depth := tightest, 0
	for _, c := range text {
		depth += strings.Count(string(c), "(") - strings.Count(string(c), ")")
		if binds, ok := precedence[string(c)]; ok && depth == 0 {
			least = min(least, binds)
		}
	}
	return least
}

// floatExpr is expr for a place where GLSL turns an integer into a float by itself.
func (p *printer) floatExpr(n *node, least int) {
	if whole, ok := strings.CutSuffix(n.text, "."); ok && n.kind == literal && len(whole) <= 9 {
		n = &node{kind: literal, text: whole, pos: n.pos}
	}
	p.expr(n, least)
}

func (p *printer) infix(n *node) {
	left, right, binds := n.args[0], n.args[1], precedence[n.text]
	if right.kind == literal && left.kind == literal {
		p.expr(left, binds)
	} else {
		p.floatExpr(left, binds)
	}
	p.put(n.text)
	p.floatExpr(right, binds+1)
}

func (p *printer) index(n *node) {
	p.put("[")
	p.expr(n, loosest)
	p.put("]")
}

func (p *printer) call(name string, args []*node, lenient bool) {
	p.put(name, "(")
	for i, arg := range args {
		if p.put(separator(i)); lenient {
			p.floatExpr(arg, loosest)
		} else {
			p.expr(arg, loosest)
		}
	}
	p.put(")")
}

func (p *printer) template(n *node) {
	text := n.text
	for _, arg := range n.args {
		hole := strings.IndexAny(text, "$@")
		if p.put(text[:hole]); text[hole] == '$' {
			p.expr(arg, tightest)
		} else {
			p.expr(arg, loosest)
		}
		text = text[hole+1:]
	}
	p.put(text)
}

// constructorArgs leaves out unused fields, and joins the parts of a vector that it can.
func constructorArgs(n *node) (args []*node) {
	typ := n.sym.typ
	for i := range n.args {
		if typ.record == nil || typ.record.fields[i].used {
			args = append(args, n.part(i))
		}
	}
	if typ.lanes == 0 {
		return args
	}
	if len(slices.CompactFunc(slices.Clone(args), (*node).equals)) == 1 {
		return args[:1]
	}
	for i := len(args) - 1; i > 0; i-- {
		if a, b := args[i-1], args[i]; a.kind == swizzle && b.kind == swizzle && a.args[0].equals(b.args[0]) {
			args = slices.Replace(args, i-1, i+1, &node{kind: swizzle, text: a.text + b.text, args: a.args, pos: a.pos})
		}
	}
	return args
}
