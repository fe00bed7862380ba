package prune

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"slices"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/prune/flow"
)

// A source is a program's files, with the standard packages that they import.
type source struct {
	fset     *token.FileSet
	packages []listed          // the program's own, each after its imports
	text     map[string][]byte // of their files, by absolute path
	checked  map[string]*types.Package
}

// listed is a package as go list describes it.
type listed struct {
	ImportPath, Dir           string
	Standard                  bool
	GoFiles, CgoFiles, SFiles []string
	ImportMap                 map[string]string
	Module                    struct{ GoVersion string }
}

func (l listed) paths() (paths []string) {
	for _, name := range l.GoFiles {
		paths = append(paths, filepath.Join(l.Dir, name))
	}
	return paths
}

func list(ctx context.Context, p *gobuild.Program) (*source, error) {
	out, _, err := p.Go(ctx, "list", "-deps", "-json=ImportPath,Dir,Standard,GoFiles,CgoFiles,SFiles,ImportMap,Module", p.Package)
	if err != nil {
		return nil, err
	}
	src := newSource()
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var pkg listed
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		if err := src.add(pkg, p.Overlay); err != nil {
			return nil, err
		}
	}
	return src, nil
}

func newSource() *source {
	return &source{fset: token.NewFileSet(), text: map[string][]byte{}, checked: map[string]*types.Package{"unsafe": types.Unsafe}}
}

func (src *source) add(pkg listed, overlay map[string][]byte) (err error) {
	switch {
	case pkg.ImportPath == "unsafe":
		return nil
	case pkg.Standard:
		_, err = src.checkPackage(pkg, nil)
		return err
	case len(pkg.CgoFiles)+len(pkg.SFiles) > 0:
		return fmt.Errorf("cannot follow the C or assembly in %s", pkg.ImportPath)
	}
	src.packages = append(src.packages, pkg)
	for _, path := range pkg.paths() {
		if src.text[path] = overlay[path]; src.text[path] == nil {
			if src.text[path], err = os.ReadFile(path); err != nil {
				return err
			}
		}
	}
	return nil
}

// check parses the program's own files as they now are, and finds their types.
func (src *source) check() (*flow.Program, error) {
	program := &flow.Program{Fset: src.fset, Info: &types.Info{
		Types:      map[ast.Expr]types.TypeAndValue{},
		Defs:       map[*ast.Ident]types.Object{},
		Uses:       map[*ast.Ident]types.Object{},
		Implicits:  map[ast.Node]types.Object{},
		Instances:  map[*ast.Ident]types.Instance{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}}
	for _, pkg := range src.packages {
		checked, err := src.checkPackage(pkg, program.Info)
		if err != nil {
			return nil, err
		}
		checked.InitOrder = slices.Clone(program.Info.InitOrder)
		program.Packages = append(program.Packages, checked)
	}
	return program, nil
}

func (src *source) checkPackage(pkg listed, info *types.Info) (checked flow.Package, err error) {
	for _, path := range pkg.paths() {
		text, own := src.text[path]
		if !own {
			if text, err = os.ReadFile(path); err != nil {
				return checked, err
			}
		}
		file, err := parser.ParseFile(src.fset, path, text, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return checked, err
		}
		checked.Files = append(checked.Files, file)
	}
	config := types.Config{
		Importer:         importer{src, pkg},
		Sizes:            types.SizesFor("gc", "amd64"),
		IgnoreFuncBodies: pkg.Standard,
	}
	if pkg.Module.GoVersion != "" {
		config.GoVersion = "go" + pkg.Module.GoVersion
	}
	checked.Types, err = config.Check(pkg.ImportPath, src.fset, checked.Files, info)
	src.checked[pkg.ImportPath] = checked.Types
	return checked, err
}

type importer struct {
	*source
	from listed
}

func (i importer) Import(path string) (*types.Package, error) {
	if mapped, ok := i.from.ImportMap[path]; ok {
		path = mapped
	}
	if pkg := i.checked[path]; pkg != nil {
		return pkg, nil
	}
	return nil, fmt.Errorf("package %s is not listed", path)
}
