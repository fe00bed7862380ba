// Package tools is the mote command. Each subcommand has a package below it.
package tools

import (
	"io/fs"
	"os"

	"github.com/mote4k/mote/tools/check"
	"github.com/mote4k/mote/tools/convert"
	"github.com/mote4k/mote/tools/edit"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/list"
	"github.com/mote4k/mote/tools/new"
	"github.com/mote4k/mote/tools/pack"
	"github.com/mote4k/mote/tools/play"
	"github.com/mote4k/mote/tools/release"
	"github.com/mote4k/mote/tools/render"
	"github.com/mote4k/mote/tools/shaders"
	"github.com/mote4k/mote/tools/trace"
	"github.com/mote4k/mote/tools/version"
	"github.com/mote4k/mote/tools/web"
)

// commands are listed in the order that help shows them.
var commands = []cli.Command{
	list.Command,
	play.Command,
	render.Command,
	pack.Command,
	trace.Command,
	check.Command,
	convert.Command,
	edit.Command,
	new.Command,
	release.Command,
	shaders.Command,
	web.Command,
	version.Command,
}

// Main runs the subcommand that args name, and returns the exit status.
// engine holds the source of psys, draw and demos.
func Main(args []string, engine fs.FS) int {
	return cli.Dispatch(commands, args, &cli.Env{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Engine: engine})
}
