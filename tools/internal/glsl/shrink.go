package glsl

import (
	"slices"
	"strings"
)

// shrink makes the tree smaller, and returns the functions that are still called.
func shrink(functions []*function, f *frame) []*function {
	s := shrinker{functions: append(slices.Clone(functions), f.mains()...)}
	for s.changed = true; s.changed; {
		s.changed = false
		s.functions = slices.DeleteFunc(s.functions, func(f *function) bool { return f.sym.typ != nil && s.calls(f) == 0 })
		for _, f := range s.functions {
			s.dropUnusedParams(f)
			for n := range f.body.all() {
				if s.fold(n); n.kind == loop {
					n.args[0].text, n.args[2].text = heading, heading
				} else if n.kind == block && n.text != heading {
					s.shrinkBlock(n)
				}
			}
		}
	}
	return s.functions[:len(s.functions)-len(f.mains())]
}

// heading marks a block in the brackets of a for, which has room for one statement.
const heading = "for"

type shrinker struct {
	functions []*function
	changed   bool
}

func (s *shrinker) calls(callee *function) (n int) {
	for _, f := range s.functions {
		n += f.body.count(call, callee.sym)
	}
	return n
}

func (s *shrinker) dropUnusedParams(f *function) {
	i := slices.IndexFunc(f.params, func(p *symbol) bool { return f.body.count(variable, p) == 0 })
	if i < 0 {
		return
	}
	f.params, s.changed = slices.Delete(f.params, i, i+1), true
	for _, caller := range s.functions {
		for n := range caller.body.all() {
			if n.kind == call && n.sym == f.sym {
				n.args = slices.Delete(n.args, i, i+1)
			}
		}
	}
}

func (s *shrinker) shrinkBlock(b *node) {
	for i := 0; i < len(b.args); i++ {
		statement := b.args[i]
		instead, ok := s.inlineCall(statement)
		if !ok && statement.kind == declare && statement.args[0] != nil {
			instead, ok = inlineVariable(statement, blockOf(b.args[i+1:]...))
		}
		if ok {
			b.args, s.changed = slices.Replace(b.args, i, i+1, instead...), true
			i--
		}
	}
}

// inlineCall puts before a simple statement the body of a function that it alone
// calls, if that returns only at its end.
func (s *shrinker) inlineCall(statement *node) (instead []*node, ok bool) {
	if statement.kind == branch || statement.kind == loop {
		return nil, false
	}
	var site *node
	var find func(n *node)
	find = func(n *node) {
		if n == nil || site != nil || n.kind == infix && (n.text == "&&" || n.text == "||") {
			return
		}
		if n.kind == call && returnsOnce(n.sym.body) && s.calls(n.sym.body) == 1 {
			site = n
		}
		for _, arg := range n.args {
			find(arg)
		}
	}
	if find(statement); site == nil {
		return nil, false
	}
	f := site.sym.body
	for i, param := range f.params {
		instead = append(instead, of(declare, param, site.args[i]))
		instead[i].pos = f.body.pos
	}
	list := f.body.args
	*site, f.body, f.params = *list[len(list)-1].args[0], blockOf(), nil
	return append(append(instead, list[:len(list)-1]...), statement), true
}

func returnsOnce(f *function) bool {
	isReturn := func(n *node) bool { return n.kind == jump && n.text == "return" }
	last := len(f.body.args) - 1
	return last >= 0 && isReturn(f.body.args[last]) && !blockOf(f.body.args[:last]...).has(isReturn)
}

// inlineVariable does away with a declaration, given the statements after it.
func inlineVariable(d, scope *node) (instead []*node, ok bool) {
	value, uses := d.args[0], scope.count(variable, d.sym)
	if value.kind == construct && d.sym.typ.record != nil && uses > 0 {
		if instead, ok = splitRecord(d, scope); ok {
			return instead, true
		}
	}
	isShort := value.kind == variable || value.kind == literal && len(value.text) <= 3
	switch {
	case scope.changes(d.sym):
		return nil, false
	case uses == 0:
	case uses == 1 && reachesUse(value, d.sym, scope):
	case (isShort || uses == 1 && value.kind == literal) && !scope.disturbs(value):
	default:
		return nil, false
	}
	var places []*node
	for n := range scope.all() {
		if n.kind == variable && n.sym == d.sym {
			places = append(places, n)
		}
	}
	for _, n := range places {
		*n = *value.clone()
	}
	return nil, true
}

// reachesUse reports whether a value would be the same at the one use of a
// variable, and be worked out no more often.
func reachesUse(value *node, sym *symbol, scope *node) bool {
	for _, statement := range scope.args {
		switch {
		case statement.count(variable, sym) == 0:
			if statement.disturbs(value) {
				return false
			}
		case statement.kind == branch:
			return statement.args[0].count(variable, sym) == 1 ||
				slices.ContainsFunc(statement.args[1:], func(b *node) bool { return reachesUse(value, sym, b) })
		default:
			return statement.kind != loop
		}
	}
	return false
}

// splitRecord makes a variable of each field of a struct that is never used whole.
func splitRecord(d, scope *node) (instead []*node, ok bool) {
	var members []*node
	for n := range scope.all() {
		if n.kind == member && n.args[0].kind == variable && n.args[0].sym == d.sym {
			members = append(members, n)
		}
	}
	if len(members) != scope.count(variable, d.sym) {
		return nil, false
	}
	for i, field := range d.sym.typ.record.fields {
		part := of(declare, &symbol{typ: field.typ}, d.args[0].part(i))
		part.pos, instead = d.pos, append(instead, part)
		for _, n := range members {
			if n.sym == field {
				n.kind, n.sym, n.args = variable, part.sym, nil
			}
		}
	}
	return instead, true
}

// part returns a construct's ith argument.
func (n *node) part(i int) *node {
	if n.args[i] == nil {
		return zero(n.sym.typ.part(i))
	}
	return n.args[i]
}

// fold rewrites one node in a shorter form.
func (s *shrinker) fold(n *node) {
	var first *node
	if len(n.args) > 0 {
		first = n.args[0]
	}
	switch {
	case n.kind == swizzle && first.kind == swizzle:
		n.text, n.args = strings.Map(func(axis rune) rune { return rune(first.text[strings.IndexRune(axes, axis)]) }, n.text), first.args
	case n.kind == swizzle && first.kind == construct && len(n.text) == 1 && len(first.args) == first.sym.typ.lanes:
		*n = *first.part(strings.Index(axes, n.text))
	case n.kind == construct && len(n.args) > 1 && n.sym.typ.lanes == len(n.args) && isOneSwizzle(n):
		*n = *constructorArgs(n)[0]
	case n.kind == member && first.kind == construct:
		*n = *first.part(slices.Index(first.sym.typ.record.fields, n.sym))
	case n.kind == builtIn && n.text == "int" && first.kind == variable && first.sym.typ == intType:
		*n = *first
	case n.kind == builtIn && n.text == "float" && first.kind == template && strings.HasPrefix(first.text, "int("):
		*n = *fill(strings.TrimSuffix(strings.TrimPrefix(first.text, "int("), ")")) // an attribute, which came as a float
	default:
		return
	}
	s.changed = true
}

// isOneSwizzle reports whether all the parts of a vector are picked from one other.
func isOneSwizzle(n *node) bool {
	args := constructorArgs(n)
	return len(args) == 1 && args[0].kind == swizzle && len(args[0].text) == len(n.args)
}
