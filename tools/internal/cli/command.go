// Package cli is what mote's subcommands share: flags, help, streams and the
// meaning of the exit status.
package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/psys/format/spell"
)

// Exit statuses.
const (
	statusDone        = 0
	statusFailed      = 1
	statusUsage       = 2
	statusInterrupted = 130
)

// An Env is what a command may touch besides files. Results go to Stdout;
// progress and warnings go to Stderr.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Engine         fs.FS // go.mod, go.sum, LICENSE, psys, draw and demos
}

// Warnf prints a line on standard error.
func (e *Env) Warnf(format string, args ...any) {
	fmt.Fprintln(e.Stderr, "mote:", Printable(fmt.Sprintf(format, args...)))
}

// An Action does a command's work. args are the arguments that are not flags.
type Action func(env *Env, args []string) error

// A Command is one subcommand of mote.
type Command struct {
	Name    string
	Args    string // as in the usage line: "X -o OUT"
	Summary string // one line, for the list of commands
	Details string // an optional paragraph for --help
	Example string // one command a line

	MinArgs, MaxArgs int // MaxArgs is -1 for any number

	// Setup defines the flags, and returns the action that reads them.
	Setup func(flags *pflag.FlagSet) Action
}

type usageError struct{ error }

// Usagef returns an error for a wrong command line, which exits with status 2.
func Usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// ErrReported makes a command exit with status 1 when it has already said why.
var ErrReported = errors.New("failed")

// Run runs the command with its own arguments, and returns the exit status.
func (c Command) Run(env *Env, args []string) int {
	err := c.Do(env, args...)
	var usage usageError
	switch {
	case err == nil:
		return statusDone
	case errors.Is(err, ErrReported):
		return statusFailed
	case errors.As(err, &usage):
		env.Warnf("%v\nusage: %s (--help says more)", err, c.usage())
		return statusUsage
	case interrupted(err):
		env.Warnf("interrupted")
		return statusInterrupted
	}
	env.Warnf("%v", err)
	return statusFailed
}

// Do is like Run, for a command that is part of another's work.
func (c Command) Do(env *Env, args ...string) error {
	flags, action := c.Flags()
	var unknown *pflag.NotExistError
	switch err := flags.Parse(args); {
	case errors.Is(err, pflag.ErrHelp):
		return c.help(env.Stdout, flags)
	case errors.As(err, &unknown):
		var names []string
		flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		return Usagef("%v%s", err, spell.Hint("--"+unknown.GetSpecifiedName(), names))
	case err != nil:
		return usageError{err}
	case flags.NArg() < c.MinArgs:
		return Usagef("%s needs an argument", c.Name)
	case c.MaxArgs >= 0 && flags.NArg() > c.MaxArgs:
		return Usagef("%q is one argument too many", flags.Arg(c.MaxArgs))
	}
	return action(env, flags.Args())
}

// Flags returns a fresh set of the command's flags, and the action bound to it.
func (c Command) Flags() (*pflag.FlagSet, Action) {
	flags := pflag.NewFlagSet(c.Name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SortFlags = false
	return flags, c.Setup(flags)
}

func (c Command) usage() string { return strings.TrimSpace("mote " + c.Name + " " + c.Args) }

func (c Command) help(w io.Writer, flags *pflag.FlagSet) error {
	text := fmt.Sprintf("usage: %s\n\n%s\n", c.usage(), c.Summary)
	if c.Details != "" {
		text += "\n" + c.Details + "\n"
	}
	if flags.HasAvailableFlags() {
		text += "\nflags:\n" + strings.ReplaceAll(flags.FlagUsagesWrapped(100), "[=true|false]", "             ")
	}
	_, err := fmt.Fprintf(w, "%s\nexample:\n  %s\n", text, strings.ReplaceAll(c.Example, "\n", "\n  "))
	return err
}
