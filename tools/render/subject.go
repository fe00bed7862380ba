package render

import (
	"cmp"
	"context"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/film"
	"github.com/mote4k/mote/tools/internal/scene"
)

// A subject is what is rendered: a demo, an effect or a user's program.
type subject struct {
	*film.Subject

	// sound starts it from the beginning, to be heard. It is nil if it is silent.
	sound    func() (next func(samples []int16) error, err error)
	channels int

	close func()
}

func newSubject(ctx context.Context, env *cli.Env, source *scene.Source) (*subject, error) {
	if source.Folder != "" {
		return newProgram(ctx, env, source)
	}
	sc, err := source.Scene()
	if err != nil {
		return nil, err
	}
	if sc.Stage != nil {
		return &subject{Subject: film.Effect(source.Name, sc.Stage, source.Seed), close: func() {}}, nil
	}
	s := &subject{close: func() {}, Subject: &film.Subject{
		Name: source.Name, W: cmp.Or(sc.Width, screen.DefaultWidth), H: cmp.Or(sc.Height, screen.DefaultHeight), Sized: sc.Width != 0,
		Still: sc.Still, Length: sc.Steps, Period: sc.Period,
	}}
	sound, channels := sc.Soundtrack()
	s.Play = func() (film.Advance, error) {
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
	if len(sc.Systems) > 0 {
		s.Loop, s.close = film.LoopDemo(&sc.Demo, source.Seed)
	}
	return s, nil
}
