// Package render is the command "mote render".
package render

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/export"
	"github.com/mote4k/mote/tools/internal/scene"
)

// Command writes frames to a file, with no display.
var Command = cli.Command{
	Name:    "render",
	Args:    "X -o OUT",
	Summary: "Writes pictures, video or sound, with no display.",
	Details: `OUT's name picks the kind: .png (animated if there are several frames), .apng, .gif,
f%04d.png (a file for each frame), .y4m or - (video for ffmpeg), .wav.`,
	Example: "mote render fountain -o fountain.gif --loop\nmote render fire -o - | ffmpeg -i - fire.mp4",
	MinArgs: 1,
	MaxArgs: 1,
	Setup: func(flags *pflag.FlagSet) cli.Action {
		o := addOptions(flags)
		loader := scene.AddFlags(flags)
		return func(env *cli.Env, args []string) error {
			if err := o.check(); err != nil {
				return err
			}
			source, err := loader.Load(env, args[0])
			if err != nil {
				return err
			}
			ctx, stop := cli.Interruptible()
			defer stop()
			return render(ctx, env, source, o)
		}
	},
}

func render(ctx context.Context, env *cli.Env, source *scene.Source, o *options) error {
	s, err := newSubject(ctx, env, source, o)
	if err != nil {
		return err
	}
	defer s.close()
	take, err := o.plan(s)
	if err != nil {
		return err
	}
	progress, finish := env.Progress("render")
	defer finish()
	if o.kind == kindWAV {
		return take.writeSound(ctx, o.out, progress)
	}

	clip := take.clip(ctx)
	clip.Progress = progress
	switch o.kind {
	case kindGIF:
		if clip.FPS > export.MaxGIFRate {
			env.Warnf("browsers slow down a GIF of over %d frames a second", export.MaxGIFRate)
		}
		return export.File(ctx, o.out, export.GIF, clip)
	case kindNumbered:
		return export.Numbered(ctx, o.out, clip)
	case kindSheet:
		return export.Sheet(ctx, o.out, clip)
	case kindY4M:
		return writeVideo(ctx, env, o.out, clip)
	}
	return export.File(ctx, o.out, export.PNG, clip)
}

func writeVideo(ctx context.Context, env *cli.Env, path string, clip export.Clip) error {
	if path != "-" {
		return export.File(ctx, path, export.Y4M, clip)
	}
	if file, ok := env.Stdout.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return errors.New("video would flood the terminal: pipe it on, as in | ffmpeg -i - out.mp4")
	}
	return export.Y4M(ctx, env.Stdout, clip)
}
