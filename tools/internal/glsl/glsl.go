// Package glsl translates a program's shaders from Go to short GLSL.
//
// It turns the Go into a tree of GLSL (expr.go, stmt.go), puts a main function
// for each stage around the layers (stages.go), inlines what is used once
// (shrink.go) and prints the tree with one-letter names (print.go). A shader has
// no side effects, which is what makes all of that simple.
package glsl

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/tools/go/types/typeutil"

	"github.com/mote4k/mote/draw/gpu/opengl"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/source"
)

// Library is the import path of the package whose programs have shaders.
const Library = gobuild.Module + "/draw/gpu"

// Shaders are all those of one program.
type Shaders struct {
	opengl.Program
	Origins []Origin // of each byte of Text

	src    *source.Program
	home   *source.Package // which draws the layers
	layers []*layer
	values *values
	used   []types.Object // every function that was translated
}

// An Origin is the Go that some GLSL stands for. It is zero for what mote adds.
type Origin struct {
	Package, Function string
	File              string
	Line              int
}

// A layer is a shader, and the calls that draw with it.
type layer struct {
	kind   string // the name of the function that they call
	shader *types.Func
	calls  []*ast.CallExpr
	always bool // the first of them is under no condition
}

const pixels, particles, system = "Pixels", "Particles", "System"

type translator struct {
	*Shaders
	info      *types.Info
	bodies    map[*types.Func]*ast.FuncDecl
	functions map[*types.Func]*function
	order     []*function // each after those that it calls
	records   []*record
	types     typeutil.Map // to *glType
	locals    map[*types.Var]*symbol
	samplers  [2]*symbol // for Drawn and Last, once they are called
	modern    bool       // something needs more than GLSL 1.30

	callers []*ast.CallExpr // by which the present function was reached
	result  *symbol         // the present function's, if it has a name
}

// Translate returns a program's shaders, or nil if it draws no layers. What
// cannot be translated is an error that says where, and what to write instead.
func Translate(src *source.Program) (s *Shaders, err error) {
	defer func() {
		if problem := recover(); problem != nil {
			refused, ok := problem.(refusal)
			if !ok {
				panic(problem)
			}
			s, err = nil, refused
		}
	}()
	t := &translator{
		Shaders: &Shaders{src: src, values: newValues()}, info: src.Info,
		bodies: map[*types.Func]*ast.FuncDecl{}, functions: map[*types.Func]*function{}, locals: map[*types.Var]*symbol{},
	}
	for _, pkg := range src.Packages {
		for _, file := range pkg.Files {
			t.survey(pkg, file)
		}
	}
	if t.layers == nil {
		return nil, nil
	}
	mains := t.stages()
	t.print(shrink(t.order, mains), mains)
	return t.Shaders, nil
}

// survey notes a file's functions, and the layers that it draws.
func (t *translator) survey(pkg *source.Package, file *ast.File) {
	drawn := map[*ast.Ident]bool{}
	ast.PreorderStack(file, nil, func(n ast.Node, stack []ast.Node) bool {
		switch n := n.(type) {
		case *ast.FuncDecl:
			t.bodies[t.info.Defs[n.Name].(*types.Func)] = n
		case *ast.CallExpr:
			if name := calledName(n); t.isLayer(name) {
				drawn[name] = true
				t.addLayer(pkg, name.Name, n, stack)
			}
		case *ast.Ident:
			if t.isLayer(n) && !drawn[n] {
				t.refuse(n, "gpu."+n.Name+" cannot be used as a value", "call it in a function of your own")
			}
		}
		return true
	})
}

func calledName(call *ast.CallExpr) *ast.Ident {
	if selector, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
		return selector.Sel
	}
	name, _ := ast.Unparen(call.Fun).(*ast.Ident)
	return name
}

func (t *translator) isLayer(name *ast.Ident) bool {
	f, ok := t.info.Uses[name].(*types.Func)
	return ok && f.Pkg() != nil && f.Pkg().Path() == Library && slices.Contains([]string{pixels, particles, system}, f.Name())
}

func (t *translator) addLayer(pkg *source.Package, kind string, call *ast.CallExpr, stack []ast.Node) {
	if t.home != nil && t.home != pkg {
		t.refuse(call, "layers are drawn in two packages, "+t.home.Name+" and "+pkg.Name, "draw them all in one")
	}
	t.home = pkg
	if !standsAlone(stack) {
		t.refuse(call, "gpu."+kind+" must be a statement by itself", "call it on a line of its own, with no defer or go")
	}
	argument := call.Args[len(call.Args)-1]
	name, _ := ast.Unparen(argument).(*ast.Ident)
	shader, ok := t.info.Uses[name].(*types.Func)
	if !ok || shader.Pkg() != pkg.Types || shader.Signature().TypeParams() != nil {
		t.refuse(argument, "a layer's shader must be the name of a function of this package",
			"declare one at the top level; to choose among several, call gpu."+kind+" in each case of a switch")
	}
	i := slices.IndexFunc(t.layers, func(l *layer) bool { return l.shader == shader })
	if i < 0 {
		if i = len(t.layers); i == opengl.MaxLayers {
			t.refuse(call, fmt.Sprintf("a program has at most %d shaders", i), "have one look at a variable, and do the work of several")
		}
		t.layers = append(t.layers, &layer{kind: kind, shader: shader, always: isFirstInFunction(stack)})
	}
	t.layers[i].calls = append(t.layers[i].calls, call)
}

// standsAlone reports whether the call that a stack leads to is a statement in a list of them.
func standsAlone(stack []ast.Node) bool {
	if _, ok := stack[len(stack)-1].(*ast.ExprStmt); !ok {
		return false
	}
	switch stack[len(stack)-2].(type) {
	case *ast.BlockStmt, *ast.CaseClause:
		return true
	}
	return false
}

func isFirstInFunction(stack []ast.Node) bool {
	block, _ := stack[len(stack)-2].(*ast.BlockStmt)
	switch stack[len(stack)-3].(type) {
	case *ast.FuncDecl, *ast.FuncLit:
		return block.List[0] == stack[len(stack)-1]
	}
	return false
}

// A refusal is the error for Go that cannot be translated.
type refusal struct{ text string }

func (r refusal) Error() string { return r.text }

// refuse ends the translation. What is wrong inside mote's own libraries is laid
// at the call that led there.
func (t *translator) refuse(at ast.Node, what, instead string) {
	for _, call := range slices.Backward(t.callers) {
		if t.isLibrary(at) {
			at, what = call, fmt.Sprintf("a shader cannot call %s, which was not written for one", types.ExprString(call.Fun))
			instead = "use package gpu; or call it in Step or Draw, and keep the result in a variable for the shader to read"
		}
	}
	where := t.src.Fset.Position(at.Pos())
	if dir, err := os.Getwd(); err == nil {
		if short, err := filepath.Rel(dir, where.Filename); err == nil && filepath.IsLocal(short) {
			where.Filename = short
		}
	}
	panic(refusal{fmt.Sprintf("%s:%d: %s\n  instead: %s", where.Filename, where.Line, what, instead)})
}

func (t *translator) cannot(at ast.Node, what, instead string) {
	t.refuse(at, "a shader cannot "+what, instead)
}

func (t *translator) isLibrary(n ast.Node) bool { return t.isLibraryAt(n.Pos()) }

func (s *Shaders) isLibraryAt(pos token.Pos) bool {
	pkg := s.src.PackageOf(s.src.Fset.Position(pos).Filename)
	return pkg == nil || pkg != s.home && pkg.IsEngine()
}
