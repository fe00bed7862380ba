// Package scene turns a command's argument and flags into something to play:
// a built-in demo or effect, an effect file, standard input, or an effect typed
// as the argument itself.
package scene

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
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
	Options stage.Options // from the flags; of a program's, only the palette counts

	paletteFile string
}

// Demos are all the built-in programs.
var Demos = slices.Clip(demos.All)

// BuiltIns returns the name of each built-in: the demos, then the effects.
func BuiltIns() []string { return withEffects(Demos) }

// Gallery returns those of the built-ins that need no GPU.
func Gallery() []string { return withEffects(demos.All) }

func withEffects(list []demos.Demo) (names []string) {
	for _, demo := range list {
		names = append(names, demo.Name)
	}
	return append(names, effects.Names()...)
}

// Load finds and reads what arg names, and prints the file's warnings. The
// name of a built-in wins over a file's.
func (f *Flags) Load(env *cli.Env, arg string) (*Source, error) {
	if info, err := os.Stat(arg); err == nil && info.IsDir() && slices.Contains(BuiltIns(), arg) {
		env.Warnf("%s means the built-in; write ./%[1]s for the folder", arg)
	}
	source, err := f.Open(env, arg)
	if err == nil {
		source.paletteFile, err = f.paletteFile, source.checkDither()
	}
	switch {
	case err != nil:
		return nil, err
	case source.File == nil:
		return source, f.Refuse(source.Name+", which is a program and not an effect", EffectFlags...)
	}
	warnings := Warnings(source.File)
	for i, warning := range warnings {
		if i == mostWarnings {
			env.Warnf("and %d more warnings, which \"mote check\" lists", len(warnings)-i)
			break
		}
		env.Warnf("%s", warning)
	}
	_, unused, _ := f.inputs(source.Effect) // Open has seen any error
	for _, name := range unused {
		env.Warnf("--set %s does nothing, as %s has no such input", name, source.Name)
	}
	for _, reason := range uselessOptions(f.Options, source.Effect) {
		env.Warnf("%s", reason)
	}
	return source, nil
}

// mostWarnings keeps a large script's missing images from filling the terminal.
const mostWarnings = 5

// Open is like Load, but prints nothing, and lets a demo ignore flags.
func (f *Flags) Open(env *cli.Env, arg string) (*Source, error) {
	if slices.Contains(BuiltIns(), arg) {
		return f.BuiltIn(arg)
	}
	if arg == "-" {
		file, err := f.overrideStart(format.ReadFrom("stdin", env.Stdin, f.Format))
		return f.choose(&Source{File: file}, err)
	}
	if info, err := os.Stat(arg); err == nil && !info.IsDir() && filepath.Ext(arg) == ".go" && f.Format == "" {
		arg = filepath.Dir(arg) // a program is all of its folder
	}
	var path string
	if info, err := os.Stat(arg); err == nil && info.IsDir() {
		absolute, err := filepath.Abs(arg)
		err = cmp.Or(err, f.loadPalette())
		return &Source{Name: filepath.Base(absolute), Seed: f.Options.Seed, Folder: arg, Options: f.Options}, err
	} else if err == nil && info.Mode().IsRegular() {
		path = arg
	}
	file, err := f.Reread(arg)
	if errors.Is(err, fs.ErrNotExist) {
		err = missing(arg)
	}
	return f.choose(&Source{File: file, Path: path}, err)
}

// OpenFS is like Open, for an effect file among files that are on no disk.
func (f *Flags) OpenFS(files fs.FS, path string) (*Source, error) {
	file, err := f.overrideStart(format.OpenFS(files, path, f.Format))
	return f.choose(&Source{File: file}, err)
}

// BuiltIn returns the source of one of [BuiltIns].
func (f *Flags) BuiltIn(name string) (*Source, error) {
	if err := f.loadPalette(); err != nil {
		return nil, err
	}
	if data, isEffect := effects.Source(name); isEffect {
		file, err := format.Read(name+".toml", data, f.Format)
		return f.choose(&Source{File: file}, err)
	}
	if i := slices.IndexFunc(Demos, func(d demos.Demo) bool { return d.Name == name }); i >= 0 {
		return &Source{Name: name, Seed: f.Options.Seed, Demo: &Demos[i], Options: f.Options}, nil
	}
	return nil, missing(name)
}

// Reread reads a file as the flags say.
func (f *Flags) Reread(path string) (*format.File, error) {
	return f.overrideStart(format.Open(path, f.Format))
}

// overrideStart overrules a reader's guess at how a file's effects are set off, where
// the flags say.
func (f *Flags) overrideStart(file *format.File, err error) (*format.File, error) {
	switch o := f.Options; {
	case err != nil:
		return nil, err
	case o.To != nil:
		return file.Started(format.StartTrail)
	case o.Dir != nil || o.Refire != nil:
		return file.Started(format.StartPoint)
	}
	return file, nil
}

// Pick returns the source of another effect in the same file.
func (f *Flags) Pick(from *Source, effect *fx.Effect) (*Source, error) {
	if err := f.loadPalette(); err != nil {
		return nil, err
	}
	source := &Source{Name: effect.Name, Seed: f.Options.Seed, Effect: effect, File: from.File, Path: from.Path, Options: f.Options}
	var err error
	if source.Options.Inputs, _, err = f.inputs(effect); err != nil {
		return nil, cli.Usagef("%v", err)
	}
	return source, nil
}

// choose picks the effect that --effect names, or else the first that has
// particles. It passes on the error of reading the file.
func (f *Flags) choose(from *Source, err error) (*Source, error) {
	if err != nil {
		return nil, err
	}
	all := from.File.Effects
	if i := slices.IndexFunc(all, func(e *fx.Effect) bool { return len(e.Emitters) > 0 }); f.Effect == "" && i >= 0 {
		return f.Pick(from, all[i])
	}
	effect, err := from.File.Effect(f.Effect)
	if err != nil {
		return nil, err
	}
	return f.Pick(from, effect)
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

// Warnings returns those of a file's notes that every user should hear of.
func Warnings(file *format.File) (warnings []string) {
	for _, note := range file.Notes {
		if note.Warning {
			warnings = append(warnings, "warning: "+note.String())
		}
	}
	return warnings
}

// Bare returns the effect's player with no staging; see [stage.Bare].
func (s *Source) Bare() *player.Player { return stage.Bare(s.Effect, s.Options) }
