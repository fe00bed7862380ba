// Package web is the command "mote web".
//
// A page is one HTML file. Its script, style and markup are in the folder page,
// and its Go is built for GOOS=js and carried as compressed text.
package web

import (
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/safefile"
	"github.com/mote4k/mote/tools/internal/scene"
)

// Command writes a web page.
var Command = cli.Command{
	Name:    "web",
	Args:    "X -o PAGE.html",
	Summary: "Writes one self-contained web page that plays X.",
	Details: "X is a built-in, an effect file, or a folder with a Go program. With --lessons, X may be a\n" +
		"folder of your own lessons, each a folder with main.go, lesson.md and solution/main.go.\n" +
		"The class page needs npm, and its first build takes a few minutes.",
	Example: "mote web fountain -o fountain.html\nmote web --lessons -o class.html\nmote web --viewer -o viewer.html",
	MaxArgs: 1,
	Setup: func(set *pflag.FlagSet) cli.Action {
		r := &request{flags: set}
		set.StringVarP(&r.out, "output", "o", "", "the `PAGE` to write")
		set.BoolVar(&r.lessons, "lessons", false, "write the class page: the lessons, an editor and Go's compiler")
		set.BoolVar(&r.viewer, "viewer", false, "write the viewer, which plays any effect file that is dropped on it")
		r.scene = scene.AddFlags(set).WithPalette()
		return r.run
	},
}

// A request is what the flags ask for.
type request struct {
	flags           *pflag.FlagSet
	scene           *scene.Flags
	out             string
	lessons, viewer bool
}

func (r *request) check(args []string) error {
	switch {
	case r.lessons && r.viewer:
		return cli.Usagef("--lessons and --viewer are two pages: choose one")
	case r.viewer && len(args) > 0:
		return cli.Usagef("--viewer takes no argument: drop %s on the page", args[0])
	case !r.lessons && !r.viewer && len(args) == 0:
		return cli.Usagef("web needs an argument, --lessons or --viewer")
	case r.out == "" || r.out == "-":
		return cli.Usagef("web needs -o PAGE.html")
	case r.lessons || r.viewer:
		var others []string
		r.flags.Visit(func(f *pflag.Flag) {
			if f.Name != "output" && f.Name != "lessons" && f.Name != "viewer" {
				others = append(others, f.Name)
			}
		})
		return r.scene.Refuse("--lessons or --viewer", others...)
	}
	return nil
}

func (r *request) run(env *cli.Env, args []string) error {
	if err := r.check(args); err != nil {
		return err
	}
	if err := (safefile.Inputs{}).Check(r.out); err != nil {
		return err
	}
	ctx, stop := cli.Interruptible()
	defer stop()
	p, err := r.page(ctx, env, args)
	if err != nil {
		return err
	}
	html, err := p.html(ctx, env)
	if err != nil {
		return err
	}
	if err := safefile.WriteFile(r.out, html, 0o666); err != nil {
		return err
	}
	_, err = fmt.Fprintf(env.Stdout, "%s: %d bytes\n", cli.Printable(r.out), len(html))
	return err
}

func (r *request) page(ctx context.Context, env *cli.Env, args []string) (*page, error) {
	switch {
	case r.viewer:
		return viewerPage(ctx, env)
	case r.lessons:
		name, lessons, inputs, err := readCourse(env, args)
		if err == nil {
			err = inputs.Check(r.out)
		}
		if err != nil {
			return nil, err
		}
		return classPage(ctx, env, name, lessons)
	}
	source, err := r.scene.Load(env, args[0])
	if err != nil {
		return nil, err
	}
	inputs, err := source.Inputs(ctx, env)
	if err == nil {
		err = inputs.Check(r.out)
	}
	if err != nil {
		return nil, err
	}
	return playerPage(ctx, env, source)
}
