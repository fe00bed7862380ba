// Package gobuild builds programs that import mote, wherever mote is installed.
//
// The module is not published, so the go command cannot fetch it. Instead the
// tool carries the engine's source, lays it out in the user's cache folder,
// and points each build there. Nothing is written to a user's own folder.
package gobuild

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"go/version"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// Module is the import path of the engine.
const Module = "github.com/mote4k/mote"

// oldestGo is the first release that compiles the engine.
const oldestGo = "go1.26"

// settings override the user's own, which would change or break a build. None
// is empty, since Go's env file would then decide. A later GOAMD64 would fuse
// multiplications with additions, and so change the picture.
var settings = []string{"GO111MODULE=on", "GOEXPERIMENT=,", "GOFIPS140=off", "GOAMD64=v1", "GOOS=" + runtime.GOOS, "GOARCH=" + runtime.GOARCH}

// A Program is a main package that is ready for the go command.
type Program struct {
	Dir       string            // where the go command runs
	Package   string            // the main package, as a path from Dir
	Env       []string          // added to the go command's environment
	Overlay   map[string][]byte // by absolute path, files that replace or add to those on disk
	GoVersion string            // of the go command, such as "go1.26.8"
}

// Prepare makes source ready to build against engine, which holds the
// module's go.mod, go.sum, psys, draw and demos.
func Prepare(ctx context.Context, engine fs.FS, source Source) (*Program, error) {
	p := &Program{Overlay: map[string][]byte{}}
	if err := source.place(p, engine); err != nil {
		return nil, err
	}
	if _, err := exec.LookPath("go"); err != nil {
		return nil, fmt.Errorf("building a program needs Go, and no go command is on PATH: install %s from https://go.dev/dl", oldestGo)
	}
	out, _, err := p.Go(ctx, "env", "GOVERSION")
	if err != nil {
		return nil, err
	}
	p.GoVersion = strings.TrimSpace(string(out))
	if version.IsValid(p.GoVersion) && version.Compare(p.GoVersion, oldestGo) < 0 {
		return nil, fmt.Errorf("the go command is %s, and mote needs %s or later: see https://go.dev/dl", p.GoVersion, oldestGo)
	}
	return p, nil
}

// Build writes the ordinary stripped executable, for this machine, to the
// file out. Flags go to go build. A compile error is the compiler's own text.
func (p *Program) Build(ctx context.Context, out string, flags ...string) error {
	out, err := filepath.Abs(out)
	if err != nil {
		return err
	}
	name, _, err := p.Go(ctx, "list", "-e", "-f={{.Name}}", p.Package)
	if err != nil {
		return err
	}
	if name := string(bytes.TrimSpace(name)); name != "main" && name != "" {
		return NotMain(filepath.Join(p.Dir, p.Package), name)
	}
	args := append([]string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w", "-o", out}, flags...)
	_, _, err = p.Go(ctx, "build", append(args, p.Package)...)
	return err
}

// NotMain returns the error for a folder that holds a library.
func NotMain(dir, name string) error {
	return fmt.Errorf("%s holds package %s, not a program: a program is package main, with a func main", dir, name)
}

// Go runs one verb of the go command, with the program's folder, environment
// and overlay. If it fails, the error is what it printed.
func (p *Program) Go(ctx context.Context, verb string, args ...string) (stdout, stderr []byte, err error) {
	if len(p.Overlay) > 0 && verb != "env" && verb != "tool" {
		dir, err := os.MkdirTemp("", "mote-overlay-")
		if err != nil {
			return nil, nil, err
		}
		defer os.RemoveAll(dir)
		index, err := p.writeOverlay(dir)
		if err != nil {
			return nil, nil, err
		}
		args = append([]string{"-overlay=" + index}, args...)
	}
	var out, errOut bytes.Buffer
	cmd := exec.CommandContext(ctx, "go", append([]string{verb}, args...)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = p.Dir, &out, &errOut
	cmd.Env = slices.Concat(cmd.Environ(), settings, p.Env)
	switch err = cmd.Run(); {
	case ctx.Err() != nil:
		err = ctx.Err()
	case err != nil && errOut.Len() > 0:
		err = errors.New(strings.TrimSpace(errOut.String()))
	}
	return out.Bytes(), errOut.Bytes(), err
}

// writeOverlay saves the overlay in dir, and returns the name of its index.
func (p *Program) writeOverlay(dir string) (string, error) {
	replace := map[string]string{}
	for path, text := range p.Overlay {
		file := filepath.Join(dir, strconv.Itoa(len(replace))+filepath.Ext(path))
		replace[path] = file
		if filepath.Ext(path) == ".go" {
			// Have the compiler's messages name the file that the user knows.
			text = append([]byte("//line "+path+":1:1\n"), bytes.TrimPrefix(text, []byte("\ufeff"))...)
		}
		if err := os.WriteFile(file, text, 0o600); err != nil {
			return "", err
		}
	}
	text, err := json.Marshal(struct{ Replace map[string]string }{replace})
	if err != nil {
		return "", err
	}
	index := filepath.Join(dir, "overlay.json")
	return index, os.WriteFile(index, text, 0o600)
}
