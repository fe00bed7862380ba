package film

import (
	"cmp"
	"context"
	"fmt"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
)

// UsualSteps is how long an endless subject is filmed for.
const UsualSteps = 3 * fx.StepsPerSecond

// A Take is a stretch of a subject: the options, with the defaults filled in.
type Take struct {
	Options
	Skip  int // the steps before the first frame's
	Steps int // that the frames span

	Progress func(done, total int) // optional

	subject *Subject
	first   draw.Color // the first pixel filmed
	varied  bool       // another has differed from it
}

// Plan works out which steps of a subject to film.
func Plan(s *Subject, o Options) (*Take, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	o.fill(s)
	t := &Take{Options: o, subject: s}
	if o.From != nil {
		t.Skip = *o.From
	} else if o.Kind == Still {
		t.Skip = max(s.Still-1, 0)
	}
	firing, end := s.oneShotSteps(), 0
	if s.effect != nil {
		if s.effect.applyOptions(&o); o.Once {
			const patience = 10 * fx.StepsPerSecond // with a mark that lingers
			end = s.effect.end(max(firing, patience))
		}
	}

	switch {
	case o.Kind == Still:
		t.Frames, t.Steps = 1, 1
	case o.Frames != 0:
		t.Steps = (o.Frames*fx.StepsPerSecond + o.FPS/2) / o.FPS
	case s.Length != 0:
		t.Steps = s.Length - t.Skip
	case end != 0: // up to an empty frame, as that is the one that stays
		t.Steps = max(end-t.Skip, 1)
		t.Frames = ((t.Steps-1)*o.FPS+fx.StepsPerSecond-1)/fx.StepsPerSecond + 1
	case firing != 0 && (o.Kind == Sheet || o.Once):
		t.Steps = firing
	case o.Loop && s.Period != 0:
		t.Steps = wholePeriods(s.Period)
	case firing != 0:
		t.Steps = wholePeriods(firing)
	default:
		t.Steps = UsualSteps
	}
	t.Frames = cmp.Or(t.Frames, max((t.Steps*o.FPS+fx.StepsPerSecond/2)/fx.StepsPerSecond, 1))

	switch {
	case s.Length != 0 && t.Skip+t.stepOf(t.Frames-1) >= s.Length:
		return nil, fmt.Errorf("%s ends after %d steps, before the last frame asked for", s.Name, s.Length)
	case o.Loop && s.Loop == nil:
		return nil, fmt.Errorf("%s is a program of its own, which --loop cannot see into", s.Name)
	case o.Crop && s.effect == nil:
		return nil, fmt.Errorf("%s is a program, which frames itself: --crop is for effects", s.Name)
	}
	return t, nil
}

// wholePeriods returns the usual length, rounded up to a multiple of a period.
func wholePeriods(period int) int { return (UsualSteps + period - 1) / period * period }

// stepOf returns how many steps after the first frame a frame is.
func (t *Take) stepOf(frame int) int {
	if t.Loop { // the gap at the seam must be like the others
		return frame * max(t.Steps, 1) / t.Frames
	}
	return frame * fx.StepsPerSecond / t.FPS
}

// shoot draws each frame on c, until yield returns false.
func (t *Take) shoot(ctx context.Context, c *draw.Canvas, yield func(*draw.Canvas) bool) error {
	advance, err := t.start(ctx, c)
	if err != nil {
		return err
	}
	for frame, done := 0, 0; frame < t.Frames; frame++ {
		for goal := t.Skip + 1 + t.stepOf(frame); done < goal; {
			steps := min(goal-done, 20*fx.StepsPerSecond) // so that Ctrl-C is seen
			err := advance(c, steps)
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return err
			}
			done += steps
		}
		if !yield(c) {
			break
		}
	}
	return nil
}

func (t *Take) start(ctx context.Context, c *draw.Canvas) (Advance, error) {
	if !t.Loop {
		return t.subject.Play()
	}
	advance, err := t.subject.Loop(ctx, c, t.Steps)
	if err != nil {
		return nil, fmt.Errorf("%s cannot loop: %w", t.subject.Name, err)
	}
	return advance, nil
}
