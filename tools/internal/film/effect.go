package film

import (
	"slices"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fx"
)

// An effect is a staged effect, and what has been seen of it while filming.
type effect struct {
	player player.Player // is copied for each run
	seed   uint32
	layers []int  // the emitters that are not hidden, in the order of drawing
	lens   lens   // of a crop
	why    string // it would show nothing, if the stage knows

	backdrop         []draw.Color
	shown, overdrawn bool
}

// Effect returns the subject of a stage as it stands, with its framing,
// background and hidden emitters. It serves one take, which uses the stage up.
func Effect(name string, st *stage.Stage, seed uint32) *Subject {
	e := &effect{player: *st.Player, seed: seed, why: st.Why}
	for _, onTop := range []bool{false, true} {
		for i, emitter := range st.Effect.Emitters {
			if emitter.Draw.OnTop == onTop && !st.Painter.Brushes[i].Hidden {
				e.layers = append(e.layers, i)
			}
		}
	}
	s := &Subject{Name: name, W: draw.DefaultWidth, H: draw.DefaultHeight, Still: st.Still, Period: st.Script.Refire, Play: e.play, Loop: e.loop, effect: e}
	s.Retro, e.player.Retro = st.Retro, nil // which comes after the background
	if st.Script.Circuit != nil {
		s.Period = max(s.Period, st.Script.Circuit.Steps)
	}
	return s
}

// applyOptions makes the changes that the options ask for.
func (e *effect) applyOptions(o *Options) {
	p := &e.player
	if o.Transparent || o.Background != 0 {
		p.Background = 0
		if !o.Transparent && slices.ContainsFunc(p.Effect.Emitters, needsBackground) {
			p.Background = o.Background
		}
	}
	if o.Transparent || o.Background != 0 || o.Crop {
		hideGround(p)
	}
	if o.Once {
		p.Script.Refire = 0
	}
}

// needsBackground reports whether an emitter must be drawn straight onto the
// background. Plain paint is laid over it afterwards, in one go, so that it
// rounds as a transparent picture does.
func needsBackground(e fx.Emitter) bool { return e.Draw.Blend != fx.BlendOver || e.Draw.Mix != nil }

// hideGround leaves the floor for particles to meet, but does not draw it.
func hideGround(p *player.Player) {
	if p.Ground != nil {
		p.Ground.Cell, p.Ground.Stains = 0, nil
	}
}

// oneShotSteps returns the steps that a one-shot takes, if it is fired again only
// once it has faded, and otherwise 0.
func (s *Subject) oneShotSteps() int {
	if e := s.effect; e != nil && e.player.Script.Refire >= s.Still && e.player.Script.Circuit == nil {
		return e.player.Script.Refire
	}
	return 0
}

// end returns the first step after which nothing is left of one firing, or 0
// if there is none within so many steps.
func (e *effect) end(within int) int {
	run := e.player
	if run.Effect.Endless() && run.Script.Shot == nil {
		return 0
	}
	for run.Start(e.seed); run.Instance.Steps() < within; {
		if run.Step(); run.Instance.Done() {
			return run.Instance.Steps()
		}
	}
	return 0
}

func (e *effect) play() (Advance, error) {
	run := e.player
	run.Start(e.seed)
	return func(c *draw.Canvas, steps int) error {
		for range steps {
			run.Step()
		}
		e.draw(c, &run)
		return nil
	}, nil
}

// draw draws runs of the effect as if they were one.
func (e *effect) draw(c *draw.Canvas, runs ...*player.Player) {
	p := runs[0]
	show := func(emitters ...int) {
		for i := range p.Painter.Brushes {
			p.Painter.Brushes[i].Hidden = !slices.Contains(emitters, i)
		}
	}
	show()
	p.Draw(c)
	if !e.shown {
		e.backdrop = append(e.backdrop[:0], c.Pix...)
	}
	together := max(len(e.layers), 1)
	if len(runs) > 1 {
		together = 1 // so that an emitter of one run never covers a later one of another
	}
	view := e.lens.apply(*p.View(c.W, c.H), c.W, c.H)
	for emitters := range slices.Chunk(e.layers, together) {
		show(emitters...)
		for _, run := range runs {
			p.Painter.Draw(c, run.Instance, view)
			e.overdrawn = e.overdrawn || p.Painter.Overdrawn()
		}
	}
	const visible = 16 // of 255: a picture with less contrast looks blank
	e.shown = e.shown || !slices.EqualFunc(c.Pix, e.backdrop, func(a, b draw.Color) bool { return !differ(a, b, visible) })
}

// source returns where the effect's origin is on a picture of w × h pixels.
func (e *effect) source(w, h int) paint.Spot {
	view := e.lens.apply(*e.player.View(w, h), w, h)
	return view.Locate(fx.Vec{})
}
