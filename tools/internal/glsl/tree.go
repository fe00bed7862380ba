package glsl

import (
	"go/token"
	"go/types"
	"iter"
	"slices"
)

// A node is a GLSL expression or statement.
type node struct {
	kind kind
	text string
	sym  *symbol
	args []*node
	pos  token.Pos // of the Go; 0 is that of the node above
}

type kind int

const (
	literal   kind = iota // text
	variable              // sym
	slot                  // the group of four values that args[0] numbers
	prefix                // text args[0]
	infix                 // args[0] text args[1]
	swizzle               // args[0].text
	member                // args[0].sym
	element               // args[0][args[1]]
	builtIn               // text(args...)
	call                  // sym(args...)
	construct             // a sym.typ of args, of which nil is zero
	template              // text, with one of args for each $ (an operand) or @ (a whole argument)

	declare // sym=args[0]; only mote's own text leaves that nil
	assign  // args[0] text args[1], or args[0] text
	branch  // if(args[0]) args[1] else args[2]
	loop    // for(args[0];args[1];args[2]) args[3], where all but the second are blocks
	jump    // text, and for a return args[0]
	block   // args
)

// A symbol is something that gets a name when it is printed.
type symbol struct {
	name   string
	typ    *glType
	global bool
	used   bool      // of a field: it is mentioned
	body   *function // of a function
}

type function struct {
	sym    *symbol // whose typ is the result's, or nil for main
	params []*symbol
	body   *node
	from   *types.Func
}

func newNode(k kind, text string, args ...*node) *node { return &node{kind: k, text: text, args: args} }
func of(k kind, sym *symbol, args ...*node) *node      { return &node{kind: k, sym: sym, args: args} }

func number(text string) *node                        { return newNode(literal, text) }
func blockOf(list ...*node) *node                     { return newNode(block, "", list...) }
func fill(text string, args ...*node) *node           { return newNode(template, text, args...) }
func operate(a *node, operator string, b *node) *node { return newNode(infix, operator, a, b) }

// all yields n and every node below it.
func (n *node) all() iter.Seq[*node] { return func(yield func(*node) bool) { n.visit(yield) } }

func (n *node) visit(yield func(*node) bool) bool {
	return n == nil || yield(n) && !slices.ContainsFunc(n.args, func(arg *node) bool { return !arg.visit(yield) })
}

func (n *node) has(test func(*node) bool) bool {
	return !n.visit(func(n *node) bool { return !test(n) })
}

func (n *node) count(k kind, sym *symbol) (count int) {
	for n := range n.all() {
		if n.kind == k && n.sym == sym {
			count++
		}
	}
	return count
}

func (n *node) clone() *node {
	if n == nil {
		return nil
	}
	c := *n
	c.args = nil
	for _, arg := range n.args {
		c.args = append(c.args, arg.clone())
	}
	return &c
}

func (n *node) equals(m *node) bool {
	if n == nil || m == nil {
		return n == m
	}
	return n.kind == m.kind && n.text == m.text && n.sym == m.sym && slices.EqualFunc(n.args, m.args, (*node).equals)
}

// root returns the variable that n is, or is part of.
func (n *node) root() *symbol {
	for n.kind == swizzle || n.kind == member || n.kind == element {
		n = n.args[0]
	}
	return n.sym
}

// changes reports whether n assigns to a variable.
func (n *node) changes(sym *symbol) bool {
	return n.has(func(n *node) bool { return n.kind == assign && n.args[0].root() == sym })
}

// disturbs reports whether n assigns to anything that e reads.
func (n *node) disturbs(e *node) bool {
	return e.has(func(e *node) bool { return e.kind == variable && n.changes(e.sym) })
}
