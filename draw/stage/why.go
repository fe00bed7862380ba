package stage

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/fx"
)

// why explains a candidate in which nothing can be seen, and returns "" for any other.
func (tp *trialPainter) why(t candidate, seen *findings) string {
	const faint = 16
	switch {
	case t.contrast >= faint:
		return ""
	case t.contrast > 0:
		return "its particles are too faint to see"
	case seen.empty():
		t.step = seen.firstAlive
	}
	if t.step == 0 {
		return whyUnborn(tp.trial.Effect)
	}
	var reasons []string
	var p fx.Particle
	pools := tp.seek(t.step).Pools()
	for i := range pools {
		if pool := &pools[i]; pool.Len() > 0 {
			pool.Read(pool.Len()/2, &p)
			reasons = append(reasons, whyUnseen(&p, pool))
		}
	}
	slices.Sort(reasons)
	return cmp.Or(strings.Join(slices.Compact(reasons), "; "), "no particle is alive at its best step")
}

func whyUnborn(e *fx.Effect) string {
	dueTooLate := func(em *fx.Emitter) bool {
		emit := &em.Emit
		return em.Group == "" && emit.Duration > 0 && most(emit.Rate) > 0 && float32(most(emit.Rate)*emit.Duration)+emit.Lead < 1
	}
	switch {
	case len(e.Emitters) == 0:
		return "it has no particles"
	case anyEmitter(e, dueTooLate):
		return "its emission ends before the first particle is due, at its rate"
	case anyEmitter(e, func(em *fx.Emitter) bool { return em.Life != fx.Range{} && most(em.Life) <= 1.0/fx.StepsPerSecond }):
		return "no particle lives for a whole step"
	case anyEmitter(e, func(em *fx.Emitter) bool { return len(em.Emit.When) > 0 || em.Emit.Schedule != nil }):
		return "no particle is born in its first minute, with its inputs as they are"
	}
	return "no particle is born in its first minute"
}

func whyUnseen(p *fx.Particle, pool *fx.Pool) string {
	const faintest = 1.0 / 255
	style := &pool.Emitter().Draw
	alongMotion := style.Shape == fx.ShapeStreak || style.Shape == fx.ShapeLine || style.Shape == fx.ShapeFan
	hasWidth := style.Shape != fx.ShapePoint && style.Shape != fx.ShapeLine
	switch {
	case style.Shape == fx.ShapeNone:
		return "its particles have no shape"
	case alongMotion && p.Vel == fx.Vec{}:
		return "its sparks have no speed, and so no length"
	case alongMotion && style.Length == 0 && style.Stretch == 0 && style.MinLength == 0:
		return "its sparks have neither length nor stretch"
	case style.Shape == fx.ShapeRibbon && pool.Len() == 1:
		return "its ribbon has only one particle, and needs two"
	case hasWidth && style.Width(p.Size, usualDistance) <= 0:
		return "its particles have no size"
	case p.Alpha < faintest:
		return "its particles' alpha is 0"
	case max(p.Color.R, p.Color.G, p.Color.B) < faintest && (style.Blend != fx.BlendOver || style.Mix != nil):
		return "its particles are black, which changes nothing in their blend"
	case style.Shape == fx.ShapeRibbon:
		return "its ribbon's particles are not joined, or lie in one place"
	}
	return "its particles are out of view, or their image and blend leave the background as it is"
}
