package film

import (
	"context"
	"fmt"
	"slices"

	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
)

// trailSteps is long enough for any demo's trails to fade away.
const trailSteps = 120

// LoopDemo returns a demo's [Subject.Loop], and a function that undoes what
// looping does to its systems.
func LoopDemo(demo *demos.Demo, seed uint32) (loop func(context.Context, *draw.Canvas, int) (Advance, error), restore func()) {
	restore = snapshot(demo.Systems)
	return func(ctx context.Context, c *draw.Canvas, steps int) (Advance, error) {
		restore()
		return loopDemo(ctx, demo, seed, c, steps)
	}, restore
}

// loopDemo plays a demo so that it repeats every steps. It records the births
// of that many steps, and from then on allows only those, again and again.
func loopDemo(ctx context.Context, demo *demos.Demo, seed uint32, c *draw.Canvas, steps int) (Advance, error) {
	if demo.Period != 0 && steps%demo.Period != 0 {
		return nil, fmt.Errorf("it repeats every %d steps, and these frames span %d: leave out --frames", demo.Period, steps)
	}
	unseen := draw.NewCanvas(0, 0)
	longest := 0
	for _, s := range demo.Systems {
		longest = max(longest, int(s.MinLife), int(s.MaxLife))
	}
	demo.Start(seed)
	for range 2 * UsualSteps { // into the steady state
		demo.Frame(unseen)
	}

	now := 0
	births := make([][][]psys.Particle, len(demo.Systems)) // by system and step
	for i, s := range demo.Systems {
		births[i] = make([][]psys.Particle, steps)
		born := s.Born
		s.Born = func(p *psys.Particle) {
			if born != nil {
				born(p)
			}
			births[i][now] = append(births[i][now], *p)
		}
	}
	for ; now < steps && ctx.Err() == nil; now++ {
		demo.Frame(unseen)
	}

	for _, s := range demo.Systems {
		s.Particles, s.Stopped = nil, true // and with no slot free, a burst does nothing
	}
	replay := func(c *draw.Canvas, count int) error {
		for ; count > 0 && ctx.Err() == nil; count-- {
			for i, s := range demo.Systems {
				living := slices.DeleteFunc(s.Particles, func(p psys.Particle) bool { return p.Age >= p.Life })
				s.Particles = append(living, births[i][now%steps]...)
			}
			demo.Frame(c)
			now++
		}
		return ctx.Err()
	}
	turns := (longest+trailSteps)/steps + 1
	replay(unseen, turns*steps-trailSteps)
	return replay, replay(c, trailSteps)
}

// snapshot returns a function that puts systems back as they are now.
func snapshot(systems []*psys.System) (restore func()) {
	var kept []psys.System
	for _, s := range systems {
		kept = append(kept, *s)
	}
	return func() {
		for i, s := range systems {
			*s = kept[i]
		}
	}
}
