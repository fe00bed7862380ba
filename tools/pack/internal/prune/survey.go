package prune

import (
	"go/ast"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

// survey finds the fields that can be taken out, and marks what must stay
// whatever the code does: for a type's sake, a constant's or an interface's.
func (s *sweeper) survey(p *flow.Program) {
	required := map[string]bool{} // the names of interfaces' methods
	for e, tv := range s.info.Types {
		if methods, ok := tv.Type.Underlying().(*types.Interface); ok {
			for method := range methods.Methods() {
				required[method.Name()] = true
			}
		}
		if _, isName := e.(*ast.Ident); tv.Value != nil && !isName {
			s.surveyConstant(e)
		}
	}
	for t := range s.Pinned {
		s.pin(t, map[types.Type]bool{})
	}
	for _, pkg := range p.Packages {
		for _, file := range pkg.Files {
			ast.Inspect(file, func(n ast.Node) bool {
				switch n := n.(type) {
				case *ast.TypeSpec:
					s.surveyType(n)
				case *ast.FuncDecl:
					fn := s.info.Defs[n.Name].(*types.Func)
					s.declared[fn] = true
					if n.Recv != nil && required[fn.Name()] || n.Body == nil || !plain(fn.Signature()) {
						s.mark(fn)
					}
				}
				return true
			})
		}
	}
}

// plain reports whether parameters can be taken out of a signature one by one.
func plain(signature *types.Signature) bool {
	named := signature.Params().Len() == 0 || signature.Params().At(0).Name() != ""
	return named && !signature.Variadic() && signature.TypeParams() == nil
}

func (s *sweeper) surveyType(spec *ast.TypeSpec) {
	fields, ok := spec.Type.(*ast.StructType)
	if !ok || spec.Assign.IsValid() {
		return
	}
	for _, field := range fields.Fields.List {
		for _, name := range field.Names {
			s.owned[s.info.Defs[name].(*types.Var)] = name.Name != "_"
		}
	}
}

// surveyConstant keeps a constant such as len(array) or unsafe.Sizeof(x) what it is.
func (s *sweeper) surveyConstant(e ast.Expr) {
	call, ok := e.(*ast.CallExpr)
	if !ok {
		return
	}
	builtin, ok := typeutil.Callee(s.info, call).(*types.Builtin)
	if !ok {
		return
	}
	s.mention(call)
	if builtin.Pkg() != nil {
		ast.Inspect(call, func(n ast.Node) bool {
			if e, ok := n.(ast.Expr); ok && s.info.TypeOf(e) != nil {
				s.pin(s.info.TypeOf(e), map[types.Type]bool{})
			}
			return true
		})
	}
}

// pin marks every field of t, and of all that it leads to.
func (s *sweeper) pin(t types.Type, seen map[types.Type]bool) {
	if seen[t] {
		return
	}
	seen[t] = true
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			s.mark(field)
			s.pin(field.Type(), seen)
		}
	case *types.Tuple:
		for v := range t.Variables() {
			s.pin(v.Type(), seen)
		}
	case *types.Signature:
		s.pin(t.Params(), seen)
		s.pin(t.Results(), seen)
	case interface{ Elem() types.Type }:
		s.pin(t.Elem(), seen)
	}
}
