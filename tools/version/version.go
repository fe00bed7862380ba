// Package version is the command "mote version".
package version

import (
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/tools/internal/cli"
)

// Command prints which build of mote this is.
var Command = cli.Command{
	Name:    "version",
	Summary: "Prints which build this is.",
	Example: "mote version",
	Setup:   func(*pflag.FlagSet) cli.Action { return run },
}

func run(env *cli.Env, _ []string) error {
	version, window := "(devel)", "with SDL2"
	if build, ok := debug.ReadBuildInfo(); ok {
		if build.Main.Version != "" {
			version = build.Main.Version
		}
		for _, setting := range build.Settings {
			if setting.Key == "CGO_ENABLED" && setting.Value == "0" {
				window = "without SDL2, so it cannot open a window"
			}
		}
	}
	_, err := fmt.Fprintf(env.Stdout, "mote %s, %s %s/%s, %s\n", version, runtime.Version(), runtime.GOOS, runtime.GOARCH, window)
	return err
}
