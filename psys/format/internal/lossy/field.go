package lossy

import (
	"math"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// A Field is one row of a format's table: a number's name, where the reader
// keeps it, and what it means.
type Field struct {
	Name  string
	Value *float32
	Whole bool // the reader drops a fraction
	pool  bool
	about codec.Field
}

// Real returns a field that holds any number.
func Real(name string, value *float32, about codec.Field) Field {
	return Field{Name: name, Value: value, about: about}
}

// Whole returns a field that holds whole numbers.
func Whole(name string, value *float32, about codec.Field) Field {
	about.Whole = true
	return Field{Name: name, Value: value, Whole: true, about: about}
}

// Pool returns the field that holds the size of the pool.
func Pool(name string, value *float32, about codec.Field) Field {
	about.Whole = true
	return Field{Name: name, Value: value, pool: true, about: about}
}

// Names returns the name of each field.
func Names(fields []Field) (names []string) {
	for _, f := range fields {
		names = append(names, f.Name)
	}
	return names
}

// Describe returns the fields as an editor shows them.
func Describe(fields []Field) []codec.Field {
	list := make([]codec.Field, len(fields))
	for i, f := range fields {
		list[i] = f.about
		list[i].Name, list[i].Value = f.Name, *f.Value
	}
	return list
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
