// Package render is the command "mote render".
package render

import (
	"context"
	"errors"
	"os"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/film"
	"github.com/mote4k/mote/tools/internal/safefile"
	"github.com/mote4k/mote/tools/internal/scene"
)

// Command writes frames to a file, with no display.
var Command = cli.Command{
	Name:    "render",
	Args:    "X -o OUT",
	Summary: "Writes pictures, video or sound, with no display.",
	Details: `OUT's name picks the kind: .png (animated if there are several frames), .apng, .gif,
f%04d.png (a file for each frame), .y4m or - (video for ffmpeg), .wav.`,
	Example: "mote render fountain -o fountain.gif --loop\nmote render blast -o blast.png --sheet --transparent --once --crop\nmote render fire -o - | ffmpeg -i - fire.mp4",
	MinArgs: 1,
	MaxArgs: 1,
	Setup: func(flags *pflag.FlagSet) cli.Action {
		o := addOptions(flags)
		loader := scene.AddFlags(flags).WithPalette()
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
	if refire := source.Options.Refire; o.Once && refire != nil && *refire != 0 {
		return cli.Usagef("--once fires an effect once, so it leaves no place for --fire")
	}
	inputs, err := source.Inputs(ctx, env)
	if err != nil {
		return err
	}
	var s *film.Subject
	if source.Folder != "" {
		s, err = programSubject(ctx, env, source.Folder)
	} else {
		s, err = source.Subject()
	}
	if err != nil {
		return err
	}
	if s.Close != nil {
		defer s.Close()
	}
	if source.Effect == nil && source.Options.Palette != nil {
		s.Retro = &player.Retro{Palette: source.Options.Palette, Dither: source.Options.Dither}
	}
	take, err := film.Plan(s, o.Options)
	if err != nil {
		return err
	}
	if w, h := take.W*take.Scale, take.H*take.Scale; max(w, h) > scene.MaxSide {
		return cli.Usagef("a picture of %d×%d is over the limit of %d pixels a side", w, h, scene.MaxSide)
	}
	if err := write(ctx, env, s, take, o, inputs); err != nil || o.sound {
		return err
	}
	for _, warning := range take.Warnings() {
		env.Warnf("warning: %s", warning)
	}
	return nil
}

func write(ctx context.Context, env *cli.Env, s *film.Subject, take *film.Take, o *options, inputs safefile.Inputs) error {
	progress, finish := env.Progress("render")
	defer finish()
	take.Progress = progress
	switch {
	case o.sound:
		if err := inputs.Check(o.out); err != nil {
			return err
		}
		return writeSound(ctx, s, take, o.out)
	case o.out != "-":
		return take.Write(ctx, o.out, inputs)
	}
	if file, ok := env.Stdout.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		return errors.New("video would flood the terminal: pipe it on, as in | ffmpeg -i - out.mp4")
	}
	return take.Encode(ctx, env.Stdout)
}
