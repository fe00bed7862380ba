package prune

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

// A sweeper walks the code that is reached, marks what it reads as live, and
// edits out the rest. A store counts only once its target is live, so the walk
// is repeated until it marks nothing new; the last one's edits stand.
type sweeper struct {
	*flow.Facts
	info     *types.Info
	live     map[types.Object]bool // variables, fields and labels; and functions that must keep their parameters
	owned    map[*types.Var]bool   // the fields that can be taken out
	declared map[*types.Func]bool  // the program's own functions

	pkg    *types.Package
	file   *ast.File
	edits  edits
	static bool // in a package variable's initialiser, which is best left as data
}

// sweep returns the pruned text of each of a program's files.
func sweep(p *flow.Program, facts *flow.Facts, text map[string][]byte) map[string][]byte {
	s := &sweeper{Facts: facts, info: p.Info, live: map[types.Object]bool{}, owned: map[*types.Var]bool{}, declared: map[*types.Func]bool{}}
	s.survey(p)
	all := map[*ast.File]edits{}
	for marked := -1; marked != len(s.live); {
		marked = len(s.live)
		for _, pkg := range p.Packages {
			for _, file := range pkg.Files {
				s.pkg, s.file, s.edits = pkg.Types, file, nil
				for _, decl := range file.Decls {
					s.topLevel(decl)
				}
				all[file] = s.edits
			}
		}
	}
	pruned := map[string][]byte{}
	for file, e := range all {
		s.file, s.edits = file, e
		s.dropImports()
		f := p.Fset.File(file.Pos())
		pruned[f.Name()] = s.edits.apply(f, text[f.Name()])
	}
	return pruned
}

func (s *sweeper) mark(object types.Object) {
	switch o := object.(type) {
	case *types.Var:
		s.live[o.Origin()] = true
	case *types.Func:
		s.live[o.Origin()] = true
	case *types.Label:
		s.live[o] = true
	}
}

func (s *sweeper) dead(v *types.Var) bool {
	return !s.live[v.Origin()] && (!v.IsField() || s.owned[v.Origin()]) && v.Kind() != types.ResultVar
}

// mention marks all that a type or a constant expression names.
func (s *sweeper) mention(n ast.Node) {
	ast.Inspect(n, func(n ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok {
			s.mark(s.info.Uses[id])
		}
		return true
	})
}

func isGlobal(object types.Object) bool {
	v, ok := object.(*types.Var)
	return ok && v.Kind() == types.PackageVar
}

func (s *sweeper) topLevel(decl ast.Decl) {
	switch decl := decl.(type) {
	case *ast.GenDecl:
		s.static = true
		s.declaration(decl)
		s.static = false
	case *ast.FuncDecl:
		if decl.Body != nil && s.Reached[decl.Body] && !s.live[s.info.Defs[decl.Name]] {
			s.dropParameters(decl.Type.Params)
		}
		if decl.Body != nil {
			s.body(decl.Type, decl.Body)
		}
	}
}

func (s *sweeper) body(signature *ast.FuncType, body *ast.BlockStmt) {
	// What cannot be reached stays as a loop, which needs no return and no runtime.
	if !s.Reached[body] {
		s.edits.replace(body, "{ for {} }")
		return
	}
	static, before := s.static, len(s.edits)
	s.static = false
	s.statements(body.List)
	s.static = static
	if signature.Results == nil || len(s.edits) == before {
		return
	}
	if last, ok := body.List[len(body.List)-1].(*ast.ReturnStmt); !ok || !s.Reached[last] {
		s.edits.between(body.Rbrace, body.Rbrace, "; for {} ")
	}
}

func (s *sweeper) dropParameters(list *ast.FieldList) {
	for i, field := range list.List {
		if field.Names != nil {
			s.dropNames(list, i)
		}
	}
}

// dropNames takes the dead names out of one item of a list of fields or parameters.
func (s *sweeper) dropNames(list *ast.FieldList, i int) {
	names := list.List[i].Names
	var kept []string
	for _, name := range names {
		if !s.dead(s.info.Defs[name].(*types.Var)) {
			kept = append(kept, name.Name)
		}
	}
	if len(kept) == 0 {
		dropItem(&s.edits, list.List, i, list.Closing)
	} else if len(kept) < len(names) {
		s.edits.between(names[0].Pos(), names[len(names)-1].End(), strings.Join(kept, ", "))
	}
}

// declaration sweeps a var, const or type declaration, and reports whether any is left.
func (s *sweeper) declaration(decl *ast.GenDecl) (kept bool) {
	for _, spec := range decl.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			kept = true
			if fields, ok := spec.Type.(*ast.StructType); ok {
				s.dropParameters(fields.Fields)
			}
		case *ast.ValueSpec:
			kept = decl.Tok == token.CONST || s.variables(spec) || kept
		}
	}
	return kept
}

func (s *sweeper) variables(spec *ast.ValueSpec) (kept bool) {
	for _, name := range spec.Names {
		if s.dead(s.info.Defs[name].(*types.Var)) {
			s.edits.replace(name, "_")
		} else {
			kept = true
		}
	}
	if !kept && s.pure(spec.Values...) {
		s.edits.replace(spec, "_ [0]func()")
		return false
	}
	for _, e := range spec.Values {
		s.expression(e)
	}
	return true
}

// dropImports renames each import that is no longer used. Its package is still initialised.
func (s *sweeper) dropImports() {
	used := map[*types.Package]bool{}
	ast.Inspect(s.file, func(n ast.Node) bool {
		if id, ok := n.(*ast.Ident); ok && s.info.Uses[id] != nil {
			if name, ok := s.info.Uses[id].(*types.PkgName); ok && !used[name.Imported()] {
				used[name.Imported()] = !s.edits.covers(id.Pos())
			}
		}
		return true
	})
	for _, spec := range s.file.Imports {
		name := s.info.PkgNameOf(spec)
		if name.Name() == "_" || name.Name() == "." || used[name.Imported()] || s.writes(name.Name()+".") {
			continue
		}
		s.edits.between(spec.Pos(), spec.Path.Pos(), "_ ")
	}
}

// writes reports whether an edit that takes effect names a package.
func (s *sweeper) writes(qualifier string) bool {
	for _, e := range s.edits {
		if !strings.Contains(e.text, qualifier) {
			continue
		}
		outer := false
		for _, o := range s.edits {
			outer = outer || o != e && o.from <= e.from && e.to <= o.to
		}
		if !outer {
			return true
		}
	}
	return false
}
