// Package edit is the command "mote edit".
//
// The editor is built in layers, of which only this package knows of a window:
// doc is the effect with its history and its file, preview plays it, session
// holds every action, ui is the widget kit, and panel lays the widgets out.
package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/session"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
)

// Command edits an effect in a window.
var Command = cli.Command{
	Name:    "edit",
	Args:    "[FILE]",
	Summary: "Edits an effect in a window, while it plays.",
	Details: "FILE is an effect in any format, a built-in effect, or a .toml file that is yet to be made.\n" +
		"With none, the editor offers the built-ins to start from. In the window, F1 lists the keys.",
	Example: "mote edit\nmote edit fire\nmote edit torch.toml --size 1920x1080",
	MaxArgs: 1,
	Setup: func(set *pflag.FlagSet) cli.Action {
		size := scene.Size{W: 1280, H: 720}
		set.Var(&size, "size", "open a window of `WxH`, and not one that suits the display")
		flags := scene.AddFlags(set).WithPalette()
		return func(env *cli.Env, args []string) error {
			start, err := load(env, flags, args)
			if err != nil {
				return err
			}
			return show(env, start, size, !set.Changed("size"))
		}
	},
}

// load reads what the arguments name, and returns a way to start a session on it.
func load(env *cli.Env, flags *scene.Flags, args []string) (func(session.Host) *session.Session, error) {
	source, err := open(env, flags, args)
	if err != nil {
		return nil, err
	}
	return func(host session.Host) *session.Session {
		s := session.New(host, doc.New(source.File, source.Effect, source.Path != ""), source.Options)
		if len(args) == 0 {
			s.ShowBuiltIns()
		} else if len(source.File.Effects) > 1 && flags.Effect == "" {
			s.ShowSiblings()
		}
		return s
	}, nil
}

func open(env *cli.Env, flags *scene.Flags, args []string) (*scene.Source, error) {
	fresh := func(name, path string) (*scene.Source, error) {
		file := session.Starter(name)
		return flags.Pick(&scene.Source{File: file, Path: path}, file.Effects[0])
	}
	if len(args) == 0 {
		return fresh("untitled.toml", "")
	}
	arg := args[0]
	if _, err := os.Stat(arg); errors.Is(err, fs.ErrNotExist) && filepath.Ext(arg) == ".toml" {
		if _, err := os.Stat(filepath.Dir(arg)); err != nil {
			return nil, fmt.Errorf("%s: no such folder", filepath.Dir(arg))
		}
		return fresh(arg, arg)
	}
	source, err := flags.Load(env, arg)
	if err == nil && source.Effect == nil {
		err = fmt.Errorf("%s is a program, and the editor takes effects: try \"mote edit fire\"", arg)
	}
	return source, err
}
