package stage

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fx"
)

// Shares of a picture that an effect may show in.
const (
	scant  = 0.001 // with less, the picture looks empty
	enough = 0.0025
	plenty = 0.03 // so much that even a thumbnail proves it
)

// A candidate is a way to picture an effect.
type candidate struct {
	step       int
	framing    player.Framing
	background draw.Color
	shown      float32 // the share of the picture in which the effect shows
	contrast   int     // the most by which it changes a channel
}

// A trialPainter draws candidates, from a thinned copy of an effect. A survey knows where
// particles are, but only drawing tells what their images and blends make of them.
type trialPainter struct {
	trial  *player.Player
	seed   uint32
	canvas *draw.Canvas
	work   int // particles times steps, so far
}

func newTrialPainter(p *player.Player, seed uint32) *trialPainter {
	trial := trialOf(p, seed)
	trial.Painter = paint.Painter{Brushes: slices.Clone(p.Painter.Brushes)}
	for i := range trial.Painter.Brushes {
		trial.Painter.Brushes[i].Hidden = false
	}
	return &trialPainter{trial: trial, seed: seed, canvas: draw.NewCanvas(160, 90)}
}

// seek returns the instance at a step.
func (tp *trialPainter) seek(step int) *fx.Instance {
	if step < tp.trial.Instance.Steps() {
		tp.trial.Start(tp.seed)
	}
	in := tp.trial.Instance
	for in.Steps() < step {
		tp.trial.Step()
		tp.work += in.Live() + 4*len(in.Pools())
	}
	return in
}

// draw returns a candidate with what it shows.
func (tp *trialPainter) draw(t candidate) candidate {
	const (
		rounding = 2  // a difference in a channel that a blend may make by itself
		plain    = 32 // one that anyone can see
	)
	c, in := tp.canvas, tp.seek(t.step)
	tp.trial.Framing = t.framing
	c.Clear(t.background)
	tp.trial.Painter.Draw(c, in, *tp.trial.View(c.W, c.H))
	sum, contrast := 0, 0
	r0, g0, b0, _ := t.background.Channels()
	apart := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	for _, pixel := range c.Pix {
		if pixel != t.background {
			r, g, b, _ := pixel.Channels()
			d := max(apart(r, r0), apart(g, g0), apart(b, b0))
			if contrast = max(contrast, d); d > rounding {
				sum += min(d*d, plain*plain)
			}
		}
	}
	t.shown, t.contrast = float32(sum)/float32(plain*plain*len(c.Pix)), contrast
	return t
}

// improve returns the candidate that a survey suggests or, if next to nothing shows
// in that, one with another background, moment or framing.
func (tp *trialPainter) improve(t candidate, p *player.Player, seen *findings) candidate {
	if t = tp.draw(t); t.shown >= plenty {
		return t
	}
	tp.canvas = draw.NewCanvas(draw.DefaultWidth, draw.DefaultHeight)
	t = tp.draw(t)
	view := p.Effect.View
	if view.Background == nil {
		t = tp.bestBackground(t)
	}
	if t.shown < scant && view.Still == 0 {
		for _, step := range seen.otherSteps() {
			other := t
			other.step = step
			if other = tp.draw(other); view.Background == nil {
				other = tp.bestBackground(other)
			}
			if other.shown > 2*t.shown {
				t = other
			}
		}
	}
	if t.shown < scant && mayCrop(p) && tp.seek(t.step).Live() < surveyPool/2 { // a crowd has been thinned
		t = tp.closer(t, p, seen)
	}
	// A camera that is placed for a slow spark's path can lie within its length.
	for wider := t; t.contrast == 0 && view.Radius == 0 && wider.framing.Distance != 0 && wider.framing.Height < 64*t.framing.Height; {
		f := &wider.framing
		f.Width, f.Height, f.Distance = 4*f.Width, 4*f.Height, 4*f.Distance
		if wider = tp.draw(wider); wider.shown > 0 {
			return wider
		}
	}
	return t
}

// otherSteps returns a few steps at which there was something to see, in order.
// One is that with the most ink, however little it is spread.
func (f *findings) otherSteps() []int {
	const tries = 8
	inked := slices.DeleteFunc(slices.Clone(f.moments), func(l moment) bool { return l.ink == 0 })
	steps := []int{slices.MaxFunc(f.moments, func(a, b moment) int { return cmp.Compare(a.ink, b.ink) }).step}
	for i := 0; i < len(inked); i += 1 + len(inked)/tries {
		steps = append(steps, inked[i].step)
	}
	slices.Sort(steps)
	return slices.Compact(steps)
}

func (tp *trialPainter) bestBackground(t candidate) candidate {
	for _, background := range []draw.Color{draw.Black, dusk, day} {
		if background == t.background {
			continue
		}
		if other := tp.draw(candidate{step: t.step, framing: t.framing, background: background}); other.shown > 3*t.shown {
			t = other
		}
	}
	return t
}

// closer moves in on where the effect begins, or else on its middle, until enough shows.
func (tp *trialPainter) closer(t candidate, p *player.Player, seen *findings) candidate {
	const (
		stride = 1.5
		widths = 5 // the fewest sprites that must span the picture
	)
	best, radius := t, seen.quantile(0.5, func(s *sample) float32 { return s.radius })
	if radius == 0 {
		return t
	}
	for _, spot := range []fx.Vec{seen.samples[0].pos, seen.nearest(seen.middle())} {
		for reach := max(t.framing.Height, t.framing.Width/aspect) / 2 / stride; reach > widths*radius; reach /= stride {
			near := seen.within(reach, spot)
			other := candidate{step: near.bestStep(), framing: frame(p, near), background: t.background}
			if p.Effect.View.Still != 0 {
				other.step = t.step
			}
			if other = tp.draw(other); other.shown > max(1.2*best.shown, 2*t.shown) {
				best = other
			}
			if best.shown >= enough || tp.work > 4*surveyWork {
				return best
			}
		}
	}
	return best
}
