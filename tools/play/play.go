// Package play is the command "mote play".
//
// A viewer holds all the state, and turns events and steps into pictures. Only
// window.go and notice.go know that there is a window.
package play

import (
	"github.com/spf13/pflag"

	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
)

// Command plays a demo, an effect or a program in a window.
var Command = cli.Command{
	Name:    "play",
	Args:    "[X]",
	Summary: "Plays a demo or an effect in a window; with no X, a gallery of the built-ins.",
	Details: "X is a built-in, an effect file, - for standard input, or a folder with a Go program.\n" +
		"A file or a program starts afresh whenever it is saved. In the window, H lists the keys.\n" +
		"A program that draws with the GPU goes on from the same moment, and its arrow keys seek.",
	Example: "mote play\nmote play fire\nmote play config.txt --set speed=15",
	MaxArgs: 1,
	Setup: func(set *pflag.FlagSet) cli.Action {
		o := addFlags(set)
		return func(env *cli.Env, args []string) error { return run(env, *o, args) }
	},
}

type options struct {
	flags *scene.Flags
	from  int
	size  scene.Size
}

func addFlags(set *pflag.FlagSet) *options {
	o := &options{size: scene.Size{W: screen.DefaultWidth, H: screen.DefaultHeight}}
	set.IntVar(&o.from, "from", 0, "begin after `N` steps, of which 60 make a second")
	set.Var(&o.size, "size", "draw `WxH` pixels, which the window scales")
	o.flags = scene.AddFlags(set).WithPalette()
	return o
}

// latestStart is an hour: reaching it means running every step before it.
const latestStart = 3600 * screen.StepsPerSecond

func run(env *cli.Env, o options, args []string) error {
	if o.from < 0 || o.from > latestStart {
		return cli.Usagef("--from must be from 0 to %d steps", latestStart)
	}
	list, err := newPlaylist(env, o.flags, args)
	if err != nil {
		return err
	}
	if list.source.Folder != "" {
		return playFolder(env, o, list.source)
	}
	if demo := list.source.Demo; demo != nil && demo.Layers != nil && list.gallery == nil {
		return playOnGPU(o, demo, list.source.Seed)
	}
	v, err := newViewer(env, list, o)
	if err != nil {
		return err
	}
	defer v.close()
	return show(v)
}
