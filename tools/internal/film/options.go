// Package film takes a subject, such as a staged effect, to picture and video
// files. It decides which steps are filmed and how they are framed, for every
// command that exports: [Plan] makes a [Take], which writes itself.
package film

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/export"
)

// A Kind is a kind of output.
type Kind int

// The kinds of output.
const (
	Still    Kind = iota // one PNG
	APNG                 // an animated one
	GIF                  // an animation in one palette
	Numbered             // a PNG for each frame, named by a pattern such as f%04d.png
	Sheet                // all frames on one PNG, with an atlas beside it
	Video                // Y4M
)

// Options say what to film. A zero stands for the default, except in Padding.
type Options struct {
	Kind        Kind
	W, H        int  // the size to draw at
	Scale       int  // how many times each pixel is then enlarged
	From        *int // the steps to run first
	Frames, FPS int

	Background  draw.Color
	Transparent bool

	Loop bool // the last frame leads into the first
	Once bool // a one-shot is fired once, and the animation does not repeat
	Crop bool // the effect is framed so that it just fills the picture

	export.Grid // of a sheet
}

// UsualPadding keeps a sheet's cells apart under filtering, at half size too.
const UsualPadding = 2

// Check returns what is wrong with the options, whatever their subject.
func (o *Options) Check() error {
	switch {
	case o.Loop && o.Once:
		return errors.New("an animation cannot both loop and play once")
	case o.FPS < 0 || o.FPS > fx.StepsPerSecond:
		return fmt.Errorf("%d frames a second is outside the limits of 1 to %d", o.FPS, fx.StepsPerSecond)
	case min(o.W, o.H, o.Scale, o.Frames, o.Columns, o.Padding) < 0:
		return errors.New("no size or count may be below zero")
	}
	return nil
}

// fill replaces the zeros whose defaults do not depend on the subject's timing.
func (o *Options) fill(s *Subject) {
	const cellSide, lowRate = 256, 30
	if o.Kind == Sheet && !s.Sized {
		o.W, o.H = cmp.Or(o.W, cellSide), cmp.Or(o.H, cellSide)
	}
	if o.Kind == GIF || o.Kind == Sheet {
		o.FPS = cmp.Or(o.FPS, lowRate)
	}
	o.W, o.H = cmp.Or(o.W, s.W), cmp.Or(o.H, s.H)
	o.Scale, o.FPS = cmp.Or(o.Scale, 1), cmp.Or(o.FPS, fx.StepsPerSecond)
}
