package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

var greet = Command{
	Name: "greet", Args: "NAME", Summary: "Greets.", Example: "mote greet you", MinArgs: 1, MaxArgs: 1,
	Setup: func(flags *pflag.FlagSet) Action {
		times := flags.Int("times", 1, "how often")
		return func(env *Env, args []string) error {
			fmt.Fprint(env.Stdout, strings.Repeat(args[0], *times))
			return map[string]error{"bad": errors.New("bad \x1b[2J name"), "stop": context.Canceled}[args[0]]
		}
	},
}

func TestDispatch(t *testing.T) {
	for _, c := range []struct {
		line           string
		status         int
		stdout, stderr string
	}{
		{"greet hi --times 2", 0, "hihi", ""},
		{"greet --times=2 hi", 0, "hihi", ""},
		{"greet --help", 0, "mote greet you", ""},
		{"help greet", 0, "--times", ""},
		{"--help", 0, "Greets.", ""},
		{"greet bad", 1, "bad", `mote: bad \x1b[2J name`},
		{"greet stop", 130, "stop", "interrupted"},
		{"", 2, "", "Greets."},
		{"gret", 2, "", `did you mean "greet"`},
		{"greet hi --tims 2", 2, "", `did you mean "--times"`},
		{"greet hi --times x", 2, "", "usage: mote greet NAME"},
		{"greet", 2, "", "needs an argument"},
		{"greet a b", 2, "", "too many"},
	} {
		var stdout, stderr strings.Builder
		status := Dispatch([]Command{greet}, strings.Fields(c.line), &Env{Stdout: &stdout, Stderr: &stderr})
		holds := func(got *strings.Builder, want string) bool {
			return strings.Contains(got.String(), want) && (want != "" || got.Len() == 0)
		}
		if status != c.status || !holds(&stdout, c.stdout) || !holds(&stderr, c.stderr) {
			t.Errorf("mote %s: status %d, stdout %q, stderr %q", c.line, status, &stdout, &stderr)
		}
	}
}
