package gobuild

import (
	"bytes"
	"context"
	"encoding/json"
	"path/filepath"
	"slices"
)

// Files returns the paths of what the program is built from, the standard
// library apart: sources for any system, embedded files, go.mod and go.sum.
func (p *Program) Files(ctx context.Context) (paths []string, err error) {
	out, _, err := p.Go(ctx, "list", "-e", "-deps", "-json=Standard,Dir,Module,GoFiles,CgoFiles,IgnoredGoFiles,"+
		"InvalidGoFiles,TestGoFiles,XTestGoFiles,CFiles,HFiles,SFiles,EmbedFiles", p.Package)
	for list := json.NewDecoder(bytes.NewReader(out)); err == nil && list.More(); {
		var pkg struct {
			Standard bool
			Dir      string
			Module   struct{ Dir string }

			GoFiles, CgoFiles, IgnoredGoFiles, InvalidGoFiles, TestGoFiles, XTestGoFiles []string
			CFiles, HFiles, SFiles, EmbedFiles                                           []string
		}
		if err = list.Decode(&pkg); pkg.Standard {
			continue
		}
		for _, name := range slices.Concat(pkg.GoFiles, pkg.CgoFiles, pkg.IgnoredGoFiles, pkg.InvalidGoFiles,
			pkg.TestGoFiles, pkg.XTestGoFiles, pkg.CFiles, pkg.HFiles, pkg.SFiles, pkg.EmbedFiles) {
			paths = append(paths, filepath.Join(pkg.Dir, name))
		}
		paths = append(paths, filepath.Join(pkg.Module.Dir, "go.mod"), filepath.Join(pkg.Module.Dir, "go.sum"))
	}
	return slices.DeleteFunc(paths, func(path string) bool { return !exists(path) }), err
}
