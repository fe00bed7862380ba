// Package new is the command "mote new".
package new

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
)

// Command starts a module of the user's own.
var Command = cli.Command{
	Name:    "new",
	Args:    "DIR",
	Summary: "Starts an intro of your own.",
	Details: "Writes a Go module with a working program, a Makefile, a size test and a copy of\n" +
		"the engine. If any of its files is there already, it writes nothing.",
	Example: "mote new jet\nmote new --intro hello\nmote new --gpu nebula",
	MinArgs: 1, MaxArgs: 1,
	Setup: func(flags *pflag.FlagSet) cli.Action {
		intro := flags.Bool("intro", false, "start from five scenes with music, in place of one effect")
		gpu := flags.Bool("gpu", false, "start from a million particles that OpenGL draws, by shaders in Go")
		return func(env *cli.Env, args []string) error {
			switch {
			case *intro && *gpu:
				return cli.Usagef("--intro and --gpu are two programs: choose one")
			case *intro:
				return run(env, args[0], "intro")
			case *gpu:
				return run(env, args[0], "gpu")
			}
			return run(env, args[0], "sparks")
		}
	},
}

func run(env *cli.Env, dir, program string) error {
	if dir == "" {
		return cli.Usagef("the folder's name is empty")
	}
	full, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	files, err := moduleFiles(env.Engine, plainName(filepath.Base(full)), program)
	if err != nil {
		return err
	}
	if err := create(dir, files); err != nil {
		return err
	}
	if slices.Contains(scene.BuiltIns(), dir) {
		env.Warnf("%s is also a built-in, so other commands need ./%[1]s for this folder", dir)
	}
	if _, err := exec.LookPath("mote"); err != nil {
		env.Warnf("mote is not on PATH, so tell make where it is: make pack MOTE=/path/to/mote")
	}
	_, err = fmt.Fprintf(env.Stdout, `Wrote %s. In that folder:
  go run .     plays it
  make play    plays it afresh whenever you save main.go
  make pack    writes it in at most 4096 bytes
  make release writes a zip for Linux and Windows
`, cli.Printable(filepath.Join(dir, "main.go")))
	if err == nil && program == "gpu" {
		_, err = fmt.Fprintln(env.Stdout, `After changing a shader, run "mote shaders" before go run, as "make run" does.`)
	}
	return err
}

// create writes all of the files below dir, or none of them.
func create(dir string, files map[string][]byte) (err error) {
	var made madePaths
	defer func() {
		if err != nil {
			made.remove()
		}
	}()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := made.file(path, files[name]); errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("%s exists, and new never overwrites a file: nothing was written", path)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// madePaths are the files and folders that were not there before, oldest first.
type madePaths []string

func (m *madePaths) file(path string, text []byte) error {
	if err := m.folder(filepath.Dir(path)); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	*m = append(*m, path)
	_, err = f.Write(text)
	return errors.Join(err, f.Close())
}

func (m *madePaths) folder(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil
	}
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s is not a folder", path)
	}
	if parent := filepath.Dir(path); parent != path {
		if err := m.folder(parent); err != nil {
			return err
		}
	}
	if err := os.Mkdir(path, 0o777); err != nil {
		return err
	}
	*m = append(*m, path)
	return nil
}

func (m *madePaths) remove() {
	for _, path := range slices.Backward(*m) {
		os.Remove(path) // the error that led here is the one to report
	}
}
