// Package list is the command "mote list".
package list

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
)

// Command lists the built-ins, or the effects in a file.
var Command = cli.Command{
	Name:    "list",
	Args:    "[FILE]",
	Summary: "Lists the built-ins, or the effects in a file.",
	Details: "Each line has a name, which other commands take as X or as --effect, then what it is.",
	Example: "mote list\nmote list level.gmd",
	MaxArgs: 1,
	Setup: func(set *pflag.FlagSet) cli.Action {
		// Of the flags for loading an effect, only one bears on a list.
		all := pflag.NewFlagSet("", pflag.ContinueOnError)
		flags := scene.AddFlags(all)
		set.AddFlag(all.Lookup("format"))
		return func(env *cli.Env, args []string) error { return run(env, flags, args) }
	},
}

func run(env *cli.Env, flags *scene.Flags, args []string) error {
	if len(args) == 0 {
		if flags.Format != "" {
			return cli.Usagef("--format needs a file")
		}
		args = scene.BuiltIns()
	}
	table := tabwriter.NewWriter(env.Stdout, 0, 0, 2, ' ', 0)
	row := func(name, kind, about string) {
		if about != "" {
			kind += "\t" + cell(about)
		}
		fmt.Fprintf(table, "%s\t%s\n", cell(name), kind)
	}
	for _, arg := range args {
		source, err := flags.Open(env, arg)
		switch {
		case err != nil:
			return err
		case source.Demo != nil:
			row(source.Name, "demo", source.Demo.Summary)
		case source.File == nil:
			return fmt.Errorf("%s: is a folder, not an effect file", arg)
		default:
			for _, effect := range source.File.Effects {
				row(effect.Name, kind(effect), effect.About)
			}
		}
	}
	return table.Flush()
}

func kind(e *fx.Effect) string {
	if e.Space == fx.SpaceZUp {
		return "3D effect"
	}
	return "2D effect"
}

// cell keeps a file's text on its line and in its column.
func cell(text string) string {
	return strings.NewReplacer("\n", " ", "\t", " ").Replace(cli.Printable(text))
}
