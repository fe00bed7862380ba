package prune

import (
	"go/ast"
	"go/types"
	"maps"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

// survey lists what may be taken out or changed, if nothing turns out to need it.
func (s *sweeper) survey(p *source.Program) {
	required, promoted := s.methodNames()
	for _, object := range s.info.Defs {
		if v, ok := object.(*types.Var); ok && !v.IsField() && v.Kind() != types.ResultVar {
			s.optional.Add(v)
		}
	}
	var files []*ast.File
	for _, pkg := range p.Packages {
		files = append(files, pkg.Files...)
	}
	for _, decl := range topLevel(files...) {
		for n := range ast.Preorder(decl) {
			switch n := n.(type) {
			case *ast.TypeSpec:
				s.surveyFields(n, promoted)
			case *ast.TypeSwitchStmt:
				if _, name := flow.Subject(n); name != nil {
					s.optional[name.Pos()] = true
				}
			case *ast.FuncDecl:
				fn := s.info.Defs[n.Name].(*types.Func)
				if s.Reached[n.Body] && plain(fn.Signature()) && (n.Recv == nil || !required[fn.Name()]) {
					s.optional.Add(fn)
				}
			}
		}
	}
}

// methodNames lists the methods of interfaces and of embedded fields. They
// decide which types satisfy an interface, and that must not change.
func (s *sweeper) methodNames() (required, promoted map[string]bool) {
	required, promoted = map[string]bool{}, map[string]bool{}
	var seen flow.TypeSet
	for _, tv := range s.info.Types {
		seen.Walk(tv.Type, func(t types.Type) {
			switch t := t.(type) {
			case *types.Interface:
				for method := range t.Methods() {
					required[method.Name()] = true
				}
			case *types.Struct:
				for field := range t.Fields() {
					if field.Embedded() {
						for _, method := range typeutil.IntuitiveMethodSet(field.Type(), nil) {
							promoted[method.Obj().Name()] = true
						}
					}
				}
			}
		})
	}
	return required, promoted
}

// plain reports whether parameters can be taken out of a signature one by one.
func plain(signature *types.Signature) bool {
	named := signature.Params().Len() == 0 || signature.Params().At(0).Name() != ""
	return named && !signature.Variadic() && signature.TypeParams() == nil
}

// surveyFields leaves out any field that may hide a promoted method.
func (s *sweeper) surveyFields(spec *ast.TypeSpec, promoted map[string]bool) {
	fields, ok := spec.Type.(*ast.StructType)
	if !ok || spec.Assign.IsValid() {
		return
	}
	for _, field := range fields.Fields.List {
		for _, name := range field.Names {
			if name.Name != "_" && !promoted[name.Name] {
				s.optional.Add(s.info.Defs[name])
			}
		}
	}
}

// markSurvivors marks all that the file needs as it stands after its edits.
// So whatever the sweep has no rule for is safe, merely by being left alone.
func (s *sweeper) markSurvivors() {
	for _, e := range s.edits {
		for _, object := range e.names {
			s.markNamed(object)
		}
	}
	ast.Inspect(s.file, func(n ast.Node) bool {
		if n == nil || s.edits.covers(n) {
			return false
		}
		maps.Copy(s.live, s.Compared[n])
		switch n := n.(type) {
		case *ast.Ident:
			if object := s.info.Uses[n]; s.adapted[n] {
				s.markDotImport(object)
			} else if object != nil {
				s.markNamed(object)
			}
		case *ast.CompositeLit:
			if fields := s.fieldsOf(n); fields != nil && !s.adapted[n] && len(n.Elts) == fields.NumFields() {
				s.live.AddFields(fields)
			}
		case *ast.CallExpr:
			if builtin, ok := typeutil.Callee(s.info, n).(*types.Builtin); ok && builtin.Pkg() == types.Unsafe {
				walkTypes(s.info, n, s.live.AddFields)
			}
		}
		return true
	})
}

func (s *sweeper) markNamed(object types.Object) {
	s.mark(object)
	s.markDotImport(object)
}

func (s *sweeper) markDotImport(object types.Object) {
	for _, spec := range s.file.Imports {
		if name := s.info.PkgNameOf(spec); name.Name() == "." && name.Imported().Scope() == object.Parent() {
			s.mark(name)
		}
	}
}

// walkTypes visits all the types that the expressions in a node lead to.
func walkTypes(info *types.Info, in ast.Node, visit func(types.Type)) {
	var seen flow.TypeSet
	for n := range ast.Preorder(in) {
		if e, ok := n.(ast.Expr); ok {
			seen.Walk(info.TypeOf(e), visit)
		}
	}
}
