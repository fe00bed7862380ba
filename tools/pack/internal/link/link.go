// Package link makes a small executable of a Go program, without Go's runtime.
//
// It has the stock compiler build the program (package load), follows what
// main reaches (lift), makes that code smaller (rewrite), and writes it behind
// a target's header (layout).
package link

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/layout"
	"github.com/mote4k/mote/tools/pack/internal/load"
	"github.com/mote4k/mote/tools/pack/internal/rewrite"
	"github.com/mote4k/mote/tools/pack/internal/target"
)

// Options says how to link. With only Target and Form, it runs every pass and no search.
type Options struct {
	Target *target.Target
	Form   target.Form

	Without     []string // the names of passes to leave out, or "all"
	NoCollector bool     // never free memory
	FloatBits   int      // if not 0, round float constants to this many bits of mantissa

	Effort   int                        // how long to search for what packs best; 1 takes a few seconds
	Size     func(image []byte) float64 // how large a file would be, once packed
	Progress func(share float64)        // may be nil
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
	Bytes   []byte
	Spans   []Span // cover Bytes, in order
	Imports []*asm.Symbol

	Warnings     []string
	Collects     string // the line for whose sake it has a garbage collector, if it has
	Unrepeatable string // why the ordinary build's frames cannot be the same, if so
}

// A Span says where some of an image's bytes came from.
type Span struct {
	Off, Size       int
	Kind            string // "header", "imports", "data" or "code"
	Package, Symbol string // the variable, or the function that the code was written in
	File            string // of code, unless the linker wrote it
	Line            int
}

// Link links what [load.Source] has read. The same program and options give the
// same bytes. If the program needs the runtime, the error says where, and what
// to write instead.
func Link(ctx context.Context, src *source.Program, o Options) (*Image, error) {
	for _, name := range o.Without {
		if name != "all" && !slices.ContainsFunc(Passes(), func(p Pass) bool { return p.Name == name }) {
			return nil, fmt.Errorf("the linker has no pass named %q", name)
		}
	}
	b, image := newBuilder(o), new(Image)
	starts, err := b.starts(ctx, src, image)
	if err != nil {
		return nil, err
	}
	program, err := b.build(ctx, starts...)
	if err != nil {
		return nil, err
	}
	b.report(1)
	file, parts := b.writer.Write(program)
	image.Bytes, image.Spans = slices.Clone(file), spans(parts, src)
	image.Imports = slices.DeleteFunc(program.Data, func(s *asm.Symbol) bool { return s.Kind != asm.Import })
	return image, nil
}

func spans(parts []layout.Part, src *source.Program) (spans []Span) {
	prefixes := append([]string{"runtime"}, load.Linkable...)
	for _, p := range src.Packages {
		prefixes = append(prefixes, p.Prefix())
	}
	for _, part := range parts {
		span := Span{Off: part.Off, Size: part.Size, Kind: string(part.Kind)}
		switch {
		case part.Pos != nil:
			span.Symbol, span.File, span.Line = part.Pos.Func, part.Pos.File, part.Pos.Line
		case part.Symbol != nil:
			span.Symbol = part.Symbol.Name
		}
		if _, name, ok := strings.Cut(span.Symbol, "/"+load.StandIns+"."); ok {
			span.Symbol = "runtime." + name
		}
		for _, prefix := range prefixes {
			if strings.HasPrefix(span.Symbol, prefix+".") {
				span.Package = prefix
			}
		}
		spans = append(spans, span)
	}
	return spans
}
