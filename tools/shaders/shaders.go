// Package shaders is the command "mote shaders".
package shaders

import (
	"bytes"
	"context"
	"fmt"
	"os"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/glsl"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// Command translates a program's shaders for the go command.
var Command = cli.Command{
	Name:    "shaders",
	Args:    "[DIR]",
	Summary: "Translates a program's shaders, for go run and go build.",
	Details: "Writes " + glsl.FileName + " beside the Go that draws with package gpu. Run it after changing\n" +
		"a shader. play, render and pack do not need it, as they translate for themselves.",
	Example: "mote shaders && go run .\nmote shaders hello --print",
	MaxArgs: 1,
	Setup: func(flags *pflag.FlagSet) cli.Action {
		print := flags.Bool("print", false, "print the GLSL, and write no file")
		return func(env *cli.Env, args []string) error {
			ctx, stop := cli.Interruptible()
			defer stop()
			return run(ctx, env, append(args, ".")[0], *print)
		}
	},
}

func run(ctx context.Context, env *cli.Env, dir string, print bool) error {
	program, err := gobuild.Prepare(ctx, env.Engine, gobuild.Folder(dir))
	if err != nil {
		return err
	}
	shaders, err := glsl.Of(ctx, program)
	switch {
	case err != nil:
		return err
	case shaders == nil:
		return fmt.Errorf("%s: has no shaders, as it never calls gpu.Pixels, gpu.Particles or gpu.System", dir)
	case print:
		_, err := fmt.Fprintf(env.Stdout, "%s\n", bytes.TrimSuffix(shaders.Text, []byte{0}))
		return err
	}
	if old, err := os.ReadFile(shaders.Path()); err == nil && !glsl.IsGenerated(old) {
		return fmt.Errorf("%s: was not written by mote, and would be lost; give it another name", shaders.Path())
	}
	return safefile.WriteFile(shaders.Path(), shaders.File(), 0o666)
}
