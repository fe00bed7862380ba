package player

import (
	"math"
	"slices"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/alloctest"
)

// started returns a player of one emitter whose particles outlast a test.
func started(t *testing.T, space fx.Space, e fx.Emitter, p Player) *Player {
	t.Helper()
	e.Life = fx.Exactly(100)
	p.Effect = &fx.Effect{Space: space, Emitters: []fx.Emitter{e}, Inputs: []fx.Input{{Name: "speed", Value: 3}}}
	if err := p.Effect.Validate(); err != nil {
		t.Fatal(err)
	}
	p.Painter.Brushes = []paint.Brush{{Shape: draw.Disc}}
	p.Start(1)
	return &p
}

func run(p *Player, steps int) {
	for range steps {
		p.Step()
	}
}

func near(a, b fx.Vec) bool { return a.Sub(b).Dot(a.Sub(b)) < 1e-3 }

func first(p *Player) (particle fx.Particle) {
	p.Instance.Pools()[0].Read(0, &particle)
	return particle
}

var oneShot = fx.Emitter{Emit: fx.Emit{Burst: fx.Exactly(1)}}

func TestRefireAndStop(t *testing.T) {
	for refire, want := range map[int]int{0: 1, 1: 31, 10: 4, 31: 1} {
		p := started(t, fx.SpaceYUp, oneShot, Player{Script: Script{Refire: refire}})
		run(p, 31)
		p.Stop()
		run(p, 31)
		if got := p.Instance.Live(); got != want {
			t.Errorf("every %d steps: %d firings, want %d", refire, got, want)
		}
	}
}

func TestShotLaysOneTrailForEachFiring(t *testing.T) {
	trail := fx.Emitter{Emit: fx.Emit{Trail: &fx.Trail{Spacing: 10}}}
	p := started(t, fx.SpaceZUp, trail, Player{Script: Script{Shot: &fx.Vec{Y: 100}, Refire: 20}})
	for _, want := range []int{10, 20} {
		if run(p, 20); p.Instance.Live() != want || p.Instance.Source() != (fx.Vec{}) {
			t.Errorf("%d particles, want %d; the source is at %v", p.Instance.Live(), want, p.Instance.Source())
		}
	}
}

func TestCircuitFollowsItsFormula(t *testing.T) {
	p := started(t, fx.SpaceZUp, oneShot, Player{Script: Script{Circuit: &Circuit{Steps: 50, Along: fx.Vec{X: 2}, Across: fx.Vec{Y: 3}, Weave: fx.Vec{Z: 4}}}})
	for step := 1.0; step < 120; step++ {
		angle := 2 * math.Pi * step / 50
		want := fx.Vec{X: float32(2 * math.Sin(angle)), Y: float32(3 * (1 - math.Cos(angle))), Z: float32(4 * math.Sin(2*angle))}
		if p.Step(); !near(p.Instance.Source(), want) {
			t.Fatalf("at step %v the source is at %v, want %v", step, p.Instance.Source(), want)
		}
	}
}

func TestTravelLeavesParticlesBehindASourceThatStays(t *testing.T) {
	p := started(t, fx.SpaceZUp, oneShot, Player{Script: Script{Travel: &Travel{Velocity: fx.Vec{X: 2}, Input: "speed"}}})
	p.Step()
	born := first(p).Pos
	run(p, 60)
	if moved := first(p).Pos.Sub(born); !near(moved, fx.Vec{X: -6}) || !near(p.Instance.Source(), fx.Vec{}) {
		t.Errorf("in a second a particle moved %v, and the source is at %v", moved, p.Instance.Source())
	}
}

func TestFramingShowsAllThatItSaysOnAnyCanvas(t *testing.T) {
	for _, distance := range []float32{0, 50} {
		p := Player{Framing: Framing{Center: fx.Vec{X: 5, Y: 7}, Width: 40, Height: 20, Distance: distance}}
		for size, want := range map[[2]int]fx.Vec{
			{200, 100}: {X: 200, Y: 0},
			{400, 100}: {X: 300, Y: 0},
			{200, 400}: {X: 200, Y: 150},
		} {
			if at := p.View(size[0], size[1]).Locate(fx.Vec{X: 25, Y: 17}); !near(fx.Vec{X: at.X, Y: at.Y}, want) {
				t.Errorf("from %v, on %v, the top right corner is at %v, want %v", distance, size, at, want)
			}
		}
	}
}

// dripping drops red on a floor 10 below the middle of a flat view 40 high.
func dripping(t *testing.T, ground Ground) *Player {
	e, red := oneShot, fx.RGB{R: 1}
	e.Launch.Velocity, e.Collision = fx.Vec{X: 60, Y: -60}, &fx.Collision{Kill: true, Stain: 1}
	e.Look.Color.Start = &fx.ColorRange{Min: red, Max: red}
	ground.Up, ground.Floor = fx.Vec{Y: 1}, -10
	return started(t, fx.SpaceYUp, e, Player{Ground: &ground, Background: draw.Black, Framing: Framing{Width: 40, Height: 40}})
}

func TestSolidGroundTakesStainsUntilARestart(t *testing.T) {
	c := draw.NewCanvas(40, 40)
	stained := func(p *Player) bool {
		p.Draw(c)
		r, g, _, _ := c.At(30, 30).Channels()
		return r > 64 && g == 0
	}
	for _, solid := range []bool{false, true} {
		p := dripping(t, Ground{Solid: solid, Stains: &Stains{Width: 16}})
		if run(p, 20); stained(p) != solid || p.Instance.Done() != solid {
			t.Errorf("solid %v: stained %v, with %d particles", solid, stained(p), p.Instance.Live())
		}
		if p.Start(1); stained(p) {
			t.Error("the stain outlasts a restart")
		}
	}
}

func TestFloorAndWaterAreLinesInAFlatView(t *testing.T) {
	p, c := dripping(t, Ground{Cell: 4, Ground: fx.Ground{Water: new(float32(5))}}), draw.NewCanvas(40, 40)
	for background, want := range map[draw.Color][]int{draw.Black: {15, 30}, 0: nil} {
		p.Background = background
		p.Draw(c)
		var rows []int
		for y := range c.H {
			if c.At(20, y) != background {
				rows = append(rows, y)
			}
		}
		if !slices.Equal(rows, want) {
			t.Errorf("over %x there are lines in rows %v, want %v", background, rows, want)
		}
	}
}

func TestFramesDoNotAllocate(t *testing.T) {
	p, c := dripping(t, Ground{Solid: true, Cell: 4, Stains: &Stains{Width: 4}}), draw.NewCanvas(40, 40)
	p.Script = Script{Refire: 1, Circuit: &Circuit{Steps: 9, Along: fx.Vec{X: 1}}, Travel: &Travel{Velocity: fx.Vec{X: 1}, Input: "speed"}}
	p.Framing.Distance, p.Framing.Pitch = 60, 20
	p.Frame(c)
	if err := alloctest.None(300, func() { p.Frame(c) }); err != nil {
		t.Error(err)
	}
}

func TestAViewCanBecomeFlat(t *testing.T) {
	p := Player{Framing: Framing{Width: 10, Height: 10, Distance: 20}}
	p.View(100, 100)
	p.Framing.Distance = 0
	if at := p.View(100, 100).Locate(fx.Vec{X: 1, Z: 7}); at.X != 60 || at.Y != 50 {
		t.Errorf("a tenth of the width from the middle is at %+v", at)
	}
}
