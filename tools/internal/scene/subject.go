package scene

import (
	"cmp"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/internal/export"
	"github.com/mote4k/mote/tools/internal/film"
)

// Subject returns the demo or the effect, ready to be filmed.
func (s *Source) Subject() (*film.Subject, error) {
	sc, err := s.Scene()
	if err != nil {
		return nil, err
	}
	if sc.Stage != nil {
		return film.Effect(s.Name, sc.Stage, s.Seed), nil
	}
	sound, channels := sc.Soundtrack()
	subject := &film.Subject{
		Name: s.Name, W: cmp.Or(sc.Width, draw.DefaultWidth), H: cmp.Or(sc.Height, draw.DefaultHeight), Sized: sc.Width != 0,
		Still: sc.Still, Length: sc.Steps, Period: sc.Period, Channels: channels,
	}
	subject.Play = func() (film.Advance, error) {
		sc.Start(s.Seed)
		unheard := make([]int16, channels*export.SamplesPerStep)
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
	subject.Listen = func() (func([]int16) error, error) {
		sc.Start(s.Seed)
		return func(samples []int16) error {
			sound(samples)
			return nil
		}, nil
	}
	if len(sc.Systems) > 0 {
		subject.Loop, subject.Close = film.LoopDemo(&sc.Demo, s.Seed)
	}
	return subject, nil
}
