package render

import (
	"context"
	"slices"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/scene"
)

// A subject is what is rendered: a demo, an effect or a user's program.
type subject struct {
	name   string
	w, h   int // its own size
	still  int // the step at which it makes a good picture
	length int // in steps; 0 if it is endless
	period int // the steps in which it goes through its motions; 0 if there are none
	firing int // the steps that a one-shot takes, if it is fired again only once it has faded

	// play starts it from the beginning.
	play func() (reel, error)
	// loop starts a version that repeats exactly. It is nil if there is none.
	loop func(c *draw.Canvas, steps int) (reel, error)
	// sound starts it from the beginning, to be heard. It is nil if it is silent.
	sound    func() (next func(samples []int16) error, err error)
	channels int

	close func()
}

// A reel takes one or more steps, and leaves the picture of the last on c.
type reel func(c *draw.Canvas, steps int) error

func newSubject(ctx context.Context, env *cli.Env, source *scene.Source, o *options) (*subject, error) {
	if source.Folder != "" {
		return newProgram(ctx, env, source)
	}
	sc, err := source.Scene()
	if err != nil {
		return nil, err
	}
	s := &subject{
		name: source.Name, w: screen.DefaultWidth, h: screen.DefaultHeight,
		still: sc.Still, length: sc.Steps, period: sc.Period, close: func() {},
	}
	if o.kind == kindSheet {
		s.w, s.h = 256, 256
	}
	sound, channels := sc.Soundtrack()
	s.play = func() (reel, error) {
		sc.Start(source.Seed)
		unheard := make([]int16, channels*screen.SamplesPerStep)
		return func(c *draw.Canvas, steps int) error {
			if steps > 1 {
				sc.Skip(c, steps-1)
			}
			if sound != nil {
				sound(unheard) // the picture may follow it
			}
			sc.Frame(c)
			return nil
		}, nil
	}
	if sound != nil {
		s.channels = channels
		s.sound = func() (func([]int16) error, error) {
			sc.Start(source.Seed)
			return func(samples []int16) error {
				sound(samples)
				return nil
			}, nil
		}
	}
	if sc.Stage != nil {
		if sc.Stage.Blank {
			env.Warnf("warning: %s showed nothing in a trial run, so the picture may be empty", source.Name)
		}
		p := sc.Stage.Player
		if o.transparent || o.background != 0 {
			p.Background = 0
			if slices.ContainsFunc(p.Effect.Emitters, needsBackground) {
				p.Background = o.background
			}
			hideGround(p)
		}
		s.period = max(p.Script.Refire, circuitSteps(p))
		if p.Script.Refire >= sc.Stage.Still && p.Script.Circuit == nil {
			s.firing = p.Script.Refire
		}
		s.loop = func(_ *draw.Canvas, steps int) (reel, error) { return loopEffect(ctx, *p, source.Seed, steps) }
	} else if len(sc.Systems) > 0 {
		s.close = keep(sc.Systems)
		s.loop = func(c *draw.Canvas, steps int) (reel, error) {
			s.close()
			return loopDemo(ctx, &sc.Demo, source.Seed, c, steps)
		}
	}
	return s, nil
}

// needsBackground reports whether an emitter must be drawn straight onto the
// background. Plain paint is laid over it afterwards, in one go, so that it
// rounds as a transparent picture does.
func needsBackground(e fx.Emitter) bool { return e.Draw.Blend != fx.BlendOver || e.Draw.Mix != nil }
