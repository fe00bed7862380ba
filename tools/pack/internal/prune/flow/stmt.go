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
		f.leave(s.Results)
		return false
	case *ast.BranchStmt:
		return f.branch(s)
	case *ast.IfStmt:
		f.exec(s.Init)
		condition := f.eval(s.Cond)
		afterThen := condition.mayBeTrue() && f.exec(s.Body)
		afterElse := condition.mayBeFalse() && f.exec(s.Else)
		return afterThen || afterElse
	case *ast.DeferStmt: // cells take no account of time, so a later call is like one now
		f.eval(s.Call)
		f.raise(&f.lingers)
	case *ast.GoStmt:
		f.eval(s.Call)
		f.hasEffects(s.Call)
	case *ast.SendStmt:
		channel := f.typeOf(s.Chan).Underlying().(*types.Chan)
		f.foreign(s, []Value{f.eval(s.Chan), f.evalAs(s.Value, channel.Elem())}, channel)
	default:
		return f.breakable(&target{stmt: s, label: label})
	}
	return true
}

func (f *frame) execAll(list []ast.Stmt) bool {
	running := true
	var skipped []ast.Stmt // declarations of constants and types, which a goto may pass and yet need
	for _, s := range list {
		for inner, ok := s.(*ast.LabeledStmt); ok; inner, ok = inner.Stmt.(*ast.LabeledStmt) {
			running = running || f.labels[f.Info.Defs[inner.Label]]
		}
		if decl, ok := s.(*ast.DeclStmt); ok && !running && decl.Decl.(*ast.GenDecl).Tok != token.VAR {
			skipped = append(skipped, s)
		}
		if running {
			for _, decl := range skipped {
				f.reach(decl)
			}
			running, skipped = f.exec(s), nil
		}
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
	old := f.note(f.facts.Updated, e, load(f.place(e)))
	f.assign(e, arithmetic(op, old, y, f.typeOf(e), yType))
}

func (f *frame) assign(e ast.Expr, v Value) {
	if id, ok := ast.Unparen(e).(*ast.Ident); ok && id.Name == "_" {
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
			if path, e = append(path, s.Obj().(*types.Var)), x.X; s.Indirect() && throughPointer(s) {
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
		_, isFor := t.stmt.(*ast.ForStmt)
		_, isRange := t.stmt.(*ast.RangeStmt)
		if label != nil && label != t.label || !isFor && !isRange && s.Tok == token.CONTINUE {
			continue
		}
		t.broken, t.continued = t.broken || s.Tok == token.BREAK, t.continued || s.Tok == token.CONTINUE
		f.facts.Left[t.stmt] = true
		return false
	}
}

// breakable follows a loop, a switch or a select.
func (f *frame) breakable(t *target) (ends bool) {
	f.targets = append(f.targets, t)
	switch s := t.stmt.(type) {
	case *ast.ForStmt:
		ends = f.loop(s, t)
	case *ast.RangeStmt:
		f.rangeOver(s)
		ends = true
	case *ast.SwitchStmt:
		ends = f.switchOn(s)
	case *ast.TypeSwitchStmt:
		ends = f.switchOnType(s)
	default:
		ends = f.selectAny(s.(*ast.SelectStmt))
	}
	f.targets = f.targets[:len(f.targets)-1]
	return ends || t.broken
}
