package pack

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/pack/internal/target"
	"github.com/mote4k/mote/tools/pack/internal/target/linux"
	"github.com/mote4k/mote/tools/pack/internal/target/windows"
)

// The first is the default.
var targets = []*target.Target{linux.Target, windows.Target}

func targetNames() (names []string) {
	for _, t := range targets {
		names = append(names, t.Name)
	}
	return names
}

// targetFor returns the target that a file's name implies.
func targetFor(path string) *target.Target {
	return targets[max(slices.IndexFunc(targets, func(t *target.Target) bool { return strings.EqualFold(filepath.Ext(path), t.Extension) }), 0)]
}

// chooseTarget goes by --os or the output's name, and refuses flags that the target cannot honour.
func (r *request) chooseTarget() error {
	if r.target = targetFor(r.out); r.flags.Changed("os") {
		i := slices.Index(targetNames(), strings.ToLower(r.system))
		if i < 0 {
			return cli.Usagef("--os must be %s", strings.Join(targetNames(), " or "))
		}
		r.target = targets[i]
	}
	if _, err := r.target.Forms(r.wishes); err != nil {
		return cli.Usagef("%v", err)
	}
	return nil
}

// prepareForTarget is like prepare, but lends the tool's engine to a project whose own
// is older than the target.
func (r *request) prepareForTarget(ctx context.Context, env *cli.Env, source *scene.Source) (*gobuild.Program, error) {
	program, err := prepare(ctx, env, source, r.gpu)
	if err != nil || source.Folder == "" || hasHost(ctx, program, r.target) {
		return program, err
	}
	env.Warnf("warning: the project's copy of the engine has no host for %s, so mote's own engine is used", r.target.Name)
	return source.Prepare(ctx, env, gobuild.Borrowing(source.Folder))
}

// hasHost reports whether a program's draw/screen knows the target's build tags.
func hasHost(ctx context.Context, program *gobuild.Program, t *target.Target) bool {
	for _, tag := range t.Tags {
		dir, _, _ := program.Go(ctx, "list", "-e", "-f={{.Dir}}", gobuild.Module+"/draw/screen")
		entries, _ := os.ReadDir(string(bytes.TrimSpace(dir)))
		if len(entries) > 0 && !slices.ContainsFunc(entries, func(e os.DirEntry) bool {
			text, _ := os.ReadFile(filepath.Join(string(bytes.TrimSpace(dir)), e.Name()))
			return bytes.HasPrefix(text, []byte("//go:build "+tag))
		}) {
			return false
		}
	}
	return true
}
