package glsl

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strconv"
)

func (t *translator) statements(list []ast.Stmt) (out []*node) {
	for _, s := range list {
		for _, n := range t.statement(s) {
			if out = append(out, n); n.pos == 0 {
				n.pos = s.Pos()
			}
		}
	}
	return out
}

func (t *translator) block(list ...ast.Stmt) *node { return blockOf(t.statements(list)...) }

func (t *translator) statement(s ast.Stmt) []*node {
	switch s := s.(type) {
	case nil, *ast.EmptyStmt:
		return nil
	case *ast.BlockStmt:
		return t.statements(s.List)
	case *ast.DeclStmt:
		return t.declaration(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		if s.Tok == token.ASSIGN || s.Tok == token.DEFINE {
			return t.assignment(s.Lhs, s.Rhs)
		}
		op := s.Tok - token.ADD_ASSIGN + token.ADD
		return []*node{newNode(assign, "=", t.target(s.Lhs[0]), t.binary(s, t.expr(s.Lhs[0]), t.info.TypeOf(s.Lhs[0]), op, s.Rhs[0]))}
	case *ast.IncDecStmt:
		return []*node{newNode(assign, s.Tok.String(), t.target(s.X))}
	case *ast.ReturnStmt:
		if s.Results == nil {
			return []*node{newNode(jump, "return", of(variable, t.result))}
		}
		return []*node{newNode(jump, "return", t.value(s.Results[0]))}
	case *ast.IfStmt:
		return append(t.statement(s.Init), newNode(branch, "", t.expr(s.Cond), t.block(s.Body), t.block(s.Else)))
	case *ast.SwitchStmt:
		return t.cases(s)
	case *ast.ForStmt:
		return t.forLoop(s)
	case *ast.RangeStmt:
		return t.rangeLoop(s)
	case *ast.BranchStmt:
		if s.Label == nil && s.Tok != token.FALLTHROUGH {
			return []*node{newNode(jump, s.Tok.String())}
		}
		t.cannot(s, "use "+s.Tok.String()+" here", "an if, or a function to return from")
	case *ast.LabeledStmt:
		t.cannot(s, "use a label", "a function to return from")
	case *ast.ExprStmt:
		t.cannot(s, "call "+types.ExprString(s.X)+" for its effect, as it may have none", "use what a function returns")
	}
	t.cannot(s, "use this statement", "assignments, if, switch, for and return")
	return nil
}

func (t *translator) declaration(d *ast.GenDecl) (out []*node) {
	for _, spec := range d.Specs {
		spec, ok := spec.(*ast.ValueSpec)
		if !ok || d.Tok != token.VAR {
			continue
		}
		var names []ast.Expr
		for _, name := range spec.Names {
			if names = append(names, name); spec.Values == nil {
				v := t.info.Defs[name].(*types.Var)
				sym := t.local(name, v, v.Type())
				out = append(out, of(declare, sym, zero(sym.typ)))
			}
		}
		if spec.Values != nil {
			out = append(out, t.assignment(names, spec.Values)...)
		}
	}
	return out
}

// assignment works out every value before it stores any, as Go does.
func (t *translator) assignment(left, right []ast.Expr) []*node {
	if len(left) != len(right) {
		t.cannot(right[0], "take several results from one expression", "return one value, which may be a struct")
	}
	var first, then []*node
	for i, e := range left {
		value := t.value(right[i])
		name, _ := e.(*ast.Ident)
		switch v, isNew := t.info.Defs[name].(*types.Var); {
		case name != nil && name.Name == "_":
		case isNew:
			first = append(first, of(declare, t.local(e, v, v.Type()), value))
		case len(left) == 1:
			then = append(then, newNode(assign, "=", t.target(e), value))
		default:
			target, held := t.target(e), &symbol{typ: t.typeOf(e, t.info.TypeOf(e))}
			for n := range target.all() {
				if n.kind == element {
					index := &symbol{typ: intType}
					first = append(first, of(declare, index, newNode(builtIn, "int", n.args[1])))
					n.args[1] = of(variable, index)
				}
			}
			first = append(first, of(declare, held, value))
			then = append(then, newNode(assign, "=", target, of(variable, held)))
		}
	}
	return append(first, then...)
}

// target translates what is assigned to.
func (t *translator) target(e ast.Expr) *node {
	ast.Inspect(e, func(n ast.Node) bool {
		if index, ok := n.(*ast.IndexExpr); ok {
			t.target(index.X)
			return false
		}
		name, _ := n.(*ast.Ident)
		if v, ok := t.info.Uses[name].(*types.Var); ok && isGlobal(v) {
			t.cannot(e, "change the package's variable "+v.Name(), "change it in Step or Draw, or copy it to a local variable")
		} else if ok && pointee(v.Type()) != v.Type() {
			t.cannot(e, "change anything through a pointer", "pass the value, and return the new one")
		}
		return true
	})
	return t.expr(e)
}

// cases turns a switch into a chain of ifs.
func (t *translator) cases(s *ast.SwitchStmt) []*node {
	out, chain := t.statement(s.Init), blockOf()
	var tag *node
	if s.Tag != nil {
		held := &symbol{typ: t.typeOf(s.Tag, t.info.TypeOf(s.Tag))}
		out, tag = append(out, of(declare, held, t.expr(s.Tag))), of(variable, held)
	}
	last := chain
	var otherwise []*node
	for _, clause := range s.Body.List {
		clause := clause.(*ast.CaseClause)
		body := t.block(clause.Body...)
		if breaksOut(body) {
			t.cannot(clause, "break out of a switch", "an if around the rest of the case")
		}
		var test *node
		for _, e := range clause.List {
			this := t.expr(e)
			if tag != nil {
				this = t.binary(e, tag.clone(), t.info.TypeOf(s.Tag), token.EQL, e)
			}
			if test != nil {
				this = operate(test, "||", this)
			}
			test = this
		}
		if test == nil {
			otherwise = body.args
			continue
		}
		rest := blockOf()
		last.args, last = []*node{newNode(branch, "", test, body, rest)}, rest
	}
	last.args = otherwise
	return append(out, chain.args...)
}

func breaksOut(n *node) bool {
	return n != nil && n.kind != loop && (n.kind == jump && n.text == "break" || slices.ContainsFunc(n.args, breaksOut))
}

func (t *translator) forLoop(s *ast.ForStmt) []*node {
	before := t.statement(s.Init)
	first := before[max(len(before)-1, 0):]
	var test *node
	if s.Cond != nil {
		test = t.expr(s.Cond)
	}
	post := t.block(s.Post)
	if len(post.args) > 1 {
		t.cannot(s.Post, "assign several variables after each turn of a loop", "assign the others in its body")
	}
	return append(slices.Clone(before[:len(before)-len(first)]), newNode(loop, "", blockOf(first...), test, post, t.block(s.Body)))
}

// rangeLoop counts up to an integer, or through an array's indexes.
func (t *translator) rangeLoop(s *ast.RangeStmt) []*node {
	if s.Value != nil || s.Tok == token.ASSIGN {
		t.cannot(s, "range in this way", "for i := range n; or for i := range array, and then array[i]")
	}
	counter := &symbol{typ: intType}
	var end *node
	if array, ok := t.info.TypeOf(s.X).Underlying().(*types.Array); ok {
		end = number(strconv.FormatInt(array.Len(), 10))
	} else {
		counter.typ, end = t.typeOf(s.X, t.info.TypeOf(s.X)), t.expr(s.X)
	}
	// Go reads the end once, and gives each turn a copy of the count.
	limit, body := &symbol{typ: counter.typ}, blockOf()
	if key, ok := s.Key.(*ast.Ident); ok && key.Name != "_" {
		v := t.info.Defs[key].(*types.Var)
		body.args = append(body.args, of(declare, t.local(key, v, v.Type()), of(variable, counter)))
	}
	body.args = append(body.args, t.statements(s.Body.List)...)
	return []*node{of(declare, limit, end), newNode(loop, "",
		blockOf(of(declare, counter, zero(counter.typ))),
		operate(of(variable, counter), "<", of(variable, limit)),
		blockOf(newNode(assign, "++", of(variable, counter))), body)}
}
