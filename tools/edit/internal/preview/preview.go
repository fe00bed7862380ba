// Package preview plays the effect being edited, and small pictures of others.
//
// An instance cannot change its effect. So after an edit a new one is run up to
// the same moment in the background, with the same seed, and takes over from
// the old: the particles seem to change in flight, and no frame waits.
package preview

import (
	"context"
	"slices"
	"time"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/job"
)

// Backgrounds are the choices of background. The first leaves it to the effect.
var Backgrounds = []struct {
	Name  string
	Color draw.Color
}{{"auto", 0}, {"black", draw.Black}, {"dusk", 0xff4a5668}, {"sky", 0xff8ab8e6}, {"white", draw.White}}

// A Preview is an effect on its stage, and the user's controls over it.
type Preview struct {
	Paused     bool
	Background int    // an index into Backgrounds
	Hidden     []bool // by emitter
	Err        error  // why the latest effect cannot be shown

	want  Take // what should be playing
	stale bool // no stage has been asked for since want changed
	seek  int  // the step asked for, or -1 for the present one
	stage *stage.Stage
	next  job.Job[staged]

	detail detail
	half   *draw.Canvas
}

// A Take is all that decides what a stage plays. It may be used on any goroutine.
type Take struct {
	effect  *fx.Effect
	options stage.Options
	source  *fx.Vec // where the user has put it
}

type staged struct {
	stage *stage.Stage
	late  bool // time went on while it was made
	err   error
}

// New returns a preview that shows nothing yet.
func New(options stage.Options) *Preview {
	return &Preview{want: Take{options: options}, seek: -1}
}

// Show changes the effect, and keeps the moment and the camera.
func (p *Preview) Show(e *fx.Effect) {
	if e != p.want.effect {
		p.want.effect, p.stale = e, true
	}
}

// Update takes over a stage that is ready, and moves time on unless it is paused.
func (p *Preview) Update(steps int) {
	if next, ready := p.next.Poll(); ready {
		p.adopt(next)
	}
	if p.stale && !p.next.Busy() {
		p.rebuild()
	}
	if p.stage != nil && !p.Paused {
		for range steps {
			p.stage.Step()
		}
	}
}

// Settle waits until the latest change is on show.
func (p *Preview) Settle() {
	for p.Update(0); p.next.Busy(); p.Update(0) {
		next, _ := p.next.Wait()
		p.adopt(next)
	}
}

func (p *Preview) rebuild() {
	want, step, late := p.want, p.seek, p.seek < 0
	if late {
		// The second lap looks like any later one, and is quicker to reach.
		step = min(p.Step(), p.Lap()+p.Step()%p.Lap())
	}
	p.stale, p.seek = false, -1
	p.next.Start(func(ctx context.Context) staged {
		s, err := want.Stage()
		for err == nil && s.Instance.Steps() < step && ctx.Err() == nil {
			s.Step()
		}
		return staged{s, late, err}
	})
}

// Take returns what is playing, with its source at home.
func (p *Preview) Take() Take { return Take{effect: p.want.effect, options: p.want.options} }

// Same reports whether two takes of one preview play alike.
func (t Take) Same(u Take) bool {
	return t.effect == u.effect && t.options.Seed == u.options.Seed && slices.Equal(t.options.Inputs, u.options.Inputs)
}

// Seed returns the seed of the random numbers.
func (t Take) Seed() uint32 { return t.options.Seed }

// Stage returns a new stage at step 0.
func (t Take) Stage() (*stage.Stage, error) {
	s, err := stage.New(t.effect, t.options)
	if err == nil && t.source != nil {
		s.Script.Circuit = nil
		s.Instance.JumpTo(*t.source)
	}
	return s, err
}

