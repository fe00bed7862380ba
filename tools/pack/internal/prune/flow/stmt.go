package flow

import (
	"go/ast"
	"go/token"
	"go/types"
)

// A target is a loop or a switch that is being followed.
type target struct {
	stmt              ast.Stmt
	label             types.Object
	broken, continued bool
}

func (f *frame) reach(n ast.Node) {
	if f.recording {
		f.facts.Reached[n] = true
	}
}

// exec follows a statement, and reports whether the next one may run.
func (f *frame) exec(s ast.Stmt) bool { return f.execLabelled(s, nil) }

func (f *frame) execLabelled(s ast.Stmt, label types.Object) bool {
	if s == nil {
		return true
	}
	f.reach(s)
	switch s := s.(type) {
	case *ast.EmptyStmt:
	case *ast.BlockStmt:
		return f.execAll(s.List)
	case *ast.LabeledStmt:
		return f.execLabelled(s.Stmt, f.Info.Defs[s.Label])
	case *ast.ExprStmt:
		f.eval(s.X)
		return !f.panics(s.X)
	case *ast.DeclStmt:
		f.declareLocals(s.Decl.(*ast.GenDecl))
	case *ast.AssignStmt:
		f.assignment(s)
	case *ast.IncDecStmt:
		t := f.typeOf(s.X)
		one := convertNumber(only(atom{n: 1}), types.Typ[types.Int], t)
		f.update(s.X, token.ADD+s.Tok-token.INC, one, t)
	case *ast.ReturnStmt:
		f.leave(s)
		return false
	case *ast.BranchStmt:
		return f.branch(s)
	case *ast.IfStmt:
		f.exec(s.Init)
		condition := f.eval(s.Cond)
		afterThen := condition.mayBeTrue() && f.exec(s.Body)
		afterElse := condition.mayBeFalse() && f.exec(s.Else)
		return afterThen || afterElse
	case *ast.ForStmt, *ast.RangeStmt, *ast.SwitchStmt:
		return f.breakable(&target{stmt: s, label: label})
	default:
		f.giveUp(s, "this statement")
	}
	return true
}

func (f *frame) execAll(list []ast.Stmt) bool {
	running := true
	for _, s := range list {
		for inner, ok := s.(*ast.LabeledStmt); ok; inner, ok = inner.Stmt.(*ast.LabeledStmt) {
			running = running || f.labels[f.Info.Defs[inner.Label]]
		}
		running = running && f.exec(s)
	}
	return running
}

func (f *frame) panics(e ast.Expr) bool {
	if call, ok := ast.Unparen(e).(*ast.CallExpr); ok {
		id, _ := call.Fun.(*ast.Ident)
		return f.Info.Uses[id] == types.Universe.Lookup("panic")
	}
	return false
}

func (f *frame) declareLocals(decl *ast.GenDecl) {
	if decl.Tok != token.VAR {
		return
	}
	for _, spec := range decl.Specs {
		spec := spec.(*ast.ValueSpec)
		values := f.valuesFor(spec.Values, func(i int) types.Type { return f.Info.TypeOf(spec.Names[i]) })
		for i, name := range spec.Names {
			if values == nil {
				f.assign(name, zero)
			} else {
				f.assign(name, values[i])
			}
		}
	}
}

func (f *frame) assignment(s *ast.AssignStmt) {
	if s.Tok != token.ASSIGN && s.Tok != token.DEFINE {
		f.update(s.Lhs[0], token.ADD+s.Tok-token.ADD_ASSIGN, f.eval(s.Rhs[0]), f.typeOf(s.Rhs[0]))
		return
	}
	for i, v := range f.valuesFor(s.Rhs, func(i int) types.Type { return f.Info.TypeOf(s.Lhs[i]) }) {
		f.assign(s.Lhs[i], v)
	}
}

func (f *frame) update(e ast.Expr, op token.Token, y Value, yType types.Type) {
	old := load(f.place(e))
	if f.recording {
		f.facts.Updated[e] = union(f.facts.Updated[e], old)
	}
	f.assign(e, arithmetic(op, old, y, f.typeOf(e), yType))
}

func (f *frame) assign(e ast.Expr, v Value) {
	if id, ok := ast.Unparen(e).(*ast.Ident); e == nil || ok && id.Name == "_" {
		return
	}
	f.store(f.place(e), v)
	if path, direct := Path(f.Info, e); !direct || f.owner(path[len(path)-1]) != f {
		f.raise(&f.effects)
	}
}

// Path returns the fields that an assigned expression is a part of, innermost
// first, as far back as the last pointer or slice. If there is none, the
// variable comes last and the path is direct.
func Path(info *types.Info, e ast.Expr) (path []*types.Var, direct bool) {
	for {
		switch x := ast.Unparen(e).(type) {
		case *ast.Ident:
			return append(path, info.ObjectOf(x).(*types.Var)), true
		case *ast.SelectorExpr:
			s := info.Selections[x]
			if s == nil {
				e = x.Sel
				continue
			}
			if path, e = append(path, s.Obj().(*types.Var).Origin()), x.X; s.Indirect() && throughPointer(s) {
				return path, false
			}
		case *ast.IndexExpr:
			if _, isArray := info.TypeOf(x.X).Underlying().(*types.Array); !isArray {
				return path, false
			}
			e = x.X
		default:
			return path, false
		}
	}
}

