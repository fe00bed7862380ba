package demos_test

import (
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/alloctest"
)

const minute = 60 * 60 // steps

// minutes is how long each thing runs: a day with MOTE_LONG=1.
func minutes() int {
	if os.Getenv("MOTE_LONG") != "" {
		return 24 * 60
	}
	return 7
}

// A census is a mean over some minutes.
type census struct{ live, reach float64 }

// endure checks that after a long run there are as many particles, as far out,
// as at the start, and that nothing was allocated on the way.
func endure(t *testing.T, step func(), each func(func(psys.Vec))) {
	count := func() (c census) {
		const samples = 3 * minute / 7
		for range samples {
			for range 7 {
				step()
			}
			each(func(pos psys.Vec) { c.live, c.reach = c.live+1, c.reach+float64(pos.Dot(pos)) })
		}
		return census{c.live / samples, c.reach / c.live}
	}
	for range minute {
		step()
	}
	first := count()
	if err := alloctest.None((minutes()-7)*minute, step); err != nil {
		t.Error(err)
	}
	last := count()

	alike := func(a, b, ratio float64) bool { return a < b*ratio && b < a*ratio }
	if !alike(first.live, last.live, 1.15) || !alike(first.reach, last.reach, 1.5) {
		t.Errorf("at first %+v, at last %+v", first, last)
	}
}

// A day of full pools would take hours, so they are thinned. Clocks and
// rates, which are what could wear out, run as ever.
func TestDemosEndure(t *testing.T) {
	unseen := draw.NewCanvas(0, 0)
	for _, demo := range demos.All {
		if demo.Steps != 0 || demo.Systems == nil { // retro has a test of its own
			continue
		}
		t.Run(demo.Name, func(t *testing.T) {
			for _, s := range demo.Systems {
				full := s.Particles
				t.Cleanup(func() { s.Particles = full })
				s.Particles = full[:min(len(full), max(len(full)/500, 2))]
			}
			demo.Start(1)
			endure(t, func() { demo.Frame(unseen) }, func(visit func(psys.Vec)) {
				for _, s := range demo.Systems {
					for _, p := range s.Particles {
						if p.Alive() {
							visit(p.Pos)
						}
					}
				}
			})
		})
	}
}

func builtIn(t *testing.T, name string) *fx.Effect {
	source, _ := effects.Source(name)
	file, err := format.Read(name, source, "")
	if err != nil {
		t.Fatal(err)
	}
	return file.Effects[0]
}

// thin scales down every pool that holds over limit particles, and its rate with it.
func thin(effect *fx.Effect, limit int) *fx.Effect {
	for i := range effect.Emitters {
		if e := &effect.Emitters[i]; e.Pool == 0 || e.Pool > limit {
			share := float32(limit) / float32(max(e.Pool, fx.DefaultPool))
			e.Pool, e.Emit.Rate = limit, fx.Range{Min: e.Emit.Rate.Min * share, Max: e.Emit.Rate.Max * share}
			if e.Emit.Rate.Max < 2 {
				e.Emit.Rate = fx.Range{Min: min(e.Emit.Rate.Min/share, 2), Max: min(e.Emit.Rate.Max/share, 2)}
			}
		}
	}
	return effect
}

func TestEffectsEndure(t *testing.T) {
	for _, name := range effects.Names() {
		if effect := thin(builtIn(t, name), 64); effect.Endless() {
			t.Run(name, func(t *testing.T) {
				in := fx.New(effect, 1)
				step := func() {
					if effect.View.Source != fx.SourceStill && in.Steps()%5 == 0 {
						in.Trail(psys.Vec{}, psys.Vec{X: 50})
					}
					in.Step()
				}
				endure(t, step, func(visit func(psys.Vec)) { in.Each(func(p *fx.Particle) { visit(p.Pos) }) })
			})
		}
	}
}

// CI also runs this under the race detector.
func TestInstancesRunInParallel(t *testing.T) {
	for _, name := range effects.Names() {
		effect := thin(builtIn(t, name), 40000)
		var pictures [3]*draw.Canvas
		var players sync.WaitGroup
		for i := range pictures {
			players.Go(func() {
				in, c := fx.New(effect, 1), draw.NewCanvas(64, 64)
				painter, err := paint.New(effect)
				if err != nil {
					t.Error(err)
					return
				}
				for range 10 {
					in.Step()
					painter.Draw(c, in, paint.View{X: 32, Y: 32, Scale: 0.5})
				}
				pictures[i] = c
			})
		}
		if players.Wait(); !t.Failed() && (!slices.Equal(pictures[0].Pix, pictures[1].Pix) || !slices.Equal(pictures[0].Pix, pictures[2].Pix)) {
			t.Errorf("%s: the same seed gave other pictures", name)
		}
	}
}
