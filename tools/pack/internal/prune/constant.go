package prune

import (
	"go/ast"
	"go/token"
	"go/types"
	"strconv"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

// replaceByConstant writes the value in place of an expression that has only
// one, and reports whether it could.
func (s *sweeper) replaceByConstant(e ast.Expr) bool {
	v, read := s.Values[e]
	if _, isLiteral := e.(*ast.CompositeLit); !read || isLiteral || s.static {
		return false
	}
	s.spelled = nil
	text, ok := s.spell(v, types.Default(s.info.TypeOf(e)), e.Pos())
	if ok = ok && s.pure(e); ok {
		s.edits = append(s.edits, edit{e.Pos(), e.End(), text, s.spelled})
	}
	return ok
}

// replaceByZero empties an expression that is never evaluated, but must keep its type.
func (s *sweeper) replaceByZero(e ast.Expr) {
	s.spelled = nil
	if name, ok := s.typeName(types.Default(s.info.TypeOf(e)), e.Pos()); ok {
		s.edits = append(s.edits, edit{e.Pos(), e.End(), typed(name, ""), s.spelled})
	}
}

// typed returns an expression of a type, which the compiler folds although the
// language does not call it a constant. A true constant would be an error as a
// divisor of zero or as a second equal case, and would not overflow.
func typed(name, literal string) string { return "([1]" + name + "{" + literal + "}[0])" }

// spell returns an expression for v that is valid at pos.
func (s *sweeper) spell(v flow.Value, t types.Type, pos token.Pos) (string, bool) {
	literal, ok := s.literalFor(v, t, pos)
	if !ok {
		return "", false
	}
	if t == types.Typ[types.Bool] {
		return "(0 " + map[string]string{"true": "==", "false": "!="}[literal] + " 0)", true
	}
	if _, isStruct := t.Underlying().(*types.Struct); isStruct {
		return "(" + literal + ")", true
	}
	name, ok := s.typeName(t, pos)
	return typed(name, literal), ok
}

// literalFor returns what a composite literal would list for v.
func (s *sweeper) literalFor(v flow.Value, t types.Type, pos token.Pos) (string, bool) {
	fields, isStruct := t.Underlying().(*types.Struct)
	if !isStruct {
		if literal, ok := v.Constant(t); ok {
			return literal, t.Underlying() != types.Typ[types.Bool] || s.means(literal, types.Universe.Lookup(literal), pos)
		}
		_, isArray := t.Underlying().(*types.Array)
		_, isTuple := t.(*types.Tuple)
		return "", v.IsZero() && !isArray && !isTuple
	}
	var list []string
	for i := range fields.NumFields() {
		field := fields.Field(i)
		if v.Part(i).IsZero() {
			continue
		}
		named := len(s.spelled)
		literal, ok := s.literalFor(v.Part(i), field.Type(), pos)
		if !ok || !field.Exported() && field.Pkg() != s.pkg || field.Name() == "_" {
			return "", false
		}
		if s.dead(field) {
			s.spelled = s.spelled[:named]
		} else {
			list = append(list, field.Name()+": "+literal)
		}
	}
	name, ok := s.typeName(t, pos)
	return name + "{" + strings.Join(list, ", ") + "}", ok
}

// means reports whether a name stands for object at pos.
func (s *sweeper) means(name string, object types.Object, pos token.Pos) bool {
	_, found := s.pkg.Scope().Innermost(pos).LookupParent(name, pos)
	return found == object
}

// typeName returns how to write a type at pos, if there is a way.
func (s *sweeper) typeName(t types.Type, pos token.Pos) (string, bool) {
	switch t := t.(type) {
	case *types.Basic:
		return t.Name(), t.Kind() != types.UnsafePointer && s.means(t.Name(), types.Universe.Lookup(t.Name()), pos)
	case *types.Pointer:
		name, ok := s.typeName(t.Elem(), pos)
		return "*" + name, ok
	case *types.Slice:
		name, ok := s.typeName(t.Elem(), pos)
		return "[]" + name, ok
	case *types.Array:
		name, ok := s.typeName(t.Elem(), pos)
		return "[" + strconv.FormatInt(t.Len(), 10) + "]" + name, ok
	case *types.Alias:
		if name, ok := s.objectName(t.Obj(), pos); ok && t.TypeArgs() == nil {
			return name, true
		}
		return s.typeName(t.Rhs(), pos)
	case *types.Named:
		if t.TypeArgs() != nil {
			break
		}
		if name, ok := s.objectName(t.Obj(), pos); ok {
			return name, true
		}
		// The package may know it by an alias, as fx knows psys.Vec.
		alias, ok := s.pkg.Scope().Lookup(t.Obj().Name()).(*types.TypeName)
		return t.Obj().Name(), ok && types.Identical(alias.Type(), t) && s.means(alias.Name(), alias, pos)
	}
	return "", false
}

func (s *sweeper) objectName(object *types.TypeName, pos token.Pos) (string, bool) {
	if s.means(object.Name(), object, pos) {
		s.spelled = append(s.spelled, object)
		return object.Name(), true
	}
	for _, spec := range s.file.Imports {
		pkg := s.info.PkgNameOf(spec)
		if pkg.Imported().Scope() == object.Parent() && object.Exported() && s.means(pkg.Name(), pkg, pos) {
			s.spelled = append(s.spelled, pkg)
			return pkg.Name() + "." + object.Name(), true
		}
	}
	return "", false
}
