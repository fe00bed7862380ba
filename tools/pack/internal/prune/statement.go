package prune

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

func (s *sweeper) statements(list []ast.Stmt) (kept bool) {
	// Backwards, so that one walk sees a variable's uses before its stores.
	for _, stmt := range slices.Backward(list) {
		kept = s.statement(stmt) || kept
	}
	return kept
}

// statement sweeps a statement, and reports whether any of it is left.
func (s *sweeper) statement(stmt ast.Stmt) (kept bool) {
	if stmt == nil {
		return false
	}
	before := len(s.edits)
	if kept = s.Reached[stmt] && s.reachedStatement(stmt); !kept {
		s.edits = s.edits[:before]
		if _, isBlock := stmt.(*ast.BlockStmt); isBlock {
			s.edits.replace(stmt, "{}")
		} else {
			s.edits.replace(stmt, "")
		}
	}
	return kept
}

func (s *sweeper) reachedStatement(stmt ast.Stmt) (kept bool) {
	switch stmt := stmt.(type) {
	case *ast.BlockStmt:
		return s.statements(stmt.List)
	case *ast.DeclStmt:
		for _, spec := range stmt.Decl.(*ast.GenDecl).Specs {
			kept = s.spec(spec) || kept
		}
		return kept
	case *ast.ExprStmt:
		return s.forEffect(stmt.X)
	case *ast.DeferStmt:
		return s.forEffect(stmt.Call)
	case *ast.AssignStmt:
		return s.assignment(stmt)
	case *ast.IncDecStmt:
		return s.target(stmt.X)
	case *ast.IfStmt:
		return s.ifStatement(stmt)
	case *ast.RangeStmt:
		return s.rangeStatement(stmt)
	case *ast.SwitchStmt:
		return s.switchStatement(stmt)
	case *ast.TypeSwitchStmt:
		return s.typeSwitch(stmt)
	case *ast.ForStmt:
		s.statement(stmt.Post)
		s.statement(stmt.Body)
		s.expression(stmt.Cond)
		s.statement(stmt.Init)
	case *ast.ReturnStmt:
		for _, e := range stmt.Results {
			s.expression(e)
		}
	case *ast.BranchStmt:
		s.mark(s.info.Uses[stmt.Label])
	case *ast.LabeledStmt:
		if kept = s.statement(stmt.Stmt); !s.live.Has(s.info.Defs[stmt.Label]) {
			s.edits.between(stmt.Pos(), stmt.Colon+1, "")
			return kept
		}
		if !kept {
			s.edits.between(stmt.Colon, stmt.Colon+1, ": {};")
		}
	case *ast.EmptyStmt:
		return false
	}
	return true
}

// forEffect sweeps an expression whose value is not used, and reports whether it does anything else.
func (s *sweeper) forEffect(e ast.Expr) (kept bool) {
	if kept = !s.pure(e); kept {
		s.expression(e)
	}
	return kept
}

// unread reports whether a store to e can be left out.
func (s *sweeper) unread(e ast.Expr) bool {
	if id, ok := ast.Unparen(e).(*ast.Ident); ok && id.Name == "_" {
		return true
	}
	path, _ := flow.Path(s.info, e)
	return slices.ContainsFunc(path, func(v *types.Var) bool { return s.dead(v) }) && s.pure(e)
}

// target sweeps what is assigned to, and reports whether it is read anywhere.
func (s *sweeper) target(e ast.Expr) (kept bool) {
	if kept = !s.unread(e); kept {
		s.expression(e)
	}
	return kept
}

func (s *sweeper) assignment(stmt *ast.AssignStmt) (kept bool) {
	if len(stmt.Lhs) > 1 && len(stmt.Lhs) == len(stmt.Rhs) {
		return s.parallelAssignment(stmt)
	}
	if op := token.ADD + stmt.Tok - token.ADD_ASSIGN; s.neutral(op, stmt.Lhs[0], stmt.Rhs[0]) && s.pure(stmt.Lhs...) {
		return false
	}
	for _, e := range stmt.Lhs {
		if s.target(e) {
			kept = true
		} else {
			s.edits.replace(e, "_")
		}
	}
	if !kept && s.pure(stmt.Rhs...) {
		return false
	}
	s.mendOperator(stmt, kept)
	s.expression(stmt.Rhs[0])
	return true
}

