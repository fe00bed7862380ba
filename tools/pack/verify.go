package pack

import (
	"context"
	"errors"
	"fmt"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/pack/internal/verify"
)

// verify runs a packed file beside the ordinary build, as --verify asks.
func (r *request) verify(ctx context.Context, env *cli.Env, source *scene.Source, x executable) error {
	if x.shaders || r.gpu {
		env.Warnf("warning: it is not verified: no two graphics drivers draw quite the same pixels")
		return nil
	}
	if why := x.image.Unrepeatable; why != "" {
		progress, finish := env.Progress("running")
		steps, err := verify.Run(ctx, r.target.Probe, x.File, progress)
		if finish(); err != nil {
			return fmt.Errorf("%s: %w\nno executable was written", source.Name, err)
		}
		env.Warnf("warning: it ran for %d steps, but cannot be compared with the ordinary build: %s", steps, why)
		return nil
	}
	program, err := prepare(ctx, env, source, false)
	if err != nil {
		return err
	}
	progress, finish := env.Progress("verifying")
	steps, err := verify.Compare(ctx, r.target.Probe, x.File, program, progress)
	if finish(); err != nil {
		return fmt.Errorf("%s: %w\nno executable was written%s", source.Name, err, r.likelyCause(err))
	}
	_, err = fmt.Fprintf(env.Stdout, "verified: %d steps are the same as the ordinary build's\n", steps)
	return err
}

// likelyCause names the flags that let a packed file differ.
func (r *request) likelyCause(err error) (advice string) {
	if _, differs := errors.AsType[*verify.Difference](err); !differs {
		return ""
	}
	for _, flag := range []string{"float-bits", "small-math"} {
		if r.flags.Changed(flag) {
			advice += fmt.Sprintf("; a likely cause is --%s, which changes results", flag)
		}
	}
	return advice
}
