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
	quickTries        = 40  // for each instruction, to judge a variant
	triesPerEffort    = 240 // likewise, for the variant that won
	variantsPerEffort = 14
	asksPerEffort     = 1 << 20 // times that the size is asked for, times the file's length
)

// A program that a quick packer may fit in 1024 bytes gets more effort. It costs
// little time, and one short search leaves the size to chance by twenty bytes.
const shortProgram, shortEffort = 2560, 4

// A builder takes a lifted program through the later stages.
type builder struct {
	Options
	passes rewrite.Options
	writer layout.Writer
}

func newBuilder(o Options) *builder {
	b := &builder{Options: o, passes: rewrite.Options{Without: o.Without}}
	b.writer = layout.Writer{Format: o.Form.Format, LongJumps: !b.passes.Runs("jumps")}
	if o.Size == nil || !b.passes.Runs("search") {
		b.Effort = 0
	}
	return b
}

func (b *builder) report(share float64) {
	if b.Progress != nil {
		b.Progress(min(share, 1))
	}
}

// A variant is one way to build a program.
type variant struct {
	simplified *asm.Program
	passes     rewrite.Options
	finished   *asm.Program
	size       float64
}

// build returns the best that it can make of some lifts of one program, ready to write.
func (b *builder) build(ctx context.Context, starts ...*asm.Program) (*asm.Program, error) {
	var best variant
	for _, p := range starts {
		v := variant{simplified: p, passes: b.passes}
		rewrite.Prepare(p)
		rewrite.Simplify(p, &v.passes)
		v.passes.Inlined, _ = rewrite.Candidates(p)
		if err := b.try(ctx, v, &best); err != nil {
			return nil, err
		}
	}
	if b.Effort == 0 {
		return best.finished, nil
	}
	if file, _ := b.writer.Write(best.finished); len(file) <= shortProgram && b.Form.Packer.Speed() > 1 {
		b.Effort *= shortEffort
	}
	if err := b.vary(ctx, &best); err != nil {
		return nil, err
	}
	annealed := variant{finished: best.finished.Clone()}
	if err := search.Anneal(ctx, annealed.finished, &b.writer, b.Effort*triesPerEffort); err != nil {
		return nil, err
	}
	b.judge(annealed, &best)
	p := best.finished
	file, _ := b.writer.Write(p)
	asks := b.Effort * asksPerEffort / len(file) * b.Form.Packer.Speed()
	return p, search.Climb(ctx, p, &b.writer, b.Size, asks, func(share float64) { b.report(0.6 + 0.4*share) })
}

// chancy are the passes that make some programs larger.
var chancy = []string{"addresses", "schedule"}

// vary tries the other choice for those, and for each function whose inlining is in doubt.
func (b *builder) vary(ctx context.Context, best *variant) error {
	_, doubtful := rewrite.Candidates(best.simplified)
	choices := slices.DeleteFunc(slices.Concat(chancy, doubtful), func(name string) bool { return slices.Contains(b.Without, name) })
	tries := min(b.Effort*variantsPerEffort, 3*len(choices))
	for i := range tries {
		v, name := *best, choices[i%len(choices)]
		if slices.Contains(chancy, name) {
			v.passes.Without = toggled(v.passes.Without, name)
		} else {
			v.passes.Inlined = toggled(v.passes.Inlined, name)
		}
		if err := b.try(ctx, v, best); err != nil {
			return err
		}
		b.report(0.5 * float64(i+1) / float64(tries))
	}
	return nil
}

func toggled(names []string, name string) []string {
	if i := slices.Index(names, name); i >= 0 {
		return slices.Concat(names[:i], names[i+1:])
	}
	return slices.Concat(names, []string{name})
}

// try finishes a variant, and has it replace the best if it packs smaller.
func (b *builder) try(ctx context.Context, v variant, best *variant) (err error) {
	if v.finished, err = b.finish(ctx, v.simplified.Clone(), &v.passes); err != nil {
		return err
	}
	b.judge(v, best)
	return nil
}

func (b *builder) judge(v variant, best *variant) {
	if b.Effort > 0 {
		file, _ := b.writer.Write(v.finished)
		v.size = b.Size(file)
	}
	if best.finished == nil || v.size < best.size {
		*best = v
	}
}

// finish takes a simplified program through the remaining passes, until it is ready to write.
func (b *builder) finish(ctx context.Context, p *asm.Program, passes *rewrite.Options) (*asm.Program, error) {
	rewrite.Simplify(p, passes)
	rewrite.Finish(p, passes)
	if b.FloatBits > 0 {
		rewrite.RoundFloats(p, b.FloatBits)
	}
	if err := alloc.Allocate(p); err != nil {
		return nil, err
	}
	if layout.Lower(p); passes.Runs("base") {
		layout.UseBase(p)
	}
	if b.Form.Prelude != "" {
		layout.Prepend(p, asm.Raw(b.Form.Prelude, nil, nil))
	}
	if !passes.Runs("search") {
		return p, ctx.Err()
	}
	return p, search.Anneal(ctx, p, &b.writer, quickTries)
}
