// Package convert is the command "mote convert".
package convert

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/gosource"
	"github.com/mote4k/mote/tools/internal/safefile"
	"github.com/mote4k/mote/tools/internal/scene"
)

// Command writes an effect in another format.
var Command = cli.Command{
	Name:    "convert",
	Args:    "X -o OUT",
	Summary: "Writes an effect in another format.",
	Details: "OUT's extension picks the format: .toml, .plist, .pex or .go. TOML holds any effect, and plays the same.\n" +
		"Go is a whole program that plays it, to build an intro on.\n" +
		"For the other formats, each thing that was lost is named on standard error.",
	Example: "mote convert fire.plist -o fire.toml\nmote convert sparks --to-format gd -o -",
	MinArgs: 1, MaxArgs: 1,
	Setup: func(set *pflag.FlagSet) cli.Action {
		out := set.StringP("output", "o", "", "the file `OUT` to write, or - for standard output")
		to := set.String("to-format", "", "write the format `NAME`: "+strings.Join(targets(), ", "))
		flags := scene.AddFlags(set)
		return func(env *cli.Env, args []string) error {
			target, err := chooseTarget(*out, strings.ToLower(*to))
			if err != nil {
				return err
			}
			return run(env, flags, args[0], *out, target)
		}
	},
}

// goSource is the target that is a program, and not a file that mote reads.
const goSource = "go"

func targets() []string { return append(format.WritableNames(), goSource) }

// chooseTarget returns the name of the format to write.
func chooseTarget(out, named string) (string, error) {
	all := strings.Join(targets(), ", ")
	switch byExtension := format.ForExtension(out); {
	case out == "":
		return "", cli.Usagef("convert needs -o OUT")
	case named == "plist":
		return format.ForExtension(".plist"), nil
	case slices.Contains(targets(), named):
		return named, nil
	case named != "":
		return "", cli.Usagef("cannot write %q%s; --to-format takes %s", named, spell.Hint(named, targets()), all)
	case byExtension != "":
		return byExtension, nil
	case strings.EqualFold(filepath.Ext(out), ".go"):
		return goSource, nil
	case out == "-":
		return "toml", nil
	}
	return "", cli.Usagef("the extension of %s names no format; add --to-format with one of %s", out, all)
}

func run(env *cli.Env, flags *scene.Flags, arg, out, target string) error {
	source, err := flags.Load(env, arg)
	if err != nil {
		return err
	}
	file := source.File
	switch {
	case file == nil:
		return fmt.Errorf("%s: is a program, and only an effect can be converted", arg)
	case len(file.Effects) > 1 && flags.Effect == "":
		env.Warnf("warning: %s holds %d effects; converting %s (--effect picks another)", file.Name, len(file.Effects), source.Name)
	}
	data, lost, err := encode(source, target, out)
	if err != nil {
		return err
	}
	for _, line := range lost {
		env.Warnf("lost: %s", line)
	}
	if out == "-" {
		_, err = env.Stdout.Write(data)
		return err
	}
	ctx, stop := cli.Interruptible() // so that a signal leaves no temporary file
	defer stop()
	inputs, err := source.Inputs(ctx, env)
	if err != nil {
		return err
	}
	// A file may be tidied in place, if all of it comes back.
	if safefile.Same(source.Path, out) {
		if file.Format != target || !file.Rewritable() || len(lost) > 0 {
			return fmt.Errorf("%s: writing over the input would lose part of it; choose another name", out)
		}
	} else if err := inputs.Check(out); err != nil {
		return err
	}
	return safefile.WriteFile(out, data, 0o666)
}

func encode(source *scene.Source, target, out string) (data []byte, lost []string, err error) {
	if target == goSource {
		data, err = gosource.Of(source)
		return data, nil, err
	}
	return format.Encode(source.Bare().Effect, target, out, source.File)
}