// parallelAssignment sweeps a, b = x, y, pair by pair.
func (s *sweeper) parallelAssignment(stmt *ast.AssignStmt) (kept bool) {
	for i, e := range stmt.Lhs {
		switch value := stmt.Rhs[i]; {
		case s.target(e):
			s.expression(value)
			kept = true
		case s.pure(value):
			s.edits.replace(e, "_")
			s.edits.replace(value, "0")
		default:
			s.edits.replace(e, "_")
			s.expression(value)
			kept = true
		}
	}
	s.mendOperator(stmt, true)
	return kept
}

// mendOperator turns := or += into =, if the targets that called for it are gone.
func (s *sweeper) mendOperator(stmt *ast.AssignStmt, kept bool) {
	if stmt.Tok == token.DEFINE {
		kept = slices.ContainsFunc(stmt.Lhs, func(e ast.Expr) bool { return s.info.Defs[e.(*ast.Ident)] != nil && !s.unread(e) })
	}
	if !kept {
		s.edits.between(stmt.TokPos, stmt.TokPos+token.Pos(len(stmt.Tok.String())), "=")
	}
}

func (s *sweeper) ifStatement(stmt *ast.IfStmt) (kept bool) {
	if kept = s.statement(stmt.Else); !kept && stmt.Else != nil {
		s.edits.between(stmt.Body.End(), stmt.End(), "")
	}
	if kept = s.statement(stmt.Body) || kept; kept || !s.pure(stmt.Cond) {
		s.expression(stmt.Cond)
		kept = true
	} else {
		s.edits.replace(stmt.Cond, "0 != 0")
	}
	return s.statement(stmt.Init) || kept
}

func (s *sweeper) rangeStatement(stmt *ast.RangeStmt) bool {
	kept := s.statement(stmt.Body)
	key, value := stmt.Key != nil && s.target(stmt.Key), stmt.Value != nil && s.target(stmt.Value)
	pure := s.pure(stmt.X) && !s.Effects[stmt]
	if !kept && !key && !value && pure {
		return false
	}
	switch {
	case !key && !value && stmt.Key != nil:
		s.edits.between(stmt.Key.Pos(), stmt.Range, "")
	case !value && stmt.Value != nil:
		s.edits.between(stmt.Key.End(), stmt.Value.End(), "")
	case !key && value:
		s.edits.replace(stmt.Key, "_")
	}
	trips, known := s.Trips[stmt].Constant(types.Typ[types.Int])
	_, overSlice := s.info.TypeOf(stmt.X).Underlying().(*types.Slice)
	switch known = known && pure && !value; {
	case known && trips == "1" && !key && !s.Left[stmt]:
		s.edits.between(stmt.Pos(), stmt.Body.Pos(), "")
	case known && overSlice && stmt.Tok != token.ASSIGN:
		s.edits.replace(stmt.X, trips)
	default:
		s.expression(stmt.X)
	}
	return true
}

func (s *sweeper) switchStatement(stmt *ast.SwitchStmt) (kept bool) {
	var tests []ast.Expr
	for _, clause := range stmt.Body.List {
		clause := clause.(*ast.CaseClause)
		kept = s.statements(clause.Body) || kept
		tried := slices.DeleteFunc(slices.Clone(clause.List), func(e ast.Expr) bool { return !s.Reached[e] })
		if !s.Reached[clause] && s.pure(tried...) {
			s.edits.replace(clause, "")
			continue
		}
		tests = append(tests, tried...)
		for _, e := range clause.List[len(tried):] {
			if s.info.Types[e].Value == nil {
				s.replaceByZero(e)
			}
		}
	}
	if stmt.Tag != nil {
		tests = append(tests, stmt.Tag)
	}
	if kept = kept || !s.pure(tests...); kept {
		for _, e := range tests {
			s.expression(e)
		}
	} else if stmt.Tag != nil {
		s.edits.between(stmt.Tag.Pos(), stmt.End(), "{}")
	} else {
		s.edits.replace(stmt.Body, "{}")
	}
	return s.statement(stmt.Init) || kept
}

func (s *sweeper) typeSwitch(stmt *ast.TypeSwitchStmt) (kept bool) {
	for _, clause := range stmt.Body.List {
		if s.Reached[clause] {
			kept = s.statements(clause.(*ast.CaseClause).Body) || kept
		} else {
			s.edits.replace(clause, "")
		}
	}
	x, name := flow.Subject(stmt)
	if kept = kept || !s.pure(x); !kept {
		s.edits.between(stmt.Assign.Pos(), stmt.End(), "{}")
	} else if s.expression(x); name != nil && !s.live[name.Pos()] {
		s.edits.between(name.Pos(), x.Pos(), "")
	}
	return s.statement(stmt.Init) || kept
}
