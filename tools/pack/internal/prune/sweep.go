package prune

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

// A sweeper walks the code that is reached, marks what it reads as live, and
// edits out the rest. A store counts only once its target is live, so the walk
// is repeated until it marks nothing new; the last one's edits stand.
type sweeper struct {
	*flow.Facts
	info     *types.Info
	optional flow.Objects // variables and fields that can be taken out, and functions whose parameters can
	live     flow.Objects // what must stay as it is

	pkg     *types.Package
	file    *ast.File
	edits   edits
	adapted map[ast.Node]bool // literals, and names of callees, that follow their declarations' edits
	spelled []types.Object    // named by the constant that is being written
	static  bool              // in a package variable's initialiser, which is best left as data
}

// sweep returns the pruned text of each of a program's files.
func sweep(p *source.Program, facts *flow.Facts, spared declarations) map[string][]byte {
	s := &sweeper{Facts: facts, info: p.Info, optional: flow.Objects{}, live: maps.Clone(facts.Kept)}
	s.survey(p)
	for decl := range spared {
		for n := range ast.Preorder(decl) {
			id, _ := n.(*ast.Ident)
			s.mark(s.info.Defs[id])
		}
	}
	all := map[*ast.File]edits{}
	for marked := -1; marked != len(s.live); {
		marked = len(s.live)
		for _, pkg := range slices.Backward(p.Packages) {
			for _, file := range pkg.Files {
				s.pkg, s.file, s.edits, s.adapted = pkg.Types, file, nil, map[ast.Node]bool{}
				for _, decl := range topLevel(file) {
					if !spared[decl] {
						s.topLevel(decl)
					}
				}
				s.edits = s.edits.outermost()
				s.markSurvivors()
				all[file] = s.edits
			}
		}
	}
	pruned := map[string][]byte{}
	for file, e := range all {
		f := p.Fset.File(file.Pos())
		pruned[f.Name()] = e.apply(f, p.Text[f.Name()])
	}
	return pruned
}

func (s *sweeper) mark(object types.Object) {
	if object != nil {
		s.live.Add(object)
	}
}

// dead reports whether a variable or a field goes, or a function loses its dead parameters.
func (s *sweeper) dead(object types.Object) bool {
	return s.optional.Has(object) && !s.live.Has(object)
}

func (s *sweeper) topLevel(decl ast.Node) {
	switch decl := decl.(type) {
	case *ast.ImportSpec:
		// The package is still initialised.
		if name := s.info.PkgNameOf(decl); name.Name() != "_" && !s.live.Has(name) {
			s.edits.between(decl.Pos(), decl.Path.Pos(), "_ ")
		}
	case ast.Spec:
		s.static = true
		s.spec(decl)
		s.static = false
	case *ast.FuncDecl:
		if s.dead(s.info.Defs[decl.Name]) {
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
		if !s.dead(s.info.Defs[name]) {
			kept = append(kept, name.Name)
		}
	}
	if len(kept) == 0 {
		dropItem(&s.edits, list.List, i, list.Closing)
	} else if len(kept) < len(names) {
		s.edits.between(names[0].Pos(), names[len(names)-1].End(), strings.Join(kept, ", "))
	}
}

// spec sweeps one var, const or type of a declaration, and reports whether it is left.
func (s *sweeper) spec(spec ast.Spec) (kept bool) {
	if spec, ok := spec.(*ast.ValueSpec); ok {
		_, isConstant := s.info.Defs[spec.Names[0]].(*types.Const)
		return isConstant || s.variables(spec)
	}
	if fields, ok := spec.(*ast.TypeSpec).Type.(*ast.StructType); ok {
		s.dropParameters(fields.Fields)
	}
	return true
}

func (s *sweeper) variables(spec *ast.ValueSpec) (kept bool) {
	for _, name := range spec.Names {
		if s.dead(s.info.Defs[name]) {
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
