package render

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
)

// A kind is a kind of output.
type kind int

const (
	kindStill kind = iota
	kindAPNG
	kindGIF
	kindNumbered
	kindSheet
	kindY4M
	kindWAV
)

// options are the command's flags. A zero stands for a flag that was not given.
type options struct {
	flags *pflag.FlagSet

	out, color               string
	size                     scene.Size
	from, frames, fps, scale int
	sheet, transparent, loop bool

	// Set by check.
	kind       kind
	background draw.Color
}

func addOptions(flags *pflag.FlagSet) *options {
	o := &options{flags: flags}
	flags.StringVarP(&o.out, "output", "o", "", "write to `OUT`")
	flags.IntVar(&o.from, "from", 0, "run `N` steps first (default 0; for one picture, a good moment)")
	flags.IntVar(&o.frames, "frames", 0, "write `N` frames (default 1 for a .png, else a few seconds)")
	flags.Var(&o.size, "size", "draw `WxH` pixels (default 640x360; 256x256 on a sheet)")
	flags.IntVar(&o.scale, "scale", 1, "then enlarge each pixel `N` times")
	flags.IntVar(&o.fps, "fps", 0, "`N` frames a second, at most 60 (default 60; 30 for a GIF or a sheet)")
	flags.StringVar(&o.color, "background", "", "a `COLOR`, by name or as #rrggbb")
	flags.BoolVar(&o.transparent, "transparent", false, "keep alpha, with no background")
	flags.BoolVar(&o.loop, "loop", false, "make the last frame lead into the first")
	flags.BoolVar(&o.sheet, "sheet", false, "write a sprite sheet, and its JSON atlas beside it")
	return o
}

// check finds the faults that need no knowledge of what is to be rendered.
func (o *options) check() error {
	err := errors.Join(o.readKind(), o.readColor(),
		o.within("from", o.from, 0, scene.MaxSteps), o.within("frames", o.frames, 1, scene.MaxSteps),
		o.within("fps", o.fps, 1, screen.StepsPerSecond), o.within("scale", o.scale, 1, scene.MaxSide))
	if err != nil {
		return cli.Usagef("%v", err)
	}
	return nil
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
		o.kind = kindSheet
	case extension == ".png" && numberedName.MatchString(o.out):
		o.kind = kindNumbered
	case extension == ".apng", extension == ".png" && (o.loop || o.frames > 1):
		o.kind = kindAPNG
	case extension == ".png":
		o.kind = kindStill
	case extension == ".gif":
		o.kind = kindGIF
	case extension == ".y4m", o.out == "-":
		o.kind = kindY4M
	case extension == ".wav":
		o.kind = kindWAV
	default:
		return fmt.Errorf("%s: the name must end in .png, .apng, .gif, .y4m or .wav; for other video, pipe -o - to ffmpeg", o.out)
	}
	return nil
}

func (o *options) readColor() error {
	if !o.flags.Changed("background") {
		return nil
	}
	if o.transparent {
		return errors.New("--transparent leaves no place for --background")
	}
	color, err := param.ParseColor(o.color)
	if err != nil {
		return fmt.Errorf("--background: %w", err)
	}
	o.background = draw.RGBA(color.R, color.G, color.B, 1)
	return nil
}
