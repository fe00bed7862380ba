// Package load is the linker's first stage. It has the stock compiler build a
// program, and reads every symbol from the compiler's listing.
package load

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
)

// testedGo is the release whose listings, calling convention and runtime
// calls the linker knows. Any other may differ in ways that it cannot see.
const testedGo = "go1.26"

// The compiler leaves out bounds checks, write barriers and nil checks, and
// gives each local variable its own place.
// Asking for retpolines is the one way to forbid jump tables, which would
// hide a function's flow of control; package lift restores the plain calls.
const compilerFlags = "-S -B -wb=false -d=disablenil,mergelocals=0 -spectre=ret -dwarf=false"

// linkable lists the standard packages that need no runtime.
var linkable = []string{"cmp", "image/color", "math", "math/bits", "math/cmplx", "unicode/utf16", "unicode/utf8"}

//go:embed standin/standin.go
var standIns []byte

// An Object holds all that the compiler made of a program.
type Object struct {
	Symbols  map[string]*Symbol
	Packages []Package         // each after those that it imports
	Overlay  map[string][]byte // the source that is not as on disk
}

// A Package is one of a program's packages.
type Package struct {
	ImportPath, Name, Dir string
	Standard              bool
	Imports, EmbedFiles   []string
}

// Target returns p as it is compiled for packing: for linux/amd64 without cgo,
// with the tag motepack and any others, beside the runtime's stand-ins.
func Target(p *gobuild.Program, tags ...string) (*gobuild.Program, error) {
	if release, _, _ := strings.Cut(p.GoVersion, " "); version.Lang(release) != testedGo {
		return nil, fmt.Errorf("the go command is %s, and pack is tested with %s only: set GOTOOLCHAIN=%[2]s.8, or use --plain", p.GoVersion, testedGo)
	}
	target := *p
	target.Env = append(slices.Clone(p.Env), "GOOS=linux", "GOARCH=amd64", "GOAMD64=v1", "CGO_ENABLED=0", "GOEXPERIMENT=",
		"GOFLAGS=-buildvcs=false -tags="+strings.Join(append(tags, "motepack"), ","))
	target.Overlay = maps.Clone(p.Overlay)
	target.Overlay[filepath.Join(p.Dir, standInPackage, "standin.go")] = standIns
	return &target, nil
}

const standInPackage = "./motestandin"

// Compile compiles a Target, with or without the compiler's own inlining.
func Compile(ctx context.Context, p *gobuild.Program, inline bool) (*Object, error) {
	packages, err := list(ctx, p)
	if err != nil {
		return nil, err
	}
	args := []string{"-export"}
	for _, pkg := range packages {
		flags := "-gcflags=" + pkg.ImportPath + "=" + compilerFlags
		if !inline && !pkg.Standard {
			flags += " -l"
		}
		args = append(args, flags)
	}
	_, listing, err := p.Go(ctx, "list", append(args, p.Package, standInPackage)...)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), compileError(listing), err)
	}
	symbols, err := parseListing(string(listing))
	if err != nil {
		return nil, err
	}
	object := &Object{Symbols: map[string]*Symbol{}, Packages: packages, Overlay: p.Overlay}
	for _, s := range symbols {
		if old := object.Symbols[s.Name]; old == nil || s.IsStandIn() || len(s.Data) > len(old.Data) && !s.Code {
			object.Symbols[s.Name] = s
		}
	}
	return object, nil
}

// IsStandIn reports whether s is a function that stands in for the runtime's.
func (s *Symbol) IsStandIn() bool {
	return strings.HasSuffix(s.Declared.File, standInPackage[1:]+"/standin.go")
}

// list returns the packages of p that can be linked.
func list(ctx context.Context, p *gobuild.Program) (packages []Package, err error) {
	out, _, err := p.Go(ctx, "list", "-deps", "-json=ImportPath,Name,Dir,Standard,Imports,EmbedFiles", standInPackage, p.Package)
	if err != nil {
		if strings.Contains(err.Error(), "go-sdl2") {
			err = fmt.Errorf("%w\na packed program cannot use cgo: open its window with %s/draw/screen", err, gobuild.Module)
		}
		return nil, err
	}
	var pkg Package
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		pkg = Package{}
		if err := decoder.Decode(&pkg); err != nil {
			return nil, err
		}
		if len(pkg.EmbedFiles) > 0 && !pkg.Standard {
			return nil, fmt.Errorf("%s: a packed program cannot embed %s: write its bytes as a string constant", pkg.Dir, pkg.EmbedFiles[0])
		}
		if !pkg.Standard || slices.Contains(linkable, pkg.ImportPath) {
			pkg.Standard = pkg.Standard || pkg.Dir == filepath.Join(p.Dir, standInPackage)
			packages = append(packages, pkg)
		}
	}
	if pkg.Name != "main" {
		return nil, gobuild.NotMain(pkg.Dir, pkg.Name)
	}
	return packages, nil
}

var diagnostic = regexp.MustCompile(`(?m)^[^\t\n].*\.go:\d+(:\d+)?: .*(\n\t[^0r].*)*`)

// compileError picks the compiler's complaints out of its listing.
func compileError(listing []byte) error {
	if complaints := diagnostic.FindAll(listing, -1); complaints != nil {
		return errors.New(string(bytes.Join(complaints, []byte("\n"))))
	}
	return nil
}

// Prefix returns what the names of the package's symbols begin with.
func (p Package) Prefix() string {
	if p.Name == "main" {
		return "main"
	}
	dir, last := path.Split(p.ImportPath)
	return dir + strings.ReplaceAll(last, ".", "%2e")
}
