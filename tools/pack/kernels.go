package pack

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/pack/internal/link"
)

const (
	defaultBudget = 4096
	demoSize      = 2048 // the built-in demos that never end are 2k's
	allKernels    = 768  // the bytes that they could add, at the most
)

// room returns the size that kernels must not take the file past, or 0 for none.
func (r *request) room(source *scene.Source) int {
	if source.Demo != nil && source.Demo.Steps == 0 && !r.flags.Changed("budget") {
		return demoSize
	}
	return r.budget
}

// buildWithin is build, but gives up the kernels if that makes the file fit.
func buildWithin(ctx context.Context, p *gobuild.Program, o options, room int, progress func(done, total int)) (executable, error) {
	fast, err := build(ctx, p, o, progress)
	if over := len(fast.File) - room; err != nil || room == 0 || over <= 0 || over > allKernels || !slices.ContainsFunc(fast.image.Spans, isKernel) {
		return fast, err
	}
	o.without = append(slices.Clone(o.without), vectorising)
	small, err := build(ctx, p, o, progress)
	if small.squeezed = true; err != nil || len(small.File) <= room {
		return small, err
	}
	return fast, nil
}

func isKernel(s link.Span) bool { return filepath.Ext(s.File) == ".s" }