// throughPointer reports whether selecting a field follows a pointer.
func throughPointer(s *types.Selection) bool {
	t := s.Recv()
	for _, i := range s.Index() {
		fields, ok := t.Underlying().(*types.Struct)
		if !ok {
			return true
		}
		t = fields.Field(i).Type()
	}
	return false
}

func (f *frame) leave(s *ast.ReturnStmt) {
	results := f.fn.signature.Results()
	values := f.valuesFor(s.Results, func(i int) types.Type { return results.At(i).Type() })
	for i := range results.Len() {
		if place := f.variable(results.At(i)); len(s.Results) == 0 {
			values = append(values, load(place))
		} else {
			f.store(place, values[i])
		}
	}
	switch f.raise(&f.returns); len(values) {
	case 0:
	case 1:
		f.fill(&f.result, values[0])
	default:
		f.fill(&f.result, Value{parts: values})
	}
}

func (f *frame) branch(s *ast.BranchStmt) (fallsThrough bool) {
	label := f.Info.Uses[s.Label]
	switch s.Tok {
	case token.FALLTHROUGH:
		return true
	case token.GOTO:
		f.grew, f.labels[label] = f.grew || !f.labels[label], true
		return false
	}
	for i := len(f.targets) - 1; ; i-- {
		t := f.targets[i]
		_, isSwitch := t.stmt.(*ast.SwitchStmt)
		if label != nil && label != t.label || isSwitch && s.Tok == token.CONTINUE {
			continue
		}
		t.broken, t.continued = t.broken || s.Tok == token.BREAK, t.continued || s.Tok == token.CONTINUE
		f.facts.Left[t.stmt] = true
		return false
	}
}

// breakable follows a loop or a switch. Once round a loop is enough, since the
// whole program is run again while any cell grows.
func (f *frame) breakable(t *target) (ends bool) {
	f.targets = append(f.targets, t)
	switch s := t.stmt.(type) {
	case *ast.ForStmt:
		f.exec(s.Init)
		condition := boolean(false, true)
		if s.Cond != nil {
			condition = f.eval(s.Cond)
		}
		if condition.mayBeTrue() && (f.exec(s.Body) || t.continued) {
			f.exec(s.Post)
		}
		ends = condition.mayBeFalse()
	case *ast.RangeStmt:
		f.rangeOver(s)
		ends = true
	case *ast.SwitchStmt:
		ends = f.switchOn(s)
	}
	f.targets = f.targets[:len(f.targets)-1]
	return ends || t.broken
}

func (f *frame) rangeOver(s *ast.RangeStmt) {
	var place, trips Value
	t := f.typeOf(s.X)
	if is(t, types.IsInteger) {
		trips = f.eval(s.X)
	} else {
		place, trips = f.sequence(s.X)
		if t = types.Typ[types.Int]; is(f.typeOf(s.X), types.IsString) && !trips.IsZero() {
			trips = unknown
		}
	}
	if f.recording {
		f.facts.Trips[s] = union(f.facts.Trips[s], trips)
	}
	if !compare(token.GTR, trips, zero, t).mayBeTrue() {
		return
	}
	index := zero
	if compare(token.GTR, trips, only(atom{n: 1}), t).mayBeTrue() {
		index = unknown
	}
	for _, e := range []ast.Expr{s.Key, s.Value} {
		if e != nil && s.Tok == token.ASSIGN && f.Info.TypeOf(e) != nil {
			if _, isBasic := f.typeOf(e).Underlying().(*types.Basic); !isBasic {
				f.giveUp(e, "a range that assigns to this")
			}
		}
	}
	f.assign(s.Key, index)
	if s.Value != nil {
		f.assign(s.Value, load(place))
	}
	f.exec(s.Body)
}

func (f *frame) switchOn(s *ast.SwitchStmt) (ends bool) {
	f.exec(s.Init)
	tag, t := boolean(false, true), types.Type(types.Typ[types.Bool])
	if s.Tag != nil {
		if tag, t = f.eval(s.Tag), f.typeOf(s.Tag); !is(t, types.IsConstType) {
			f.facts.Pinned[t] = true
		}
	}
	// Each value of the tag is tried by itself, so that cases can use them all up.
	var left []Value
	for _, a := range tag.atoms {
		left = append(left, only(a))
	}
	if tag.open || tag.parts != nil {
		left = []Value{tag}
	}
	chosen := make([]bool, len(s.Body.List))
	for i, clause := range s.Body.List {
		for _, e := range clause.(*ast.CaseClause).List {
			var still []Value
			for _, v := range left {
				f.reach(e)
				same := f.compare(token.EQL, v, t, e)
				if chosen[i] = chosen[i] || same.mayBeTrue(); same.mayBeFalse() {
					still = append(still, v)
				}
			}
			left = still
		}
	}
	ends = len(left) > 0
	fallen, done := false, false
	for i, clause := range s.Body.List {
		clause := clause.(*ast.CaseClause)
		if clause.List == nil {
			chosen[i], ends = len(left) > 0, false
		}
		if chosen[i] || fallen {
			f.reach(clause)
			goesOn := f.execAll(clause.Body)
			fallen = goesOn && fallsThrough(clause)
			done = done || goesOn && !fallen
		}
	}
	return ends || done
}

func fallsThrough(clause *ast.CaseClause) bool {
	found := false
	for _, s := range clause.Body {
		for labelled, ok := s.(*ast.LabeledStmt); ok; labelled, ok = s.(*ast.LabeledStmt) {
			s = labelled.Stmt
		}
		branch, ok := s.(*ast.BranchStmt)
		found = found || ok && branch.Tok == token.FALLTHROUGH
	}
	return found
}
