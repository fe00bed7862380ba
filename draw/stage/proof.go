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

// A take is a way to picture an effect.
type take struct {
	step       int
	framing    player.Framing
	background draw.Color
	shown      float32 // the share of the picture in which the effect shows
	contrast   int     // the most by which it changes a channel
}

// A proof draws takes of a thinned copy of an effect. A survey knows where
// particles are, but only drawing tells what their images and blends make of them.
type proof struct {
	trial  *player.Player
	seed   uint32
	canvas *draw.Canvas
	work   int // particles times steps, so far
}

func newProof(p *player.Player, seed uint32) *proof {
	trial := trialOf(p, seed)
	trial.Painter = paint.Painter{Brushes: slices.Clone(p.Painter.Brushes)}
	for i := range trial.Painter.Brushes {
		trial.Painter.Brushes[i].Hidden = false
	}
	return &proof{trial: trial, seed: seed, canvas: draw.NewCanvas(160, 90)}
}

// seek returns the instance at a step.
func (pr *proof) seek(step int) *fx.Instance {
	if step < pr.trial.Instance.Steps() {
		pr.trial.Start(pr.seed)
	}
	in := pr.trial.Instance
	for in.Steps() < step {
		pr.trial.Step()
		pr.work += in.Live() + 4*len(in.Pools())
	}
	return in
}

// draw returns a take with what it shows.
func (pr *proof) draw(t take) take {
	const (
		rounding = 2  // a difference in a channel that a blend may make by itself
		plain    = 32 // one that anyone can see
	)
	c, in := pr.canvas, pr.seek(t.step)
	pr.trial.Framing = t.framing
	c.Clear(t.background)
	pr.trial.Painter.Draw(c, in, *pr.trial.View(c.W, c.H))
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

// improve returns the take that a survey suggests or, if next to nothing shows
// in that, one with another background, moment or framing.
func (pr *proof) improve(t take, p *player.Player, seen *findings) take {
	if t = pr.draw(t); t.shown >= plenty {
		return t
	}
	pr.canvas = draw.NewCanvas(draw.DefaultWidth, draw.DefaultHeight)
	t = pr.draw(t)
	view := p.Effect.View
	if view.Background == nil {
		t = pr.bestBackground(t)
	}
	if t.shown < scant && view.Still == 0 {
		for _, step := range seen.otherSteps() {
			other := t
			other.step = step
			if other = pr.draw(other); view.Background == nil {
				other = pr.bestBackground(other)
			}
			if other.shown > 2*t.shown {
				t = other
			}
		}
	}
	if t.shown < scant && mayCrop(p) && pr.seek(t.step).Live() < surveyPool/2 { // a crowd has been thinned
		t = pr.closer(t, p, seen)
	}
	// A camera that is placed for a slow spark's path can lie within its length.
	for wider := t; t.contrast == 0 && view.Radius == 0 && wider.framing.Distance != 0 && wider.framing.Height < 64*t.framing.Height; {
		f := &wider.framing
		f.Width, f.Height, f.Distance = 4*f.Width, 4*f.Height, 4*f.Distance
		if wider = pr.draw(wider); wider.shown > 0 {
			return wider
		}
	}
	return t
}

// otherSteps returns a few steps at which there was something to see, in order.
// One is that with the most ink, however little it is spread.
func (f *findings) otherSteps() []int {
	const tries = 8
	inked := slices.DeleteFunc(slices.Clone(f.looks), func(l look) bool { return l.ink == 0 })
	steps := []int{slices.MaxFunc(f.looks, func(a, b look) int { return cmp.Compare(a.ink, b.ink) }).step}
	for i := 0; i < len(inked); i += 1 + len(inked)/tries {
		steps = append(steps, inked[i].step)
	}
	slices.Sort(steps)
	return slices.Compact(steps)
}

func (pr *proof) bestBackground(t take) take {
	for _, background := range []draw.Color{draw.Black, dusk, day} {
		if background == t.background {
			continue
		}
		if other := pr.draw(take{step: t.step, framing: t.framing, background: background}); other.shown > 3*t.shown {
			t = other
		}
	}
	return t
}

// closer moves in on where the effect begins, or else on its middle, until enough shows.
func (pr *proof) closer(t take, p *player.Player, seen *findings) take {
	const (
		stride = 1.5
		widths = 5 // the fewest sprites that must span the picture
	)
	best, radius := t, seen.level(0.5, func(s *sample) float32 { return s.radius })
	if radius == 0 {
		return t
	}
	for _, spot := range []fx.Vec{seen.samples[0].pos, seen.nearest(seen.middle())} {
		for reach := max(t.framing.Height, t.framing.Width/aspect) / 2 / stride; reach > widths*radius; reach /= stride {
			near := seen.within(reach, spot)
			other := take{step: near.bestStep(), framing: frame(p, near), background: t.background}
			if p.Effect.View.Still != 0 {
				other.step = t.step
			}
			if other = pr.draw(other); other.shown > max(1.2*best.shown, 2*t.shown) {
				best = other
			}
			if best.shown >= enough || pr.work > 4*surveyWork {
				return best
			}
		}
	}
	return best
}
