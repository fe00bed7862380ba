// Package check is the command "mote check".
package check

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
)

// Command loads files, and says what is wrong with them and what it ignored.
var Command = cli.Command{
	Name:    "check",
	Args:    "FILE...",
	Summary: "Loads effect files; names errors, and all that is ignored.",
	Details: "The exit status is 1 if any file cannot be loaded or drawn. Warnings and notes leave it at 0.",
	Example: "mote check fire.txt level.gmd",
	MinArgs: 1, MaxArgs: -1,
	Setup: func(set *pflag.FlagSet) cli.Action {
		flags := scene.AddFlags(set)
		return func(env *cli.Env, args []string) error { return run(env, flags, args) }
	},
}

func run(env *cli.Env, flags *scene.Flags, args []string) (failure error) {
	for _, arg := range args {
		source, err := flags.Open(env, arg)
		if err == nil && source.File == nil {
			err = fmt.Errorf("%s: is a folder or a demo, not an effect file", arg)
		}
		if err == nil {
			err = drawable(source.File)
		}
		if err != nil {
			env.Warnf("%v", err)
			failure = cli.ErrReported
		} else if _, err := fmt.Fprint(env.Stdout, cli.Printable(Report(source.File))); err != nil {
			return err
		}
	}
	return failure
}

// drawable returns the error that drawing any of a file's effects would give.
func drawable(file *format.File) error {
	for _, e := range file.Effects {
		if err := paint.Check(e); err != nil {
			return fmt.Errorf("%s: effect %q: %w", file.Name, e.Name, err)
		}
	}
	return nil
}

// Report returns a line for each of a file's notes, and one that sums up.
func Report(file *format.File) string {
	var text strings.Builder
	warnings := 0
	for _, note := range file.Notes {
		if note.Warning {
			warnings++
			note.Field = strings.TrimSuffix("warning: "+note.Field, ": ")
		}
		fmt.Fprintln(&text, note)
	}
	fmt.Fprintf(&text, "%s: ok: %s%s%s%s\n", file.Name, file.Format,
		count(len(file.Effects), "effect"), count(warnings, "warning"), count(len(file.Notes)-warnings, "note"))
	return text.String()
}

func count(n int, noun string) string {
	switch n {
	case 0:
		return ""
	case 1:
		return ", 1 " + noun
	}
	return fmt.Sprintf(", %d %ss", n, noun)
}
