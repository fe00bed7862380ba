package web

import (
	"context"
	"go/parser"
	"go/token"
	"go/version"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// A toolchain is what the class page builds with: Go's compiler and linker, and
// packages that are already compiled.
type toolchain struct {
	Packages []archive `json:"packages"` // in their order in the payload
	Language string    `json:"language"`

	payloads []payload
}

type archive struct {
	Path       string `json:"path"`
	Size       int    `json:"size"`
	Importable bool   `json:"importable"`
}

// standard are the packages of Go's own that a student may import.
var standard = []string{"bytes", "cmp", "errors", "fmt", "iter", "maps", "math", "math/bits", "math/cmplx", "math/rand", "math/rand/v2",
	"os", "slices", "sort", "strconv", "strings", "sync", "time", "unicode", "unicode/utf8"}

func newToolchain(ctx context.Context, env *cli.Env, t target) (*toolchain, error) {
	c := &toolchain{}
	for _, name := range []string{"compile", "link"} {
		tool, err := goTool(ctx, env, t, name)
		if err != nil {
			return nil, err
		}
		c.payloads = append(c.payloads, payload{name, tool})
	}
	release, err := t.goOutput(ctx, "list", "-m", "-f={{.GoVersion}}")
	if err != nil {
		return nil, err
	}
	c.Language = version.Lang("go" + release)
	return c, c.addPackages(ctx, t)
}

// goTool returns one of Go's own tools, built for the browser once for each release.
func goTool(ctx context.Context, env *cli.Env, t target, name string) ([]byte, error) {
	setup, err := t.goOutput(ctx, "env", "GOVERSION", "GOEXPERIMENT", "GOWASM")
	if err != nil {
		return nil, err
	}
	path, err := cached(name, []byte(setup))
	if err != nil {
		return nil, err
	}
	if tool, err := os.ReadFile(path); err == nil {
		return tool, nil
	}
	env.Warnf("building Go's %s tool for the browser; this takes a minute or two, once", name)
	program := *t.Program
	program.Package = "cmd/" + name
	tool, err := target{&program}.build(ctx, "-pgo=off") // with its profile, it is larger and slower to build
	if err != nil {
		return nil, err
	}
	return tool, safefile.WriteFile(path, tool, 0o666)
}

func (c *toolchain) addPackages(ctx context.Context, t target) error {
	engine, err := t.goOutput(ctx, "list", "-e", tags, "-f={{if .GoFiles}}{{.ImportPath}}{{end}}", "./psys/...", "./draw/...")
	if err != nil {
		return err
	}
	importable := append(slices.DeleteFunc(strings.Fields(engine), leftOut), standard...)
	list, err := t.goOutput(ctx, "list", append([]string{"-trimpath", tags, "-export", "-deps", "-f={{if .Export}}{{.ImportPath}} {{.Export}}{{end}}"}, importable...)...)
	if err != nil {
		return err
	}
	var all []byte
	for line := range strings.Lines(list) {
		path, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		data, err := os.ReadFile(file)
		if err != nil {
			return err
		}
		all, c.Packages = append(all, data...), append(c.Packages, archive{path, len(data), slices.Contains(importable, path)})
	}
	c.payloads = append(c.payloads, payload{"archives", compress(all)})
	return nil
}

// leftOut reports whether a package of the engine has no place in the page,
// which has no files to read and no OpenGL. The readers would add 6 MB.
func leftOut(path string) bool {
	return strings.Contains(path, "/internal/") || strings.Contains(path, "/psys/format") || strings.Contains(path, "/draw/gpu")
}

func (c *toolchain) importable() (paths []string) {
	for _, p := range c.Packages {
		if p.Importable {
			paths = append(paths, p.Path)
		}
	}
	slices.SortFunc(paths, func(a, b string) int { // the engine's first
		return strings.Compare(strings.Replace(a, gobuild.Module, " ", 1), strings.Replace(b, gobuild.Module, " ", 1))
	})
	return paths
}

// missingImports returns the imports of a program that the page cannot give it. Any other
// mistake may be the lesson's point.
func (c *toolchain) missingImports(source string) (paths []string) {
	file, _ := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly)
	for _, spec := range file.Imports {
		if path, _ := strconv.Unquote(spec.Path.Value); path != "unsafe" && !slices.Contains(c.importable(), path) {
			paths = append(paths, path)
		}
	}
	return paths
}
