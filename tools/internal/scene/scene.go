package scene

import (
	"fmt"

	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fx"
)

// MaxSteps is the most steps that a command may be asked to run: a day.
const MaxSteps = 24 * 60 * 60 * fx.StepsPerSecond

// A Scene is a demo, or an effect on its stage made to look like one. Skip is
// never nil.
type Scene struct {
	demos.Demo
	Stage *stage.Stage // nil for a demo
}

// Scene returns a scene at step 0. A demo keeps its state in package
// variables, so only its latest scene may be used.
func (s *Source) Scene() (*Scene, error) {
	switch {
	case s.Demo != nil:
		return ofDemo(*s.Demo, s.Seed), nil
	case s.Effect == nil:
		return nil, fmt.Errorf("%s: is a folder", s.Folder)
	}
	st, err := stage.New(s.Effect, s.Options)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.File.Name, err)
	}
	return &Scene{Stage: st, Demo: demos.Demo{
		Name: s.Name, Summary: s.Effect.About, Still: st.Still,
		Start: st.Start,
		Frame: func(c *draw.Canvas) { st.Frame(c) }, // not a method value, as Swap replaces the player
		Skip:  func(_ *draw.Canvas, steps int) { st.Seek(st.Instance.Steps() + steps) },
	}}, nil
}

func ofDemo(demo demos.Demo, seed uint32) *Scene {
	if demo.Skip == nil {
		demo.Skip = func(c *draw.Canvas, steps int) {
			for range steps {
				demo.Frame(c)
			}
		}
	}
	demo.Start(seed)
	return &Scene{Demo: demo}
}

// Live returns the number of living particles, or false if the scene does not tell.
func (s *Scene) Live() (n int, known bool) {
	if s.Stage != nil {
		return s.Stage.Instance.Live(), true
	}
	for _, system := range s.Systems {
		n += system.Live()
	}
	return n, len(s.Systems) > 0
}

// Soundtrack returns what fills in each step's samples, or nil if the scene is silent.
func (s *Scene) Soundtrack() (fill func(samples []int16), channels int) {
	switch {
	case s.Music != nil:
		return s.Music, 2
	case s.Sound != nil:
		return s.Sound, 1
	}
	return nil, 0
}
