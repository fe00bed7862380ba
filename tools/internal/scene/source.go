// Package scene turns a command's argument and flags into something to play:
// a built-in demo or effect, an effect file, standard input, or an effect typed
// as the argument itself.
package scene

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/stage"
)

// A Source is what an argument named. Just one of Demo, Folder and Effect is set.
type Source struct {
	Name string // of the demo, the folder or the effect
	Seed uint32

	Demo   *demos.Demo
	Folder string // holds a Go program

	Effect  *fx.Effect    // as it was loaded
	File    *format.File  // that holds it
	Path    string        // of that file, if it is one on disk
	Options stage.Options // from the flags
}

// BuiltIns returns the name of each built-in: the demos, then the effects.
func BuiltIns() (names []string) {
	for _, demo := range demos.All {
		names = append(names, demo.Name)
	}
	return append(names, effects.Names()...)
}

// Load finds and reads what arg names, and prints the file's warnings. The
// name of a built-in wins over a file's.
func (f *Flags) Load(env *cli.Env, arg string) (*Source, error) {
	source, err := f.Open(env, arg)
	if err != nil {
		return nil, err
	}
	if source.File == nil {
		for _, name := range effectFlags {
			if f.set.Changed(name) {
				return nil, cli.Usagef("--%s is for effects, and %s is a program", name, source.Name)
			}
		}
		return source, nil
	}
	warn(env, source.File)
	_, unused, _ := f.inputs(source.Effect) // Open has seen any error
	for _, name := range unused {
		env.Warnf("--set %s does nothing, as %s has no such input", name, source.Name)
	}
	return source, nil
}

// Open is like Load, but keeps a file's warnings to itself, and lets a demo
// ignore flags.
func (f *Flags) Open(env *cli.Env, arg string) (*Source, error) {
	info, statErr := os.Stat(arg)
	isFolder := statErr == nil && info.IsDir()
	if isFolder && slices.Contains(BuiltIns(), arg) {
		env.Warnf("%s means the built-in; write ./%[1]s for the folder", arg)
	}
	if i := slices.IndexFunc(demos.All, func(d demos.Demo) bool { return d.Name == arg }); i >= 0 {
		return &Source{Name: arg, Seed: f.Options.Seed, Demo: &demos.All[i]}, nil
	}
	var file *format.File
	var path string
	var err error
	switch data, isBuiltIn := effects.Source(arg); {
	case isBuiltIn:
		file, err = format.Read(arg+".toml", data, f.Format)
	case arg == "-":
		file, err = format.ReadFrom("stdin", env.Stdin, f.Format)
	case isFolder:
		absolute, err := filepath.Abs(arg)
		return &Source{Name: filepath.Base(absolute), Seed: f.Options.Seed, Folder: arg}, err
	default:
		if file, err = format.Open(arg, f.Format); errors.Is(err, fs.ErrNotExist) {
			return nil, missing(arg)
		} else if statErr == nil && info.Mode().IsRegular() {
			path = arg
		}
	}
	if err != nil {
		return nil, err
	}
	effect, err := choose(file, f.Effect)
	if err != nil {
		return nil, err
	}
	return f.Pick(&Source{File: file, Path: path}, effect)
}

// Pick returns the source of another effect in the same file.
func (f *Flags) Pick(from *Source, effect *fx.Effect) (*Source, error) {
	source := &Source{Name: effect.Name, Seed: f.Options.Seed, Effect: effect, File: from.File, Path: from.Path, Options: f.Options}
	var err error
	if source.Options.Inputs, _, err = f.inputs(effect); err != nil {
		return nil, cli.Usagef("%v", err)
	}
	return source, nil
}

// choose returns the named effect, or else the first that has particles.
func choose(file *format.File, name string) (*fx.Effect, error) {
	if i := slices.IndexFunc(file.Effects, func(e *fx.Effect) bool { return len(e.Emitters) > 0 }); name == "" && i >= 0 {
		return file.Effects[i], nil
	}
	return file.Effect(name)
}

// missing returns the error for an argument that names nothing.
func missing(arg string) error {
	dir, name := filepath.Split(arg)
	var choices []string
	what := "file"
	if dir == "" {
		choices, what = BuiltIns(), "file or built-in"
	}
	entries, _ := os.ReadDir(filepath.Clean(dir)) // what cannot be listed gives no hint
	for _, entry := range entries {
		choices = append(choices, entry.Name())
	}
	if near, ok := spell.Nearest(name, choices); ok && near != name {
		return fmt.Errorf("%s: no such %s (did you mean %q?)", arg, what, dir+near)
	} else if dir == "" {
		return fmt.Errorf("%s: no such %s (\"mote list\" names the built-ins)", arg, what)
	}
	return fmt.Errorf("%s: no such %s", arg, what)
}

func warn(env *cli.Env, file *format.File) {
	const mostWarnings = 5
	count := 0
	for _, note := range file.Notes {
		if !note.Warning {
			continue
		}
		if count++; count <= mostWarnings {
			env.Warnf("warning: %v", &note.Problem)
		}
	}
	if count > mostWarnings {
		env.Warnf("and %d more warnings, which \"mote check\" lists", count-mostWarnings)
	}
}

// Bare returns the effect's player with no staging; see [stage.Bare].
func (s *Source) Bare() *player.Player { return stage.Bare(s.Effect, s.Options) }
