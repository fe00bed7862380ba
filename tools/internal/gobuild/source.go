package gobuild

import (
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
	"golang.org/x/mod/semver"
)

// A Source says where a program's main package comes from.
type Source interface {
	place(p *Program, engine fs.FS) error
}

// Generated is a main package in memory: the text of each file, by name.
type Generated map[string][]byte

// Main returns the program whose only file is text.
func Main(text string) Generated { return Generated{"main.go": []byte(text)} }

func (g Generated) place(p *Program, engine fs.FS) (err error) {
	if p.Dir, err = layOut(engine); err != nil {
		return err
	}
	p.Package, p.Env = "./program", []string{"GOWORK=off"}
	for name, text := range g {
		p.Overlay[filepath.Join(p.Dir, p.Package, name)] = text
	}
	return nil
}

// A Folder is a main package on disk. If its module says where to find the
// engine, it is built as go build would. Otherwise, and if it has no module,
// it is built against the engine that the tool carries.
type Folder string

func (f Folder) place(p *Program, engine fs.FS) (err error) {
	if p.Dir, err = filepath.Abs(string(f)); err != nil {
		return err
	}
	if p.Dir, err = filepath.EvalSymlinks(p.Dir); err != nil {
		return err
	}
	p.Package = "."
	entries, err := os.ReadDir(p.Dir)
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.HasSuffix(e.Name(), ".go") }) {
		return fmt.Errorf("%s holds no .go file", f)
	}
	root, mod, err := findModule(p.Dir)
	if err != nil || findsEngine(root, mod) {
		return err
	}
	return p.lendEngine(engine, root, mod)
}

// Borrowing is a Folder that is built against the engine that the tool carries
// even if its module has a copy, which may be too old for a platform.
type Borrowing string

func (b Borrowing) place(p *Program, engine fs.FS) error {
	if err := Folder(b).place(p, engine); err != nil {
		return err
	}
	root, mod, err := findModule(p.Dir)
	if err != nil {
		return err
	}
	return p.lendEngine(engine, root, mod)
}

// findModule returns the module that dir is in, or a new one rooted at dir.
func findModule(dir string) (root string, mod *modfile.File, err error) {
	for root = dir; ; root = filepath.Dir(root) {
		path := filepath.Join(root, "go.mod")
		if text, err := os.ReadFile(path); err == nil {
			mod, err = modfile.Parse(path, text, nil)
			return root, mod, err
		}
		if root == filepath.Dir(root) {
			mod, err = modfile.Parse("go.mod", []byte("module program\n"), nil)
			return dir, mod, err
		}
	}
}

// findsEngine reports whether a module is the engine, or has a copy of it.
func findsEngine(root string, mod *modfile.File) bool {
	if mod.Module != nil && mod.Module.Mod.Path == Module || exists(filepath.Join(root, "vendor", Module)) {
		return true
	}
	for _, r := range mod.Replace {
		if r.Old.Path == Module {
			dir := r.New.Path
			if !filepath.IsAbs(dir) {
				dir = filepath.Join(root, dir)
			}
			return r.New.Version != "" || exists(filepath.Join(dir, "go.mod"))
		}
	}
	return false
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// lendEngine overlays a module's go.mod and go.sum with ones that lead to the
// engine and its libraries.
func (p *Program) lendEngine(engine fs.FS, root string, mod *modfile.File) error {
	dir, err := layOut(engine)
	if err != nil {
		return err
	}
	_, ours, err := findModule(dir)
	if err != nil {
		return err
	}
	for _, need := range append(ours.Require, &modfile.Require{Mod: module.Version{Path: Module, Version: "v0.0.0"}}) {
		met := slices.ContainsFunc(mod.Require, func(r *modfile.Require) bool {
			return r.Mod.Path == need.Mod.Path && semver.Compare(r.Mod.Version, need.Mod.Version) >= 0
		})
		if !met {
			err = errors.Join(err, mod.AddRequire(need.Mod.Path, need.Mod.Version))
		}
	}
	if mod.Go == nil || version.Compare("go"+mod.Go.Version, "go"+ours.Go.Version) < 0 {
		err = errors.Join(err, mod.AddGoStmt(ours.Go.Version))
	}
	if err := errors.Join(err, mod.AddReplace(Module, "", dir, "")); err != nil {
		return err
	}
	mod.Cleanup()
	sums, err := os.ReadFile(filepath.Join(dir, "go.sum"))
	if err != nil {
		return err
	}
	theirSums, _ := os.ReadFile(filepath.Join(root, "go.sum")) // there need be none
	p.Overlay[filepath.Join(root, "go.mod")] = modfile.Format(mod.Syntax)
	p.Overlay[filepath.Join(root, "go.sum")] = append(sums, theirSums...)
	p.Env = []string{"GOWORK=off"}
	return nil
}
