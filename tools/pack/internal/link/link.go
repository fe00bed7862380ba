// Package link makes a small executable of a Go program, without Go's runtime.
//
// It has the stock compiler build the program (package load), follows what
// main reaches (lift), makes that code smaller (rewrite), and writes it as a
// linux/amd64 ELF file that needs only libSDL2 (layout).
package link

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/layout"
	"github.com/mote4k/mote/tools/pack/internal/lift"
	"github.com/mote4k/mote/tools/pack/internal/load"
	"github.com/mote4k/mote/tools/pack/internal/rewrite"
)

// Options says how to link. The zero value runs every pass, and no search.
type Options struct {
	NoInterpreter bool     // the file is for a dropper, which starts it through ld.so
	Without       []string // the names of passes to leave out, or "all"
	FloatBits     int      // if not 0, round float constants to this many bits of mantissa

	Effort   int                      // how long to search for what packs best; 1 takes a few seconds
	Size     func(elf []byte) float64 // how large a file would be, once packed
	Progress func(done, total int)    // may be nil
}

// A Pass is one way in which the linker makes a program smaller.
type Pass struct{ Name, Does string }

// Passes lists the passes in the order that they first run.
func Passes() (all []Pass) {
	for _, pass := range rewrite.Passes {
		all = append(all, Pass{pass.Name, pass.Does})
	}
	return append(all,
		Pass{"base", "reaches variables and constants by a byte's offset from one register"},
		Pass{"jumps", "gives each jump its short form where that reaches"},
		Pass{"search", "picks the registers, encodings and orders that pack best"})
}

// An Image is a linked program.
type Image struct {
	ELF   []byte
	Spans []Span // cover ELF, in order
}

// A Span says where some of an image's bytes came from.
type Span struct {
	Off, Size       int
	Kind            string // "header", "imports", "data" or "code"
	Package, Symbol string // the variable, or the function that the code was written in
	File            string // of code, unless the linker wrote it
	Line            int
}

// Target returns p as it is compiled for packing, or an error if the go
// command is of a release that the linker is not tested with.
func Target(p *gobuild.Program, fullscreen bool) (*gobuild.Program, error) {
	if fullscreen {
		return load.Target(p, "motefullscreen")
	}
	return load.Target(p)
}

// Link links a Target. The same program and options give the same bytes. If
// the program needs the runtime, the error says where, and what to write instead.
func Link(ctx context.Context, target *gobuild.Program, o Options) (*Image, error) {
	for _, name := range o.Without {
		if name != "all" && !slices.ContainsFunc(Passes(), func(p Pass) bool { return p.Name == name }) {
			return nil, fmt.Errorf("the linker has no pass named %q", name)
		}
	}
	b := newBuilder(o)
	object, err := load.Compile(ctx, target, false)
	if err != nil {
		return nil, err
	}
	program, err := lift.Program(object)
	if err != nil {
		return nil, err
	}
	starts := []*asm.Program{program}
	if b.Effort > 0 && b.passes.Runs("inline") { // the compiler's own inlining sometimes does better
		if other, err := load.Compile(ctx, target, true); err == nil {
			if program, err := lift.Program(other); err == nil {
				starts = append(starts, program)
			}
		}
	}
	if program, err = b.build(ctx, starts...); err != nil {
		return nil, err
	}
	b.report(1)
	file, parts := b.writer.Write(program)
	return &Image{ELF: slices.Clone(file), Spans: spans(parts, object.Packages)}, nil
}

func spans(parts []layout.Part, packages []load.Package) (spans []Span) {
	for _, part := range parts {
		span := Span{Off: part.Off, Size: part.Size, Kind: string(part.Kind)}
		switch {
		case part.Pos != nil:
			span.Symbol, span.File, span.Line = part.Pos.Func, part.Pos.File, part.Pos.Line
		case part.Symbol != nil:
			span.Symbol = part.Symbol.Name
		}
		if strings.HasPrefix(span.Symbol, "runtime.") {
			span.Package = "runtime"
		}
		for _, p := range packages {
			if strings.HasPrefix(span.Symbol, p.Prefix()+".") {
				span.Package = p.Prefix()
			}
		}
		spans = append(spans, span)
	}
	return spans
}
