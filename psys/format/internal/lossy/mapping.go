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

// A Field is one number of a file.
type Field struct {
	Name  string
	Value *float32
	Whole bool // the format holds no fraction here
	pool  bool
}

// Real returns a field that holds any number.
func Real(name string, value *float32) Field { return Field{Name: name, Value: value} }

// Whole returns a field that holds whole numbers.
func Whole(name string, value *float32) Field { return Field{Name: name, Value: value, Whole: true} }

// Pool returns the field that holds the size of the pool.
func Pool(name string, value *float32) Field { return Field{Name: name, Value: value, pool: true} }

// Names returns the name of each field.
func Names(fields []Field) (names []string) {
	for _, f := range fields {
		names = append(names, f.Name)
	}
	return names
}

// Parse sets the field to the number that text starts with, as the engines do,
// and notes what they would drop. Where they would make do with 0, it fails.
func (f Field) Parse(in *codec.Input, line int, text string) error {
	v, rest, err := codec.Prefix(text)
	switch {
	case err != nil:
		return in.Errorf(line, f.Name, "%v", err)
	case text == "":
		return in.Errorf(line, f.Name, "has no value")
	case rest == text:
		return in.Errorf(line, f.Name, "%s is not a number", codec.Quote(text))
	case f.pool && v < 0:
		return in.Errorf(line, f.Name, "%s is negative", codec.Quote(text))
	case f.pool && v > fx.MaxPool:
		return in.Errorf(line, f.Name, "%s is %v", codec.Quote(text), codec.OverLimit(fx.MaxPool, "particles in a pool"))
	case math.Abs(float64(v)) > fx.MaxValue:
		return in.Errorf(line, f.Name, "%s is over the limit of %g either side of 0", codec.Quote(text), fx.MaxValue)
	case rest != "":
		in.Warnf(line, f.Name, "ignored: %s after the number", codec.Quote(rest))
	}
	if (f.Whole || f.pool) && float64(v) != math.Trunc(float64(v)) {
		in.Ignoref(line, f.Name, "ignored: the fraction of %s", codec.Number(v))
	}
	*f.Value = v
	return nil
}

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
	essence := func(e *fx.Effect) fx.Effect {
		kept := fx.Effect{Space: e.Space, Prewarm: e.Prewarm, Inputs: e.Inputs, Emitters: slices.Clone(e.Emitters)}
		for i := range kept.Emitters {
			m := &kept.Emitters[i]
			m.Name, m.Draw.Sprite.File, m.Draw.Sprite.Data = "", "", nil
		}
		return kept
	}
	return reflect.DeepEqual(essence(a), essence(b))
}
