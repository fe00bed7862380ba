package render

import (
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"io"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/export"
	"github.com/mote4k/mote/tools/internal/safefile"
	"github.com/mote4k/mote/tools/internal/scene"
)

// usualSteps is how long an endless subject is rendered for.
const usualSteps = 3 * screen.StepsPerSecond

// A take is a stretch of a subject: the options, with the defaults filled in.
type take struct {
	options
	subject *subject
	w, h    int // before --scale
	steps   int // that the frames span
}

func (o *options) plan(s *subject) (*take, error) {
	t := &take{options: *o, subject: s}
	t.w, t.h = cmp.Or(o.size.W, s.w), cmp.Or(o.size.H, s.h)
	if o.kind == kindGIF || o.kind == kindSheet {
		t.fps = cmp.Or(o.fps, 30)
	}
	t.fps = cmp.Or(t.fps, screen.StepsPerSecond)

	switch {
	case o.kind == kindStill:
		t.frames, t.steps = 1, 1
		if !o.flags.Changed("from") {
			t.from = max(s.still-1, 0)
		}
	case o.frames != 0:
		t.steps = (o.frames*screen.StepsPerSecond + t.fps/2) / t.fps
	case s.length != 0:
		t.steps = s.length - o.from
	case o.kind == kindSheet && s.firing != 0:
		t.steps = s.firing
	case o.loop && s.period != 0:
		t.steps = wholePeriods(s.period)
	case s.firing != 0:
		t.steps = wholePeriods(s.firing)
	default:
		t.steps = usualSteps
	}
	t.frames = cmp.Or(t.frames, max((t.steps*t.fps+screen.StepsPerSecond/2)/screen.StepsPerSecond, 1))

	switch {
	case s.length != 0 && t.from+t.stepOf(t.frames-1) >= s.length:
		return nil, fmt.Errorf("%s ends after %d steps, before the last frame asked for", s.name, s.length)
	case o.loop && s.loop == nil:
		return nil, fmt.Errorf("%s is a program of its own, which --loop cannot see into", s.name)
	case o.kind == kindWAV && s.sound == nil:
		return nil, fmt.Errorf("%s has no sound", s.name)
	case max(t.w, t.h) > scene.MaxSide/t.scale:
		return nil, cli.Usagef("a picture of %d×%d is over the limit of %d pixels a side", t.w*t.scale, t.h*t.scale, scene.MaxSide)
	}
	return t, nil
}

// wholePeriods returns the usual length, rounded up to a multiple of a period.
func wholePeriods(period int) int { return (usualSteps + period - 1) / period * period }

// stepOf returns how many steps after the first frame a frame is.
func (t *take) stepOf(frame int) int { return frame * max(t.steps, 1) / t.frames }

func (t *take) clip(ctx context.Context) export.Clip {
	return export.Clip{
		W: t.w * t.scale, H: t.h * t.scale, Count: t.frames, FPS: t.fps, Transparent: t.transparent,
		Frames: func(yield func(*draw.Canvas, error) bool) {
			if err := t.shoot(ctx, func(c *draw.Canvas) bool { return yield(c, nil) }); err != nil {
				yield(nil, err)
			}
		},
	}
}

func (t *take) shoot(ctx context.Context, yield func(*draw.Canvas) bool) error {
	c := draw.NewCanvas(t.w, t.h)
	advance, err := t.start(c)
	if err != nil {
		return err
	}
	out := c
	if t.scale > 1 || t.background != 0 {
		out = draw.NewCanvas(t.w*t.scale, t.h*t.scale)
	}
	for frame, done := 0, 0; frame < t.frames; frame++ {
		for goal := t.from + 1 + t.stepOf(frame); done < goal; {
			steps := min(goal-done, 20*screen.StepsPerSecond) // so that Ctrl-C is seen
			if err := cmp.Or(ctx.Err(), advance(c, steps)); err != nil {
				return err
			}
			done += steps
		}
		if out != c {
			out.Enlarge(c, t.scale)
			for i, color := range out.Pix {
				out.Pix[i] = color.Over(t.background)
			}
		}
		if !yield(out) {
			break
		}
	}
	return nil
}

func (t *take) start(c *draw.Canvas) (reel, error) {
	if !t.loop {
		return t.subject.play()
	}
	advance, err := t.subject.loop(c, t.steps)
	if err != nil {
		return nil, fmt.Errorf("%s: --loop: %w", t.subject.name, err)
	}
	return advance, nil
}

func (t *take) writeSound(ctx context.Context, path string, progress func(done, total int)) error {
	next, err := t.subject.sound()
	if err != nil {
		return err
	}
	return safefile.Write(path, 0o666, func(w io.Writer) error {
		err := export.WAVHeader(w, t.steps, t.subject.channels)
		samples := make([]int16, t.subject.channels*screen.SamplesPerStep)
		for step := 0; step < t.from+t.steps && err == nil; step++ {
			if err = cmp.Or(ctx.Err(), next(samples)); err == nil && step >= t.from {
				err = binary.Write(w, binary.LittleEndian, samples)
			}
			progress(step+1, t.from+t.steps)
		}
		return err
	})
}
