// Package source lists, parses and type-checks a program, for the packer's stages
// and the translator of shaders, which need to know what the Go means.
package source

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
)

// A Program is a main package and all that it imports, with their types.
type Program struct {
	Build    *gobuild.Program // compiles just this text
	Tags     []string         // that were asked for
	Fset     *token.FileSet
	Info     *types.Info       // of Packages
	Packages []*Package        // all but the standard ones, each after its imports
	Text     map[string][]byte // of their files, by absolute path

	standard map[string]*types.Package
}

// A Package is what go list and the type checker say of one.
type Package struct {
	ImportPath, Name, Dir       string
	Standard                    bool
	GoFiles, SFiles, EmbedFiles []string
	Imports                     []string
	ImportMap                   map[string]string
	Module                      struct{ GoVersion string }
	DefaultGODEBUG              string

	Files     []*ast.File          `json:"-"`
	Types     *types.Package       `json:"-"`
	InitOrder []*types.Initializer `json:"-"`
}

const listed = "ImportPath,Name,Dir,Standard,GoFiles,SFiles,EmbedFiles,Imports,ImportMap,Module,DefaultGODEBUG"

// Load reads a program.
func Load(ctx context.Context, build *gobuild.Program) (*Program, error) {
	out, _, err := build.Go(ctx, "list", "-deps", "-json="+listed, build.Package)
	if err != nil {
		return nil, err
	}
	p := &Program{Build: build, Fset: token.NewFileSet(), Text: map[string][]byte{}, standard: map[string]*types.Package{"unsafe": types.Unsafe}}
	var pkg *Package
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		pkg = new(Package)
		if err := decoder.Decode(pkg); err != nil {
			return nil, err
		}
		if err := p.add(pkg); err != nil {
			return nil, err
		}
	}
	return p, p.check()
}

func (p *Program) add(pkg *Package) (err error) {
	switch {
	case pkg.ImportPath == "unsafe":
		return nil
	case pkg.Standard:
		err = p.checkPackage(pkg, os.ReadFile)
		p.standard[pkg.ImportPath] = pkg.Types
		return err
	}
	p.Packages = append(p.Packages, pkg)
	for _, name := range pkg.GoFiles {
		file := filepath.Join(pkg.Dir, name)
		if p.Text[file] = p.Build.Overlay[file]; p.Text[file] == nil {
			if p.Text[file], err = os.ReadFile(file); err != nil {
				return err
			}
		}
	}
	return nil
}

// Edited returns the program that has another Text.
func (p *Program) Edited(text map[string][]byte) (*Program, error) {
	edited, build := *p, *p.Build
	edited.Build, edited.Text, edited.Packages = &build, text, nil
	build.Overlay = maps.Clone(build.Overlay)
	maps.Copy(build.Overlay, text)
	for _, pkg := range p.Packages {
		edited.Packages = append(edited.Packages, new(*pkg))
	}
	return &edited, edited.check()
}

func (p *Program) check() error {
	p.Info = &types.Info{
		Types:      map[ast.Expr]types.TypeAndValue{},
		Defs:       map[*ast.Ident]types.Object{},
		Uses:       map[*ast.Ident]types.Object{},
		Implicits:  map[ast.Node]types.Object{},
		Instances:  map[*ast.Ident]types.Instance{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}
	for _, pkg := range p.Packages {
		if err := p.checkPackage(pkg, func(file string) ([]byte, error) { return p.Text[file], nil }); err != nil {
			return err
		}
		pkg.InitOrder = slices.Clone(p.Info.InitOrder)
	}
	return nil
}

func (p *Program) checkPackage(pkg *Package, read func(file string) ([]byte, error)) (err error) {
	pkg.Files = nil
	for _, name := range pkg.GoFiles {
		name = filepath.Join(pkg.Dir, name)
		text, err := read(name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(p.Fset, name, text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		pkg.Files = append(pkg.Files, file)
	}
	config := types.Config{Importer: importer{p, pkg}, Sizes: Sizes, IgnoreFuncBodies: pkg.Standard}
	if pkg.Module.GoVersion != "" {
		config.GoVersion = "go" + pkg.Module.GoVersion
	}
	pkg.Types, err = config.Check(pkg.ImportPath, p.Fset, pkg.Files, p.Info)
	return err
}

// Sizes are those of every packed program.
var Sizes = types.SizesFor("gc", "amd64")

type importer struct {
	*Program
	from *Package
}

func (i importer) Import(path string) (*types.Package, error) {
	if mapped, ok := i.from.ImportMap[path]; ok {
		path = mapped
	}
	if pkg := i.standard[path]; pkg != nil {
		return pkg, nil
	}
	for _, pkg := range i.Packages {
		if pkg.ImportPath == path {
			return pkg.Types, nil
		}
	}
	return nil, fmt.Errorf("package %s is not listed", path)
}

// Imports reports whether the program imports a standard package, by any way.
func (p *Program) Imports(path string) bool { return p.standard[path] != nil }

// Main returns the main package.
func (p *Program) Main() *Package { return p.Packages[len(p.Packages)-1] }

// PackageOf returns the package that holds a file, or nil if that is a standard one.
func (p *Program) PackageOf(file string) *Package {
	for _, pkg := range p.Packages {
		if pkg.Dir == filepath.Dir(filepath.Clean(file)) {
			return pkg
		}
	}
	return nil
}

// IsUsers reports whether the user wrote a file: it is neither Go's nor mote's.
func (p *Program) IsUsers(file string) bool {
	pkg := p.PackageOf(file)
	return pkg != nil && !pkg.IsEngine()
}

// IsEngine reports whether the package is one of mote's libraries.
func (pkg *Package) IsEngine() bool {
	return pkg.Name != "main" && strings.HasPrefix(pkg.ImportPath, gobuild.Module+"/")
}

// Prefix returns what the names of the package's symbols begin with.
func (pkg *Package) Prefix() string {
	if pkg.Name == "main" {
		return "main"
	}
	dir, last := path.Split(pkg.ImportPath)
	return dir + strings.ReplaceAll(last, ".", "%2e")
}
