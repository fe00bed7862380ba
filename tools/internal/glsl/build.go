package glsl

import (
	"cmp"
	"context"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/source"
)

// Uses reports whether a program imports package gpu.
func Uses(ctx context.Context, p *gobuild.Program) bool {
	// A program that cannot be listed is left for the compiler to explain.
	imports, _, _ := forReading(p).Go(ctx, "list", "-e", "-deps", p.Package)
	return slices.Contains(strings.Fields(string(imports)), Library)
}

// forReading returns p as it is for packing. It then has no cgo, few standard
// packages to read, and not its old translation.
func forReading(p *gobuild.Program) *gobuild.Program {
	build := *p
	build.Env = slices.Concat(p.Env, []string{"CGO_ENABLED=0", "GOOS=linux", "GOARCH=amd64", "GOFLAGS=-buildvcs=false -tags=motepack"})
	return &build
}

// Of returns the shaders of a program or a package, or nil if it draws no layers.
func Of(ctx context.Context, p *gobuild.Program) (*Shaders, error) {
	build := forReading(p)
	src, err := source.Load(ctx, build)
	if err != nil {
		// The compiler's own words are those that the user knows.
		_, _, complaint := build.Go(ctx, "build", "-o", os.DevNull, p.Package)
		return nil, cmp.Or(complaint, err)
	}
	return Translate(src)
}

// Refresh has an ordinary build of p take its shaders from its Go as that is now,
// and reports whether it has any. It writes nothing in the user's folder.
func Refresh(ctx context.Context, p *gobuild.Program) (has bool, err error) {
	if !Uses(ctx, p) {
		return false, nil
	}
	s, err := Of(ctx, p)
	if s != nil {
		p.Overlay[s.Path()] = s.forThisBuild()
	}
	return s != nil, err
}

// Packed returns a program as the packer must compile it, and its shaders if it has any.
func Packed(ctx context.Context, src *source.Program) (*source.Program, *Shaders, error) {
	s, err := Translate(src)
	if s == nil {
		return src, nil, err
	}
	build := *src.Build
	build.Overlay = maps.Clone(build.Overlay)
	maps.Copy(build.Overlay, s.forPacking())
	src, err = source.Load(ctx, &build)
	return src, s, err
}
