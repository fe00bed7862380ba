package prune

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

// pure reports whether expressions do nothing but yield their values.
func (s *sweeper) pure(list ...ast.Expr) bool {
	pure := true
	for _, e := range list {
		ast.Inspect(e, func(n ast.Node) bool {
			_, isFunc := n.(*ast.FuncLit)
			pure = pure && !s.Effects[n]
			return pure && !isFunc
		})
	}
	return pure
}

// expression sweeps an expression that stays, and marks what it reads.
func (s *sweeper) expression(e ast.Expr) {
	if tv := s.info.Types[e]; e == nil || tv.Value != nil || tv.IsType() || tv.IsNil() || s.replaceByConstant(e) {
		return
	}
	switch e := e.(type) {
	case *ast.Ident:
		s.mark(s.info.Uses[e])
	case *ast.SelectorExpr:
		s.expression(e.X)
		s.expression(e.Sel)
	case *ast.FuncLit:
		s.body(e.Type, e.Body)
	case *ast.CompositeLit:
		s.literal(e)
	case *ast.CallExpr:
		s.call(e)
	case *ast.BinaryExpr:
		s.binary(e)
	default:
		ast.Inspect(e, func(n ast.Node) bool {
			if operand, ok := n.(ast.Expr); ok && operand != e {
				s.expression(operand)
			}
			return n == e
		})
	}
}

func (s *sweeper) call(e *ast.CallExpr) {
	fn, direct := typeutil.Callee(s.info, e).(*types.Func)
	name, _ := ast.Unparen(e.Fun).(*ast.Ident)
	var selection *types.Selection
	selector, qualified := ast.Unparen(e.Fun).(*ast.SelectorExpr)
	if qualified {
		name, selection = selector.Sel, s.info.Selections[selector]
	}
	if !direct || !s.dead(fn) || len(e.Args) != fn.Signature().Params().Len() || selection != nil && selection.Kind() != types.MethodVal {
		s.expression(e.Fun)
		for _, arg := range e.Args {
			s.expression(arg)
		}
		return
	}
	if s.adapted[name] = true; selection != nil {
		s.expression(selector.X)
	}
	for i, arg := range e.Args {
		param := fn.Signature().Params().At(i)
		if s.dead(param) && s.pure(arg) {
			dropItem(&s.edits, e.Args, i, e.Rparen)
			continue
		}
		s.mark(param)
		s.expression(arg)
	}
}

// fieldsOf returns a literal's type, or nil if that is no struct.
func (s *sweeper) fieldsOf(e *ast.CompositeLit) *types.Struct {
	t := s.info.TypeOf(e).Underlying()
	if pointer, elided := t.(*types.Pointer); elided {
		t = pointer.Elem().Underlying()
	}
	fields, _ := t.(*types.Struct)
	return fields
}

func (s *sweeper) literal(e *ast.CompositeLit) {
	fields := s.fieldsOf(e)
	isStruct := fields != nil
	s.adapted[e] = true
	for i, element := range e.Elts {
		var field *types.Var
		if pair, keyed := element.(*ast.KeyValueExpr); keyed && isStruct {
			field = s.info.Uses[pair.Key.(*ast.Ident)].(*types.Var)
		} else if isStruct {
			field = fields.Field(i)
		}
		switch value := valueOf(element); {
		case field == nil || !s.dead(field):
			s.expression(value)
		case s.pure(value):
			dropItem(&s.edits, e.Elts, i, e.Rbrace)
		default:
			s.mark(field)
			s.expression(value)
		}
	}
}

func valueOf(element ast.Expr) ast.Expr {
	if pair, keyed := element.(*ast.KeyValueExpr); keyed {
		return pair.Value
	}
	return element
}

func (s *sweeper) binary(e *ast.BinaryExpr) {
	switch commutes := e.Op == token.ADD || e.Op == token.MUL; {
	case (e.Op == token.LAND || e.Op == token.LOR) && !s.Reached[e.Y] && types.Default(s.info.TypeOf(e)) == types.Typ[types.Bool]:
		s.expression(e.X)
		s.edits.between(e.X.End(), e.End(), "")
	case s.neutral(e.Op, e.X, e.Y):
		s.expression(e.X)
		s.edits.between(e.X.End(), e.End(), "")
	case commutes && s.neutral(e.Op, e.Y, e.X):
		s.expression(e.Y)
		s.edits.between(e.Pos(), e.Y.Pos(), " ")
	default:
		s.expression(e.X)
		s.expression(e.Y)
	}
}

// neutral reports whether x op y, on floats, is always x. The compiler sees
// this for integers, but for floats it cannot know that x is not -0.
func (s *sweeper) neutral(op token.Token, x, y ast.Expr) bool {
	t := s.info.TypeOf(y)
	if basic, ok := t.Underlying().(*types.Basic); !ok || basic.Info()&types.IsFloat == 0 || s.static || s.info.Types[x].Value != nil {
		return false
	}
	before, read := s.Values[x]
	if !read {
		before = s.Updated[x]
	}
	value := s.Values[y]
	if c := s.info.Types[y].Value; c != nil {
		value = flow.Of(c, t)
	}
	return flow.Neutral(op, before, value, t) && s.pure(y)
}
