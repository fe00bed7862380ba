package flow

import (
	"go/ast"
	"go/token"
	"go/types"
)

func (f *frame) switchOn(s *ast.SwitchStmt) (ends bool) {
	f.exec(s.Init)
	tag, t := boolean(false, true), types.Type(types.Typ[types.Bool])
	if s.Tag != nil {
		tag, t = f.eval(s.Tag), f.typeOf(s.Tag)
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
				same := f.compare(clause, token.EQL, v, t, e)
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

func (f *frame) switchOnType(s *ast.TypeSwitchStmt) (ends bool) {
	f.exec(s.Init)
	x, _ := Subject(s)
	left := f.eval(x)
	enter := func(clause *ast.CaseClause, v Value) {
		if v.empty() {
			return
		}
		if name, ok := f.Info.Implicits[clause].(*types.Var); ok {
			f.store(f.variable(name), v)
		}
		f.reach(clause)
		ends = f.execAll(clause.Body) || ends
	}
	var otherwise *ast.CaseClause
	for _, clause := range s.Body.List {
		clause := clause.(*ast.CaseClause)
		if clause.List == nil {
			otherwise = clause
		}
		var chosen Value
		for _, e := range clause.List {
			matching, others := narrow(left, f.typeOf(e))
			if len(clause.List) > 1 && !matching.empty() { // the name is still of the interface's type
				matching = left
			}
			chosen, left = union(chosen, matching), others
		}
		enter(clause, chosen)
	}
	if otherwise == nil {
		return ends || !left.empty()
	}
	enter(otherwise, left)
	return ends
}

func (f *frame) selectAny(s *ast.SelectStmt) (ends bool) {
	f.hasEffects(s)
	for _, clause := range s.Body.List {
		clause := clause.(*ast.CommClause)
		f.exec(clause.Comm)
		ends = f.execAll(clause.Body) || ends
	}
	return ends
}
