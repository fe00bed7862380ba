// Package load has the stock compiler build a program, and reads every symbol
// from the compiler's listing.
package load

import (
	"bytes"
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"go/version"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/target"
)

// testedGo is the release whose listings, calling convention and runtime
// calls the linker knows. Any other may differ in ways that it cannot see.
const testedGo = "go1.26"

// The compiler leaves out bounds checks, write barriers and nil checks, and
// gives each local variable its own place.
// Asking for retpolines is the one way to forbid jump tables, which would
// hide a function's flow of control; package lift restores the plain calls.
const compilerFlags = "-S -B -wb=false -d=disablenil,mergelocals=0 -spectre=ret -dwarf=false"

// Linkable lists the standard packages whose code can be linked.
var Linkable = []string{"cmp", "image/color", "math", "math/bits", "math/cmplx", "unicode/utf16", "unicode/utf8"}

//go:embed standin/standin.go
var standIns []byte

// An Object holds all that the compiler made of a program.
type Object struct {
	Symbols map[string]*Symbol
	Source  *source.Program
}

// Source reads p as it is compiled for a target: for x86-64 without cgo, with
// the tag motepack and any others.
func Source(ctx context.Context, p *gobuild.Program, t *target.Target, tags ...string) (*source.Program, error) {
	if err := checkVersion(p.GoVersion); err != nil {
		return nil, err
	}
	build := *p
	build.Env = slices.Concat(p.Env, t.Env, []string{"GOARCH=amd64", "GOAMD64=v1", "CGO_ENABLED=0", "GOEXPERIMENT=",
		"GOFLAGS=-buildvcs=false -tags=" + strings.Join(slices.Concat(tags, t.Tags, []string{"motepack"}), ",")})
	src, err := source.Load(ctx, &build)
	switch {
	case err == nil:
		return src, nil
	case strings.Contains(err.Error(), "go-sdl2"):
		return nil, fmt.Errorf("%w\na packed program cannot use cgo: open its window with %s/draw/screen", err, gobuild.Module)
	}
	// The compiler's own words are those that the user knows.
	_, complaints, _ := build.Go(ctx, "list", "-export", build.Package)
	return nil, cmp.Or(ctx.Err(), compileError(complaints), err)
}

func checkVersion(goVersion string) error {
	if release, _, _ := strings.Cut(goVersion, " "); version.Lang(release) != testedGo {
		return fmt.Errorf("the go command is %s, and pack is tested with %s only: set GOTOOLCHAIN=%[2]s.8, or use --plain", goVersion, testedGo)
	}
	return nil
}

const standInPackage = "./motestandin"

// Compile compiles a program beside the runtime's stand-ins, with or without
// the compiler's own inlining.
func Compile(ctx context.Context, src *source.Program, inline bool) (*Object, error) {
	build := *src.Build
	build.Overlay = maps.Clone(build.Overlay)
	build.Overlay[filepath.Join(build.Dir, standInPackage, "standin.go")] = standIns
	args := []string{"-export", "-gcflags=" + standInPackage + "=" + compilerFlags}
	for _, path := range Linkable {
		args = append(args, "-gcflags="+path+"="+compilerFlags)
	}
	for _, pkg := range src.Packages {
		flags := "-gcflags=" + pkg.ImportPath + "=" + compilerFlags
		if !inline {
			flags += " -l"
		}
		args = append(args, flags)
	}
	_, listing, err := build.Go(ctx, "list", append(args, build.Package, standInPackage)...)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), compileError(listing), err)
	}
	symbols, err := parseListing(string(listing))
	if err != nil {
		return nil, err
	}
	object := &Object{Symbols: map[string]*Symbol{}, Source: src}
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

var diagnostic = regexp.MustCompile(`(?m)^[^\t\n].*\.go:\d+(:\d+)?: .*(\n\t[^0r].*)*`)

// compileError picks the compiler's complaints out of its listing.
func compileError(listing []byte) error {
	if complaints := diagnostic.FindAll(listing, -1); complaints != nil {
		return errors.New(string(bytes.Join(complaints, []byte("\n"))))
	}
	return nil
}
