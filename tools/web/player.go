package web

import (
	"context"
	"errors"
	"fmt"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/glsl"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/gosource"
	"github.com/mote4k/mote/tools/internal/scene"
)

// playerPage returns the page that plays one demo, effect or program.
func playerPage(ctx context.Context, env *cli.Env, source *scene.Source) (*page, error) {
	program, err := gosource.Source(source)
	if err != nil {
		return nil, err
	}
	t, err := forPage(source.Prepare(ctx, env, program))
	if err != nil {
		return nil, err
	}
	if glsl.Uses(ctx, t.Program) {
		return nil, fmt.Errorf("%s: draws with package gpu, which needs OpenGL and cannot play in a page: try \"mote render %[1]s -o out.gif\"", source.Name)
	}
	if _, err := t.kernel(ctx); errors.Is(err, errOldEngine) {
		env.Warnf("warning: %s: %v, so the page has this mote's engine, without any changes made to that copy", source.Folder, err)
		if t, err = forPage(source.Prepare(ctx, env, gobuild.Borrowing(source.Folder))); err != nil {
			return nil, err
		}
	}
	wasm, err := t.build(ctx, tags)
	return &page{kind: "player", title: source.Name, target: t, payloads: []payload{{"program", wasm}}}, err
}
