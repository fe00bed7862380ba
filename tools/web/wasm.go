package web

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/web/internal/wat"
)

// tags choose the browser's host and the sprite kernel.
const tags = "-tags=moteweb"

// A target is a program that is built for the browser.
type target struct{ *gobuild.Program }

func prepare(ctx context.Context, env *cli.Env, source gobuild.Source) (target, error) {
	return forPage(gobuild.Prepare(ctx, env.Engine, source))
}

func forPage(p *gobuild.Program, err error) (target, error) {
	if err == nil {
		p.Env = append(p.Env, "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	}
	return target{p}, err
}

// goOutput returns what a verb of the go command prints.
func (t target) goOutput(ctx context.Context, verb string, args ...string) (string, error) {
	out, _, err := t.Go(ctx, verb, args...)
	return strings.TrimSpace(string(out)), err
}

// build returns the target's main package as a compressed module.
func (t target) build(ctx context.Context, flags ...string) ([]byte, error) {
	dir, err := os.MkdirTemp("", "mote-web-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	out := filepath.Join(dir, "program.wasm")
	if err := t.Build(ctx, out, flags...); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(out)
	return compress(wasm), err
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	w.Write(data) // to memory, which cannot fail
	w.Close()
	return out.Bytes()
}

var errOldEngine = errors.New("its copy of the engine is from before the browser's host")

// kernel assembles the sprite kernel of the engine that the target is built on.
func (t target) kernel(ctx context.Context) ([]byte, error) {
	dir, err := t.goOutput(ctx, "list", "-f={{.Dir}}", gobuild.Module+"/draw")
	if err != nil {
		return nil, err
	}
	path := filepath.Join(dir, "stamp_web.wat")
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, errOldEngine
	} else if err != nil {
		return nil, err
	}
	module, err := wat.Assemble(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return module, nil
}
