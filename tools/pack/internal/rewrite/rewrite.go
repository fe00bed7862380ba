// Package rewrite is the linker's third stage. It makes a program smaller, in
// passes that each leave it doing the same, and any of which may be left out.
package rewrite

import (
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/asm"
)

// Options says how to rewrite.
type Options struct {
	Without []string // the names of passes to leave out, or "all"
	Inlined []string // functions to inline wherever they are called

	finishing bool
}

// Runs reports whether the pass of that name is to run.
func (o *Options) Runs(name string) bool {
	return !slices.Contains(o.Without, name) && !slices.Contains(o.Without, "all")
}

// A Pass is one way to make a program smaller.
type Pass struct {
	Name, Does string
	run        func(*asm.Program, *Options)
}

// Passes lists the passes, in the order that they first run.
var Passes = []Pass{
	{"checks", "drops tests that lead only to a run-time panic", dropChecks},
	{"statics", "gives local variables fixed addresses, so that functions need no frames", makeStatic},
	{"split", "splits structs into fields, and drops those that nothing uses", split},
	{"promote", "keeps variables in registers, which undoes spills", promote},
	{"settle", "makes constants of variables that only ever get one value", settle},
	{"stores", "drops stores that nothing reads", dropDeadStores},
	{"narrow", "works in 32 bits where the upper half is never read", narrow},
	{"propagate", "reuses known values, folds constants and decides branches, across calls too", propagate},
	{"straighten", "skips empty blocks and joins the rest", straighten},
	{"inline", "inlines functions that are tiny or called once", inline},
	{"preset", "does set-up at link time", preset},
	{"addresses", "computes an indexed address once for all its uses", shareAddresses},
	{"combine", "folds loads and addresses into the instructions that use them", combine},
	{"schedule", "computes each value just before it is needed", schedule},
	{"tails", "merges the ends of blocks that end alike", mergeTails},
	{"idioms", "picks short forms, such as xor for zero", useIdioms},
	{"blocks", "orders blocks so that few jumps are needed", orderBlocks},
	{"sparse", "stores only the parts of a large table that are not zeros", thinTables},
	{"loosen", "copies only the bytes that are read", loosen},
}

// Prepare readies a lifted program for the passes.
func Prepare(p *asm.Program) {
	virtualize(p)
	tidy(p)
}

// Simplify repeats the passes that help one another, until they find no more.
// It may be run again, with more functions to inline.
func Simplify(p *asm.Program, o *Options) {
	const maxRounds = 12
	for round, last := 0, -1; round < maxRounds && fingerprint(p) != last; round++ {
		last = fingerprint(p)
		Run(p, o, "checks", "statics", "split", "promote", "settle", "stores", "narrow", "propagate", "straighten", "inline", "straighten", "preset")
	}
}

// Finish runs the other passes, and leaves the program ready for package alloc.
func Finish(p *asm.Program, o *Options) {
	o = &Options{Without: o.Without, finishing: true}
	Run(p, o, "narrow", "addresses", "propagate", "narrow", "combine", "propagate", "combine", "schedule", "combine", "straighten", "tails", "straighten", "idioms", "blocks", "sparse", "loosen")
	unbind(p)
}

// Run runs passes by name.
func Run(p *asm.Program, o *Options, names ...string) {
	for _, name := range names {
		if o.Runs(name) {
			Passes[slices.IndexFunc(Passes, func(pass Pass) bool { return pass.Name == name })].run(p, o)
			tidy(p)
		}
	}
}

// fingerprint is a number that nearly any change to a program changes.
func fingerprint(p *asm.Program) (n int) {
	for in := range p.Insts {
		n += 16 + int(in.Dst.Mode) + 3*int(in.Src.Mode)
		if in.Dst.IsDirect() || in.Src.IsDirect() {
			n += 5
		}
	}
	return n + len(p.Data)
}
