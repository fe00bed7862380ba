package formattest

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// Live returns an instance's particles: each emitter's, oldest first.
func Live(in *fx.Instance) (particles []fx.Particle) {
	in.EachByAge(func(p *fx.Particle) { particles = append(particles, *p) })
	return particles
}

// After returns the particles of e after some steps, as [Live] orders them.
func After(e *fx.Effect, steps int) []fx.Particle {
	in := fx.New(e, 1)
	in.Seek(steps)
	return Live(in)
}

// Trace returns the particles of e, in drawing order, after each tenth of 150
// steps, during which the source and the camera move.
func Trace(e *fx.Effect) (particles []fx.Particle) {
	in := fx.New(e, 1)
	for step := range 150 {
		in.Camera = fx.Vec{Y: float32(step)}
		in.MoveTo(fx.Vec{X: float32(step)})
		if in.Step(); step%10 == 1 {
			in.Each(func(p *fx.Particle) { particles = append(particles, *p) })
		}
	}
	return particles
}

// Same reports whether two effects give the same [Trace], and draw it alike.
func Same(a, b *fx.Effect) bool {
	return a.Space == b.Space && slices.Equal(Trace(a), Trace(b)) &&
		slices.EqualFunc(a.Emitters, b.Emitters, func(a, b fx.Emitter) bool {
			a.Draw.Order, b.Draw.Order = 0, 0 // which the trace shows, if it matters
			return reflect.DeepEqual(a.Draw, b.Draw)
		})
}

// A Change is a file before and after one of its fields is changed.
type Change struct{ Before, After string }

// EachFieldMatters checks that, for each field, at least one of its changes
// alters what is played, unless the field is among the ignored: then none may.
func EachFieldMatters(t *testing.T, f codec.Format, changes map[string][]Change, ignored ...string) {
	t.Helper()
	for _, field := range slices.Sorted(maps.Keys(changes)) {
		matters := slices.ContainsFunc(changes[field], func(c Change) bool {
			return !Same(First(t, f, c.Before), First(t, f, c.After))
		})
		if listed := slices.Contains(ignored, field); matters == listed {
			t.Errorf("%s: changes the output: %v; listed as ignored: %v", field, matters, listed)
		}
	}
}
