// Package load has the stock compiler build a program, and reads every symbol
// from the compiler's listing.
package load

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"errors"
	"fmt"
	"go/version"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/target"
)

// testedGo is the release whose listings, calling convention and runtime
// calls the linker knows. Any other may differ in ways that it cannot see.
const testedGo = "go1.26"

// The compiler leaves out bounds checks, write barriers and nil checks, gives
// each local variable its own place, and begins no growing slice on the stack.
// Asking for retpolines is the one way to forbid jump tables, which would
// hide a function's flow of control; package lift restores the plain calls.
const compilerFlags = "-S -B -wb=false -d=disablenil,mergelocals=0,variablemakethreshold=0 -spectre=ret -dwarf=false"

// Linkable lists the standard packages whose code can be linked, as far as it
// does not lead to others.
var Linkable = strings.Fields(`bytes cmp container/heap container/list container/ring embed encoding/binary errors
	image image/color internal/bytealg internal/byteorder internal/strconv internal/stringslite io io/fs iter
	math math/bits math/cmplx math/rand math/rand/v2 path slices sort strconv strings unicode unicode/utf16 unicode/utf8`)

// SmallMath is the build tag that has the x87 unit stand in for package math.
const SmallMath = "motesmallmath"

//go:embed standin
var standIns embed.FS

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
	build.Env = slices.Concat(p.Env, t.Env, []string{"GOARCH=amd64", "CGO_ENABLED=0",
		"GOFLAGS=-buildvcs=false -tags=" + strings.Join(slices.Concat(tags, t.Tags, []string{"motepack"}), ",")})
	src, err := source.Load(ctx, &build)
	switch {
	case err == nil && src.Main().Name != "main":
		return nil, gobuild.NotMain(src.Main().Dir, src.Main().Name)
	case err == nil:
		src.Tags = tags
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

// StandIns is the folder, beside the program, in which the stand-ins are compiled.
const StandIns = "motestandin"

const standInPackage = "./" + StandIns

// Inlining says whose functions the compiler may inline, beside the standard library's.
type Inlining int

const (
	InlineNone Inlining = iota
	InlineUsers
	InlineAll
)

// Compile compiles a program beside the runtime's stand-ins.
func Compile(ctx context.Context, src *source.Program, inline Inlining) (*Object, error) {
	build := *src.Build
	build.Overlay = maps.Clone(build.Overlay)
	files, _ := standIns.ReadDir("standin")
	for _, file := range files {
		build.Overlay[filepath.Join(build.Dir, standInPackage, file.Name())], _ = standIns.ReadFile("standin/" + file.Name())
	}
	args := []string{"-export", "-gcflags=" + standInPackage + "=" + compilerFlags}
	for _, path := range Linkable {
		flags := "-gcflags=" + path + "=" + compilerFlags
		if strings.HasPrefix(path, "math") && slices.Contains(src.Tags, SmallMath) {
			flags += " -l" // what is inlined cannot be replaced
		}
		args = append(args, flags)
	}
	for _, pkg := range src.Packages {
		flags := "-gcflags=" + pkg.ImportPath + "=" + compilerFlags
		if inline == InlineNone || inline == InlineUsers && pkg.IsEngine() {
			flags += " -l"
		}
		args = append(args, flags, "-asmflags="+pkg.ImportPath+"=-S")
	}
	_, listing, err := build.Go(ctx, "list", append(args, build.Package, standInPackage)...)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), compileError(listing), errors.New(besideListing(err.Error())))
	}
	symbols, err := parseListing(string(listing))
	if err != nil {
		return nil, err
	}
	object := &Object{Symbols: map[string]*Symbol{}, Source: src}
	// A program may ask for the shared generator that can be seeded, which has no stand-in.
	seeds := strings.Contains(src.Main().DefaultGODEBUG, "seed")
	for _, s := range symbols {
		if seeds && s.StandsIn && strings.HasPrefix(s.Name, "math/rand.") {
			continue
		}
		if old := object.Symbols[s.Name]; old == nil || s.StandsIn || !old.StandsIn && !s.Code && len(s.Data) > len(old.Data) {
			object.Symbols[s.Name] = s
		}
	}
	return object, object.fillEmbeds()
}

// IsAssembly reports whether s is a function from a .s file.
func (s *Symbol) IsAssembly() bool { return filepath.Ext(s.Declared.File) == ".s" }

// A CompileError is the compiler's own complaints.
type CompileError string

func (e CompileError) Error() string { return string(e) }

var diagnostic = regexp.MustCompile(`(?m)^[^\t\n].*\.(go|s):\d+(:\d+)?: .*(\n\t[^0r].*)*`)

// compileError picks the compiler's complaints out of its listing.
func compileError(listing []byte) error {
	if complaints := diagnostic.FindAll(listing, -1); complaints != nil {
		return CompileError(bytes.Join(complaints, []byte("\n")))
	}
	return nil
}
