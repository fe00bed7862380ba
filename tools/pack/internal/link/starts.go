package link

import (
	"cmp"
	"context"
	"fmt"

	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/heap"
	"github.com/mote4k/mote/tools/pack/internal/lift"
	"github.com/mote4k/mote/tools/pack/internal/load"
)

// A start is the program as lifted from one compilation.
type start struct {
	lift.Program
	heap.Use
	object *load.Object
	err    error
}

func (b *builder) compile(ctx context.Context, src *source.Program, inline load.Inlining) (s start) {
	if s.object, s.err = load.Compile(ctx, src, inline); s.err != nil {
		return s
	}
	if s.Program, s.err = lift.Lift(s.object, lift.Options{Target: b.Target}); s.err == nil {
		s.Use = heap.Judge(s.Program.Program, src)
	}
	return s
}

// starts returns the lifted programs to choose from, and notes in image what
// it learns of them.
//
// Without the compiler's inlining a program is usually smaller, as the linker
// inlines better. With it, more values stay on the stack, and less of the
// standard library is called.
func (b *builder) starts(ctx context.Context, src *source.Program, image *Image) (programs []*asm.Program, err error) {
	plain := b.compile(ctx, src, load.InlineNone)
	if plain.object == nil {
		return nil, plain.err
	}
	starts := []start{plain}
	if plain.err != nil || plain.Repeats != nil || b.Effort > 0 && b.passes.Runs("inline") {
		inlined := b.compile(ctx, src, load.InlineAll)
		if plain.Repeats != nil && inlined.Repeats != nil {
			// Engine code that is inlined in the user's cannot be told from what leaves garbage.
			if users := b.compile(ctx, src, load.InlineUsers); users.err == nil && users.Repeats == nil {
				inlined = users
			}
		}
		switch {
		case inlined.err != nil:
		case plain.err != nil, plain.Repeats != nil && inlined.Repeats == nil:
			starts[0] = inlined
		default:
			starts = append(starts, inlined)
		}
	}
	// Inlining only ever spares allocations, so the first start's verdict holds for both.
	first := starts[0]
	if first.err != nil {
		return nil, first.err
	}
	image.Warnings = first.Warnings
	if first.Unseeded != nil { // what is not inlined has the better line
		image.Unrepeatable = fmt.Sprintf("%v draws on math/rand's unseeded generator", cmp.Or(plain.Unseeded, first.Unseeded))
	}
	collect := first.Repeats != nil && !b.NoCollector
	if collect {
		image.Collects = first.Repeats.String()
	}
	for _, s := range starts {
		program, err := b.withHeap(s, collect)
		if err != nil {
			return nil, err
		}
		programs = append(programs, program)
	}
	return programs, nil
}

// withHeap returns a start's program, lifted again if it is to have a collector.
func (b *builder) withHeap(s start, collect bool) (_ *asm.Program, err error) {
	if collect {
		s.Program, err = lift.Lift(s.object, lift.Options{Target: b.Target, Collect: true})
	}
	return s.Program.Program, err
}
