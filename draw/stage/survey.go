package stage

import (
	"cmp"
	"slices"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// What a survey may cost.
const (
	surveyPool       = 2048    // particles of one emitter
	surveyWork       = 1 << 21 // particles times steps
	samplesPerMoment = 96
	longestWatch     = 12 * fx.StepsPerSecond // once there is something to see
	longestWait      = 60 * fx.StepsPerSecond // until then
)

// A sample is one particle at one moment, standing for several.
type sample struct {
	pos    fx.Vec // in upright axes
	radius float32
	weight float32 // how much it catches the eye
	dark   bool    // it would not show on black
}

// A moment is the effect at one step.
type moment struct {
	step   int
	end    int     // where its samples end, among all of them
	steps  int     // how many steps it stands for
	ink    float32 // the sum of its samples' weights
	appeal float32 // ink, times how far it is spread
}

// findings are what a survey saw.
type findings struct {
	samples    []sample // weighted also by the time that they stand for
	moments    []moment
	firstAlive int // the first step with a particle, seen or not; 0 if there is none
	began      int // the first step with something to see
	lifespan   int // the steps that one firing lasts, by its data; 0 if for ever
}

func (f *findings) empty() bool { return len(f.samples) == 0 }

// survey runs a thinned copy of p's effect, and looks at it now and then.
func survey(p *player.Player, seed uint32) *findings {
	trial := trialOf(p, seed)
	in, f := trial.Instance, &findings{lifespan: lifespan(p.Effect)}
	watch := min(max(cmp.Or(f.lifespan, longestWatch), 2*fx.StepsPerSecond), longestWatch)
	if p.Script.Circuit != nil {
		watch = max(watch, p.Script.Circuit.Steps)
	}
	traits := traitsOf(p)
	next, end := 0, longestWait
	for step, work := 1, 0; step <= end && work < surveyWork; step++ {
		trial.Step()
		work += in.Live() + 4*len(traits)
		if f.firstAlive == 0 && in.Live() > 0 {
			f.firstAlive = step
		}
		if step < next {
			continue
		}
		// Things happen fastest at first, so the moments grow further apart.
		gap := 1
		if !f.empty() {
			gap += (step - f.began) / 10
		}
		next = step + gap
		f.observe(in, traits, gap)
		if !f.empty() {
			end = f.began + watch
		}
		if in.Done() && p.Script.Refire == 0 {
			break
		}
	}
	return f
}

// trialOf returns a started player of a thinned copy of p's effect.
func trialOf(p *player.Player, seed uint32) *player.Player {
	trial := &player.Player{Effect: thin(p.Effect), Script: p.Script}
	if p.Ground != nil {
		trial.Ground = &player.Ground{Ground: p.Ground.Ground, Solid: p.Ground.Solid}
	}
	trial.Start(seed)
	return trial
}

// thin returns a copy of an effect that behaves alike with fewer particles.
func thin(effect *fx.Effect) *fx.Effect {
	e := *effect
	e.Emitters = slices.Clone(e.Emitters)
	for i := range e.Emitters {
		em := &e.Emitters[i]
		if em.Pool <= surveyPool {
			continue
		}
		emit := &em.Emit
		if crowd := most(emit.Burst) + float32(most(emit.Rate)*min(most(em.Life), longestWatch/fx.StepsPerSecond)); crowd > surveyPool {
			thinned := func(r fx.Range) fx.Range {
				return fx.Range{Min: r.Min * surveyPool / crowd, Max: r.Max * surveyPool / crowd}
			}
			emit.Burst, emit.Rate = thinned(emit.Burst), thinned(emit.Rate)
		}
		em.Pool = surveyPool
	}
	return &e
}

func most(r fx.Range) float32 { return max(r.Min, r.Max) }

// lifespan returns about how many steps pass from a firing until its particles are
// gone, or an endless effect is steady. It is 0 if they live for ever.
func lifespan(e *fx.Effect) int {
	var roots, groups float32
	for _, em := range e.Emitters {
		life := cmp.Or(most(em.Life), 1)
		if s := em.Emit.Schedule; s != nil {
			var longest float32
			for _, phase := range s.Phases {
				longest = max(longest, cmp.Or(phase.Style, &fx.Style{Life: 1}).Life)
			}
			life *= longest
		}
		switch {
		case life >= fx.Forever:
			return 0
		case em.Group != "":
			groups = max(groups, 2*life)
		default:
			roots = max(roots, most(em.Emit.Delay)+em.Emit.Duration+float32(1.25*life))
		}
	}
	return Steps(roots + groups)
}

// spriteTraits are what a survey needs to know of an emitter's sprite.
type spriteTraits struct {
	width      float32 // in pixels, if that scales its size; else 1
	brightness float32
}

func traitsOf(p *player.Player) []spriteTraits {
	traits := make([]spriteTraits, len(p.Effect.Emitters))
	for i, brush := range p.Painter.Brushes {
		traits[i] = spriteTraits{1, 1}
		width := paint.NativeSide
		if len(brush.Images) > 0 && brush.Shape == nil {
			width, traits[i].brightness = brush.Images[0].W, brightness(brush.Images[0])
		}
		if p.Effect.Emitters[i].Draw.Native {
			traits[i].width = float32(width)
		}
	}
	return traits
}

func brightness(image *draw.Canvas) float32 {
	light, cover := 1, 1
	for i := 0; i < len(image.Pix); i += 1 + len(image.Pix)/1021 {
		r, g, b, a := image.Pix[i].Channels()
		light, cover = light+int(max(r, g, b)), cover+int(a)
	}
	return min(float32(light)/float32(cover), 1)
}

// observe samples each pool, for a moment that stands for so many steps.
func (f *findings) observe(in *fx.Instance, traits []spriteTraits, duration int) {
	first, pools := len(f.samples), in.Pools()
	var particle fx.Particle
	for i := range pools {
		pool := &pools[i]
		n := pool.Len()
		taken := min(n, max(samplesPerMoment/len(pools), 12))
		for j := range taken {
			pool.Read((2*j+1)*n/(2*taken), &particle)
			if s := measure(&particle, &pool.Emitter().Draw, traits[i]); s.weight > 0 {
				s.pos = paint.Upright(in.Effect().Space, s.pos)
				s.weight *= float32(n) / float32(taken)
				f.samples = append(f.samples, s)
			}
		}
	}
	f.record(in.Steps(), duration, first)
}

// record makes a moment of the samples from first on.
func (f *findings) record(step, duration, first int) {
	l := summarize(step, f.samples[first:])
	l.end, l.steps = len(f.samples), duration
	if first == 0 {
		f.began = l.step
	}
	// An effect's first instants say little of what it will do.
	const unfolding = 12 // steps
	l.appeal *= min(float32(l.step-f.began+2)/unfolding, 1)
	f.moments = append(f.moments, l)
	for i := range f.samples[first:] {
		f.samples[first+i].weight *= float32(duration)
	}
}

// usualDistance stands for that of a camera which is yet to be placed.
const usualDistance = 200

func measure(p *fx.Particle, style *fx.Draw, sprite spriteTraits) sample {
	const (
		faintMix  = 1e-3 // some mixes show even black or clear particles
		hairWidth = 0.5
		dimmest   = 0.22 // paint that still shows on black
	)
	wide, tall := p.Sides()
	s := sample{pos: p.Pos, radius: style.Width(p.Size, usualDistance) * max(wide, tall) * sprite.width / 2, weight: fmath.Clamp(p.Alpha, 0, 1)}
	breadth := s.radius
	switch style.Shape {
	case fx.ShapeNone:
		return sample{}
	case fx.ShapePoint, fx.ShapeLine:
		s.radius, breadth = 0, hairWidth
	case fx.ShapeFlat:
		if p.Vel == (fx.Vec{}) {
			breadth /= 64 // a mark that lingers should not outweigh what made it
		}
	}
	light := fmath.Clamp(max(p.Color.R, p.Color.G, p.Color.B), 0, 1) * sprite.brightness
	switch mix := style.Mix; {
	case mix != nil:
		s.dark = mix.Source == fx.FactorDest || mix.Dest != fx.FactorOne && (light < dimmest || mix.Source == fx.FactorZero)
		if mix.Dest == fx.FactorInverseColor && s.weight < dimmest {
			s.weight, s.dark = light, true // it shades the picture, whatever its alpha
		} else if mix.Source != fx.FactorAlpha && mix.Dest != fx.FactorInverseAlpha {
			s.weight = light
		}
		s.weight = max(s.weight, faintMix)
	case style.Blend == fx.BlendOver:
		s.dark = light < dimmest
	default:
		s.weight *= light
		s.dark = style.Blend == fx.BlendDarken
	}
	s.weight *= breadth
	return s
}

func summarize(step int, samples []sample) moment {
	l := moment{step: step}
	var middle fx.Vec
	for _, s := range samples {
		l.ink += s.weight
		middle = middle.Add(s.pos.Sub(middle).Scale(s.weight / l.ink))
	}
	for _, s := range samples {
		away := s.pos.Sub(middle)
		l.appeal += float32(s.weight * (fmath.Sqrt(away.Dot(away)) + float32(s.radius/4)))
	}
	return l
}

// bestStep returns the first step that looks nearly as good as any.
func (f *findings) bestStep() int {
	var best float32
	for _, l := range f.moments {
		best = max(best, l.appeal)
	}
	for _, l := range f.moments {
		if l.ink > 0 && l.appeal >= 0.9*best {
			return l.step
		}
	}
	return 1
}

// refire returns the steps after which to fire a one-shot again: a short pause
// after it has all but faded.
func (f *findings) refire() int {
	const pause, soonest = 15, 40
	var peak float32
	last := 0
	for i, l := range f.moments {
		if peak = max(peak, l.ink); l.ink > peak/50 {
			last = i
		}
	}
	if last+1 < len(f.moments) {
		return max(f.moments[last+1].step+pause, soonest)
	}
	return f.lifespan
}
