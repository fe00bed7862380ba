package cli

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/mote4k/mote/psys/format/spell"
)

// Dispatch runs the command that args[0] names, and returns the exit status.
func Dispatch(commands []Command, args []string, env *Env) int {
	if len(args) == 0 {
		overview(env.Stderr, commands)
		return statusUsage
	}
	name, args := args[0], args[1:]
	switch name {
	case "--version":
		name = "version"
	case "help", "--help", "-h":
		if len(args) == 0 {
			overview(env.Stdout, commands)
			return statusDone
		}
		name, args = args[0], []string{"--help"}
	}
	var names []string
	for _, c := range commands {
		if c.Name == name {
			return c.Run(env, args)
		}
		names = append(names, c.Name)
	}
	env.Warnf("no command is called %q%s; mote --help lists them", name, spell.Hint(name, names))
	return statusUsage
}

func overview(w io.Writer, commands []Command) {
	fmt.Fprint(w, "mote is a tiny particle engine for demos.\n\n")
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	for _, c := range commands {
		fmt.Fprintf(table, "  %s\t%s\n", c.usage(), c.Summary)
	}
	table.Flush()
	fmt.Fprint(w, `
X is a built-in, an effect file, - for standard input, or a folder with a Go program.
Each command has --help. To begin: mote play
`)
}
