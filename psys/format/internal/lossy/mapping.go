// Package lossy carries effects to and from formats that hold less than the
// model does: a fixed list of numbers, which describe one emitter in 2D.
//
// Such a file comes back with the values that it had, even those that play no
// part, because they travel as the effect's Extras. Any other effect is
// flattened to a [Draft], from which a writer takes what its format can say.
// Whatever is left in the draft is reported as lost, so a part that is added
// to the model is never dropped in silence.
package lossy

import (
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// A Mapping relates a format's settings, an S, to the model.
type Mapping[S any] struct {
	Prefix string   // of the names of its Extras
	Space  fx.Space // the axes in which it is written

	Fields func(*S) []Field
	Effect func(*S) *fx.Effect // has one emitter, and no image
	Take   func(*S, *Draft)    // is the reverse of Effect, as far as can be
}

// Read returns the effect for s. Its Extras are the values that could not be
// worked out again from the effect alone.
func (m Mapping[S]) Read(s S) *fx.Effect {
	e := m.Effect(&s)
	derived, _ := m.derive(e)
	again := m.Fields(&derived)
	for i, f := range m.Fields(&s) {
		if *f.Value != *again[i].Value && e.Space == m.Space {
			e.Extras = append(e.Extras, fx.Extra{Name: m.Prefix + "." + f.Name, Value: codec.Number(*f.Value)})
		}
	}
	return e
}

// Write returns the settings for e, and a line for each thing that they lack.
func (m Mapping[S]) Write(e *fx.Effect) (s S, lost []string) {
	s, draft := m.derive(e)
	if whole := m.restore(s, e.Extras...); alike(m.Effect(&whole), e) {
		return whole, nil
	}
	// The effect was edited, or is of another format: keep the extras that still change nothing.
	plain := m.Effect(&s)
	for _, extra := range e.Extras {
		if try := m.restore(s, extra); alike(m.Effect(&try), plain) {
			s = try
		}
	}
	return s, draft.losses()
}

func (m Mapping[S]) derive(e *fx.Effect) (s S, d *Draft) {
	d = flatten(e, m.Space)
	m.Take(&s, d)
	var rounded []string
	for _, f := range m.Fields(&s) {
		if *f.Value != *f.Value {
			*f.Value = 0
		}
		*f.Value = min(max(*f.Value, -fx.MaxValue), fx.MaxValue)
		if whole := float32(math.Round(float64(*f.Value))); f.Whole && whole != *f.Value {
			*f.Value = whole
			rounded = append(rounded, f.Name)
		}
	}
	if rounded != nil {
		d.Lose("fractions", "%s must be whole", strings.Join(rounded, ", "))
	}
	return s, d
}

func (m Mapping[S]) restore(s S, extras ...fx.Extra) S {
	fields := m.Fields(&s)
	for _, extra := range extras {
		i := slices.IndexFunc(fields, func(f Field) bool { return m.Prefix+"."+f.Name == extra.Name })
		if v, err := codec.Float(extra.Value); i >= 0 && err == nil {
			*fields[i].Value = v
		}
	}
	return s
}

// alike reports whether two effects play the same, images aside.
func alike(a, b *fx.Effect) bool {
	playedPart := func(e *fx.Effect) fx.Effect {
		kept := fx.Effect{Space: e.Space, Prewarm: e.Prewarm, Inputs: e.Inputs, Emitters: slices.Clone(e.Emitters)}
		for i := range kept.Emitters {
			m := &kept.Emitters[i]
			m.Name, m.Draw.Sprite.File, m.Draw.Sprite.Data = "", "", nil
		}
		return kept
	}
	return reflect.DeepEqual(playedPart(a), playedPart(b))
}
