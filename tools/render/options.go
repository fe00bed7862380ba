package render

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/film"
	"github.com/mote4k/mote/tools/internal/scene"
)

// options are the command's flags. A zero stands for a flag that was not given.
type options struct {
	film.Options // is completed by check
	flags        *pflag.FlagSet

	out, color   string
	size         scene.Size
	from         int
	sheet, sound bool
}

func addOptions(flags *pflag.FlagSet) *options {
	o := &options{flags: flags}
	flags.StringVarP(&o.out, "output", "o", "", "write to `OUT`")
	flags.IntVar(&o.from, "from", 0, "run `N` steps first (default 0; for one picture, a good moment)")
	flags.IntVar(&o.Frames, "frames", 0, "write `N` frames (default 1 for a .png, else a few seconds)")
	flags.Var(&o.size, "size", "draw `WxH` pixels (default 640x360; 256x256 on a sheet)")
	flags.IntVar(&o.Scale, "scale", 1, "then enlarge each pixel `N` times")
	flags.IntVar(&o.FPS, "fps", 0, "`N` frames a second, at most 60 (default 60; 30 for a GIF or a sheet)")
	flags.StringVar(&o.color, "background", "", "a `COLOR`, by name or as #rrggbb")
	flags.BoolVar(&o.Transparent, "transparent", false, "keep alpha, with no background")
	flags.BoolVar(&o.Loop, "loop", false, "make the last frame lead into the first")
	flags.BoolVar(&o.Once, "once", false, "fire a one-shot once, and write an animation that does not repeat")
	flags.BoolVar(&o.Crop, "crop", false, "frame an effect so that all of it just fills the picture")
	flags.BoolVar(&o.sheet, "sheet", false, "write a sprite sheet, and its JSON atlas beside it")
	flags.IntVar(&o.Columns, "columns", 0, "`N` cells in each row of a sheet (default: a square sheet)")
	flags.IntVar(&o.Padding, "padding", film.UsualPadding, "`N` clear pixels round each cell of a sheet")
	return o
}

// check finds the faults that need no knowledge of what is to be rendered.
func (o *options) check() error {
	err := errors.Join(o.readKind(), o.readColor(),
		o.within("from", o.from, 0, scene.MaxSteps), o.within("frames", o.Frames, 1, scene.MaxSteps),
		o.within("fps", o.FPS, 1, fx.StepsPerSecond), o.within("scale", o.Scale, 1, scene.MaxSide))
	if err = cmp.Or(err, o.checkGrid(), o.Check()); err != nil {
		return cli.Usagef("%v", err)
	}
	o.W, o.H = o.size.W, o.size.H
	if o.flags.Changed("from") {
		o.From = &o.from
	}
	return nil
}

func (o *options) checkGrid() error {
	if !o.sheet && (o.flags.Changed("columns") || o.flags.Changed("padding")) {
		return errors.New("--columns and --padding are for a --sheet")
	}
	return errors.Join(o.within("columns", o.Columns, 1, scene.MaxSide), o.within("padding", o.Padding, 0, scene.MaxSide))
}

func (o *options) within(name string, value, least, most int) error {
	if o.flags.Changed(name) && (value < least || value > most) {
		return fmt.Errorf("--%s %d is outside the limits of %d to %d", name, value, least, most)
	}
	return nil
}

var numberedName = regexp.MustCompile(`^([^%]|%%)*%(0\d)?d([^%]|%%)*$`)

func (o *options) readKind() error {
	extension := strings.ToLower(filepath.Ext(o.out))
	switch {
	case o.out == "":
		return errors.New("-o OUT is missing")
	case o.sheet && extension != ".png":
		return errors.New("--sheet writes a .png")
	case o.sheet:
		o.Kind = film.Sheet
	case extension == ".png" && numberedName.MatchString(o.out):
		o.Kind = film.Numbered
	case extension == ".apng", extension == ".png" && (o.Loop || o.Once || o.Frames > 1):
		o.Kind = film.APNG
	case extension == ".png":
		o.Kind = film.Still
	case extension == ".gif":
		o.Kind = film.GIF
	case extension == ".y4m", o.out == "-":
		o.Kind = film.Video
	case extension == ".wav":
		o.Kind, o.sound = film.Video, true // the sound of the steps that a video would have
	default:
		return fmt.Errorf("%s: the name must end in .png, .apng, .gif, .y4m or .wav; for other video, pipe -o - to ffmpeg", o.out)
	}
	return nil
}

func (o *options) readColor() error {
	if !o.flags.Changed("background") {
		return nil
	}
	if o.Transparent {
		return errors.New("--transparent leaves no place for --background")
	}
	color, err := param.ParseColor(o.color)
	if err != nil {
		return fmt.Errorf("--background: %w", err)
	}
	o.Background = draw.RGBA(color.R, color.G, color.B, 1)
	return nil
}
