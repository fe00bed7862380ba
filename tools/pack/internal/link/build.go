package link

import (
	"context"
	"slices"

	"github.com/mote4k/mote/tools/pack/internal/alloc"
	"github.com/mote4k/mote/tools/pack/internal/asm"
	"github.com/mote4k/mote/tools/pack/internal/layout"
	"github.com/mote4k/mote/tools/pack/internal/rewrite"
	"github.com/mote4k/mote/tools/pack/internal/search"
)

// What one unit of effort buys.
const (
	quickTries     = 40  // for each instruction, to judge a way of inlining
	triesPerEffort = 240 // likewise, for the way that won
	flipsPerEffort = 12
	asksPerEffort  = 1 << 20 // times that the size is asked for, times the file's length
	dropperAsks    = 6       // so many times more, as lzma is that much quicker
)

// A builder takes a lifted program through the later stages.
type builder struct {
	Options
	passes rewrite.Options
	writer layout.Writer
}

func newBuilder(o Options) *builder {
	b := &builder{Options: o, passes: rewrite.Options{Without: o.Without}}
	b.writer = layout.Writer{NoInterpreter: o.NoInterpreter, LongJumps: !b.passes.Runs("jumps")}
	if o.Size == nil || !b.passes.Runs("search") {
		b.Effort = 0
	}
	return b
}

func (b *builder) report(share float64) {
	const steps = 100
	if b.Progress != nil {
		b.Progress(int(min(share, 1)*steps), steps)
	}
}

// A variant is one way to build a program.
type variant struct {
	simplified *asm.Program
	inlined    []string
	finished   *asm.Program
	size       float64
}

// build returns the best that it can make of some lifts of one program, ready to write.
func (b *builder) build(ctx context.Context, starts ...*asm.Program) (*asm.Program, error) {
	var best variant
	for _, p := range starts {
		rewrite.Prepare(p)
		rewrite.Simplify(p, &b.passes)
		likely, _ := rewrite.Candidates(p)
		if err := b.try(ctx, p, likely, &best); err != nil {
			return nil, err
		}
	}
	if b.Effort == 0 {
		return best.finished, nil
	}
	if err := b.flipInlining(ctx, &best); err != nil {
		return nil, err
	}
	p := best.finished
	if err := search.Anneal(ctx, p, &b.writer, b.Effort*triesPerEffort); err != nil {
		return nil, err
	}
	file, _ := b.writer.Write(p)
	asks := b.Effort * asksPerEffort / len(file)
	if b.NoInterpreter {
		asks *= dropperAsks
	}
	return p, search.Climb(ctx, p, &b.writer, b.Size, asks, func(share float64) { b.report(0.6 + 0.4*share) })
}

// flipInlining tries the other choice for each function whose inlining is in doubt.
func (b *builder) flipInlining(ctx context.Context, best *variant) error {
	_, doubtful := rewrite.Candidates(best.simplified)
	flips := min(b.Effort*flipsPerEffort, 2*len(doubtful))
	for i := 0; i < flips && b.passes.Runs("inline"); i++ {
		name := doubtful[i%len(doubtful)]
		other := slices.DeleteFunc(slices.Clone(best.inlined), func(n string) bool { return n == name })
		if len(other) == len(best.inlined) {
			other = append(other, name)
		}
		if err := b.try(ctx, best.simplified, other, best); err != nil {
			return err
		}
		b.report(0.4 * float64(i+1) / float64(flips))
	}
	return nil
}

// try finishes a variant, and has it replace the best if it packs smaller.
func (b *builder) try(ctx context.Context, simplified *asm.Program, inlined []string, best *variant) (err error) {
	v := variant{simplified: simplified, inlined: inlined}
	if v.finished, err = b.finish(ctx, simplified, inlined); err != nil {
		return err
	}
	if b.Effort > 0 {
		file, _ := b.writer.Write(v.finished)
		v.size = b.Size(file)
	}
	if best.finished == nil || v.size < best.size {
		*best = v
	}
	return nil
}

// finish returns a copy of a simplified program, with some functions inlined, ready to write.
func (b *builder) finish(ctx context.Context, simplified *asm.Program, inlined []string) (*asm.Program, error) {
	p, passes := simplified.Clone(), b.passes
	passes.Inlined = inlined
	rewrite.Simplify(p, &passes)
	rewrite.Finish(p, &passes)
	if b.FloatBits > 0 {
		rewrite.RoundFloats(p, b.FloatBits)
	}
	if err := alloc.Allocate(p); err != nil {
		return nil, err
	}
	if layout.Lower(p); passes.Runs("base") {
		layout.UseBase(p)
	}
	if !passes.Runs("search") {
		return p, ctx.Err()
	}
	return p, search.Anneal(ctx, p, &b.writer, quickTries)
}
