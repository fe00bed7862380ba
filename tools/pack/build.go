package pack

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/tools/internal/glsl"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/gosource"
	"github.com/mote4k/mote/tools/internal/source"
	"github.com/mote4k/mote/tools/pack/internal/compress"
	"github.com/mote4k/mote/tools/pack/internal/link"
	"github.com/mote4k/mote/tools/pack/internal/load"
	"github.com/mote4k/mote/tools/pack/internal/prune"
	"github.com/mote4k/mote/tools/pack/internal/target"
)

// Effect returns the executable that "mote pack" writes for a staged effect.
// It reads p only before it returns the function that does the long work, which
// may so run in the background while p plays on.
func Effect(engine fs.FS, p *player.Player, seed uint32) func(context.Context) ([]byte, error) {
	return EffectNamed("", engine, p, seed)
}

// EffectNamed is like Effect, for the system that a file's name implies.
func EffectNamed(name string, engine fs.FS, p *player.Player, seed uint32) func(context.Context) ([]byte, error) {
	text, err := gosource.Program(p, seed)
	return func(ctx context.Context) ([]byte, error) {
		if err != nil {
			return nil, err
		}
		program, err := gobuild.Prepare(ctx, engine, gobuild.Main(string(text)))
		if err != nil {
			return nil, err
		}
		x, err := buildWithin(ctx, program, options{target: targetFor(name), effort: 1}, defaultBudget, func(int, int) {})
		return x.File, err
	}
}

// These passes are not the linker's.
const (
	vectorising = "kernels"
	pruning     = "prune"
	compressing = "compress"
	allPasses   = "all"
	linking     = "linker" // stands for all of the linker's
)

func passes() []link.Pass {
	return slices.Concat(
		[]link.Pass{
			{Name: vectorising, Does: "spends bytes on SSE for the inner loops, if the budget has room"},
			{Name: pruning, Does: "cuts the source down to what this program uses"},
		},
		link.Passes(),
		[]link.Pass{{Name: compressing, Does: "packs the program behind a decoder"}})
}

func namesOf(passes []link.Pass) (names []string) {
	for _, pass := range passes {
		names = append(names, pass.Name)
	}
	return names
}

func describePasses() string {
	var lines []string
	for _, pass := range passes() {
		lines = append(lines, fmt.Sprintf("  %-10s %s", pass.Name, pass.Does))
	}
	return strings.Join(lines, "\n")
}

// options are the choices that decide a packed file's bytes.
type options struct {
	target                 *target.Target
	wishes                 target.Wishes
	gpu                    bool // an effect is drawn with OpenGL
	fullscreen             bool
	smallMath, noCollector bool
	effort, floatBits      int
	without                []string
}

func (o options) runs(pass string) bool {
	return !slices.Contains(o.without, pass) && !slices.Contains(o.without, allPasses)
}

// An executable is a packed program, and how it came to be.
type executable struct {
	compress.Packed
	image    *link.Image
	shaders  bool
	squeezed bool  // it fits only for having left its kernels out
	unpruned error // why the source had to be compiled as it is
}

// build prunes, links and compresses a program.
func build(ctx context.Context, p *gobuild.Program, o options, progress func(done, total int)) (best executable, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("the packer failed on this program, which is a fault in mote: %v\n  instead: try --without all, or --plain", fault)
		}
	}()
	o.wishes.Dropper = o.wishes.Dropper && o.runs(compressing)
	forms, err := o.target.Forms(o.wishes)
	if err != nil {
		return best, err
	}
	var tags []string
	if o.fullscreen {
		tags = append(tags, "motefullscreen")
	}
	if o.wishes.Bare {
		tags = append(tags, "motebare")
	}
	if o.smallMath {
		tags = append(tags, load.SmallMath)
	}
	if o.gpu {
		tags = append(tags, gosource.OpenGLTag)
	}
	if !o.runs(vectorising) {
		tags = append(tags, "purego")
	}
	src, err := load.Source(ctx, p, o.target, tags...)
	if err != nil {
		return best, err
	}
	src, shaders, err := glsl.Packed(ctx, src)
	if err != nil {
		return best, err
	}
	if best, err = o.smallestPruned(ctx, src, forms, progress); err == nil {
		best.image.Spans = withShaders(best.image, shaders)
		best.shaders = shaders != nil
	}
	return best, err
}

// smallestPruned falls back on the whole source where pruning fails, and says why.
func (o options) smallestPruned(ctx context.Context, src *source.Program, forms []target.Form, progress func(done, total int)) (best executable, err error) {
	if !o.runs(pruning) {
		return o.smallest(ctx, src, forms, progress)
	}
	pruned, unpruned := prune.Program(ctx, src)
	if unpruned == nil {
		best, err = o.smallest(ctx, pruned, forms, progress)
		if _, rejected := errors.AsType[load.CompileError](err); !rejected {
			return best, err
		}
		unpruned = err
	}
	best, err = o.smallest(ctx, src, forms, progress)
	best.unpruned = unpruned
	return best, err
}

// smallest links and compresses a program in each form, and returns the smallest.
func (o options) smallest(ctx context.Context, src *source.Program, forms []target.Form, progress func(done, total int)) (best executable, err error) {
	for i, form := range forms {
		stage := func(n int) func(float64) {
			const steps = 100
			return func(share float64) { progress((2*i+n)*steps+int(share*steps), 2*len(forms)*steps) }
		}
		image, err := link.Link(ctx, src, o.forLinker(form, stage(0)))
		if err != nil {
			return best, err
		}
		var packed compress.Packed
		if !o.runs(compressing) {
			packed = form.Store(image.Bytes)
		} else if packed, err = form.Pack(ctx, image.Bytes, o.effort, stage(1)); err != nil {
			return best, err
		}
		if i == 0 || len(packed.File) < len(best.File) {
			best.Packed, best.image = packed, image
		}
	}
	if o.target.Missing != nil {
		best.image.Warnings = append(best.image.Warnings, o.target.Missing(best.image.Imports)...)
	}
	return best, nil
}

func (o options) forLinker(form target.Form, progress func(float64)) link.Options {
	size := form.Packer.Estimate
	if !o.runs(compressing) {
		size = func(image []byte) float64 { return float64(len(image)) }
	}
	without := slices.DeleteFunc(slices.Clone(o.without), func(pass string) bool { return pass == vectorising || pass == pruning || pass == compressing })
	return link.Options{
		Target: o.target, Form: form, Without: without, NoCollector: o.noCollector, FloatBits: o.floatBits,
		Effort: o.effort, Size: size, Progress: progress,
	}
}
