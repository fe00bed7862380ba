package preview

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fx"
)

const side = 64

// spray gives birth to so many particles in each step, which live for 10 seconds.
func spray(births float32) *fx.Effect {
	return &fx.Effect{Inputs: []fx.Input{{Name: "stop"}}, Emitters: []fx.Emitter{{
		Life:   fx.Exactly(10),
		Emit:   fx.Emit{Rate: fx.Exactly(births * fx.StepsPerSecond)},
		Launch: fx.Launch{Speed: fx.Range{Max: 50}, Angle: fx.Range{Max: 360}},
		Look:   fx.Look{Size: fx.Track{Start: new(fx.Exactly(30))}},
	}}}
}

func playing(e *fx.Effect, steps int) *Preview {
	p := New(stage.Options{Seed: 1})
	p.Show(e)
	p.Settle()
	p.Update(steps)
	return p
}

func pixels(p *Preview) []draw.Color {
	c := draw.NewCanvas(side, side)
	p.Settle()
	p.Draw(c)
	return c.Pix
}

func TestAnEditKeepsTheMoment(t *testing.T) {
	p := playing(spray(1), 40)
	p.Show(spray(3))
	if p.Settle(); p.Step() != 40 || p.Live()[0] != 120 {
		t.Errorf("at step %d, %v live; want 120 at step 40", p.Step(), p.Live())
	}
}

func TestEveryWayToAMomentShowsTheSamePicture(t *testing.T) {
	want := pixels(playing(spray(1), 40))
	for name, move := range map[string]func(*Preview){
		"seek":           func(p *Preview) { p.Seek(40) },
		"step back":      func(p *Preview) { p.Nudge(-4); p.Nudge(-6) },
		"restart and on": func(p *Preview) { p.Restart(); p.Settle(); p.Nudge(40); p.Update(5) },
	} {
		p := playing(spray(1), 50)
		if move(p); !slices.Equal(pixels(p), want) {
			t.Errorf("%s gives another picture, at step %d", name, p.Step())
		}
	}
}

func TestSeedMuteAndBackground(t *testing.T) {
	p := playing(spray(1), 40)
	first := pixels(p)
	if p.Reseed(2); slices.Equal(pixels(p), first) || p.Step() != 40 {
		t.Error("another seed does not give another picture of the same moment")
	}
	p.Hidden, p.Background = []bool{true}, 3
	if got := slices.Compact(pixels(p)); !slices.Equal(got, []draw.Color{Backgrounds[3].Color}) {
		t.Errorf("a muted effect shows %d runs of colour", len(got))
	}
}

func TestTheSourceStaysWhereItIsPut(t *testing.T) {
	for _, space := range []fx.Space{fx.SpaceYUp, fx.SpaceYDown, fx.SpaceZUp} {
		before, after := spray(1), spray(2)
		before.Space, after.Space = space, space
		p := playing(before, 5)
		p.Zoom(1.5)
		p.Turn(3, 4, side, side)
		p.MoveSource(20, 10, side, side)
		p.Show(after)
		p.Settle()
		if x, y := p.Source(side, side); math.Hypot(float64(x-20), float64(y-10)) > 0.1 {
			t.Errorf("in space %d it is at %v, %v", space, x, y)
		}
	}
}

func TestDetailIsHalvedOnlyWhileFramesAreSlow(t *testing.T) {
	var d detail
	for _, run := range []struct {
		frames, ms int
		halved     bool
	}{{5, 90, false}, {99, 11, false}, {patience, 16, true}, {99, 4, true}, {patience, 2, false}} {
		for range run.frames {
			d.note(time.Duration(run.ms) * time.Millisecond)
		}
		if d.halved != run.halved {
			t.Errorf("after %+v, halved is %v", run, d.halved)
		}
	}
}