func (p *Preview) adopt(next staged) {
	if p.Err = next.err; p.Err != nil {
		return
	}
	old, s := p.stage, next.stage
	if old != nil && next.late {
		const mostSteps = 8 // a longer wait shows as a stutter, not as a late frame
		for range min((p.Step()-s.Instance.Steps())%p.Lap(), mostSteps) {
			s.Step()
		}
	}
	if p.stage = s; old == nil || !sameView(old.Effect, s.Effect) {
		s.Zoom(roomToGrow)
		return
	}
	if s.Framing = old.Framing; s.Ground != nil && old.Ground != nil {
		s.Ground.Cell, s.Ground.Middle = old.Ground.Cell, old.Ground.Middle
	}
}

// roomToGrow is the zoom at which an effect is first shown.
const roomToGrow = 0.8

func sameView(a, b *fx.Effect) bool {
	return a.Space == b.Space && a.View.Radius == b.View.Radius && a.View.Center == b.View.Center && a.View.Pitch == b.View.Pitch
}

// Draw paints the present moment, on a canvas whose sides are even.
func (p *Preview) Draw(c *draw.Canvas) {
	if p.stage == nil {
		c.Clear(draw.Black)
		return
	}
	own := p.stage.Background
	setDisplay(p.stage, p.Hidden, Backgrounds[p.Background].Color)
	began := time.Now()
	if p.Halved() {
		p.half = Sized(p.half, c.W/2, c.H/2)
		p.stage.Draw(p.half)
		c.Enlarge(p.half, 2)
	} else {
		p.stage.Draw(c)
	}
	if p.stage.Background = own; !p.Paused {
		p.detail.note(time.Since(began))
	}
}

// Halved reports whether the picture has half its detail, to save time.
func (p *Preview) Halved() bool { return p.detail.halved && !p.Paused }

// Sized returns c if it is a canvas of w × h, and otherwise a new one.
func Sized(c *draw.Canvas, w, h int) *draw.Canvas {
	if c == nil || c.W != w || c.H != h {
		return draw.NewCanvas(w, h)
	}
	return c
}

func setDisplay(s *stage.Stage, hidden []bool, background draw.Color) {
	for i := range s.Painter.Brushes {
		s.Painter.Brushes[i].Hidden = i < len(hidden) && hidden[i]
	}
	if background != 0 {
		s.Background = background
	}
}

// Step returns how many steps the effect has run.
func (p *Preview) Step() int {
	if p.stage == nil {
		return 0
	}
	return p.stage.Instance.Steps()
}

// Lap returns the length of the timeline in steps: from one firing to the
// next, or long enough for an endless effect to settle.
func (p *Preview) Lap() int {
	const shortest, usual, longest = fx.StepsPerSecond / 2, 5 * fx.StepsPerSecond, 60 * fx.StepsPerSecond
	switch {
	case p.stage == nil:
		return usual
	case p.stage.Script.Refire >= shortest:
		return min(p.stage.Script.Refire, longest)
	}
	return usual * (1 + min(p.stage.Still, longest-1)/usual)
}

// Seek goes to a step.
func (p *Preview) Seek(step int) { p.seek, p.stale = max(step, 0), true }

// Nudge pauses, and goes so many steps on or back.
func (p *Preview) Nudge(steps int) {
	switch p.Paused = true; {
	case p.seek >= 0:
		p.Seek(p.seek + steps)
	case p.stage != nil && steps > 0:
		p.stage.Seek(p.Step() + steps)
	case p.Step()+steps < 2*p.Lap():
		p.Seek(p.Step() + steps)
	default:
		p.Seek(p.Lap() + (p.Step()+steps)%p.Lap())
	}
}

// Restart goes back to the beginning, with the source at home.
func (p *Preview) Restart() {
	p.want.source = nil
	p.Seek(0)
}

// Seed returns the seed of the random numbers.
func (p *Preview) Seed() uint32 { return p.want.options.Seed }

// Reseed shows the same moment with other random numbers.
func (p *Preview) Reseed(seed uint32) { p.want.options.Seed, p.stale = seed, true }

// Live returns how many particles live in each emitter's pool.
func (p *Preview) Live() (counts []int) {
	if p.stage != nil {
		pools := p.stage.Instance.Pools()
		for i := range pools {
			counts = append(counts, pools[i].Len())
		}
	}
	return counts
}
