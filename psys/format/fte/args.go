package fte

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

// args are the words after a field's name. They are read as the engine reads
// them, and whatever it would pass over in silence gets a note.
type args struct {
	*script
	line  int
	field string
	words []string
	used  int // how many words have been asked for
	err   error
}

// longestRamp leaves room within [fx.MaxList] for the key that ends a ramp.
const longestRamp = 1000

// field applies one statement of a block to its layer.
func (sc *script) field(l *layer, st statement) error {
	a := &args{script: sc, line: st.line, field: st.words[0], words: st.words[1:]}
	apply := fields[a.field]
	if sc.classic {
		if old, differs := classicFields[a.field]; differs {
			apply = old
		}
	}
	if apply == nil {
		a.unknown()
		return nil
	}
	comma := slices.Contains(a.words, ",")
	apply(l, a)
	switch {
	case len(l.ramp) > longestRamp:
		return a.in.Errorf(a.line, a.field, "%v", codec.OverLimit(longestRamp, "entries in a ramp"))
	case comma && a.used > 0:
		a.warnf("the engine reads a comma as a value of its own, 0; write decimals with a point, and part values with spaces")
	case a.used > 0 && len(st.words) == 1 && a.field != "citracer" && a.field != "shader":
		a.ignoref("has no value, which reads as 0 or as nothing")
	case a.used < len(a.words):
		a.ignoref("%s is surplus", codec.Quote(strings.Join(a.words[a.used:], " ")))
	}
	return a.err
}

// unknown says why the engine skips a statement.
func (a *args) unknown() {
	switch lower := strings.ToLower(a.field); {
	case strings.HasPrefix(a.field, "#"), a.field == "{": // a line switched off; the rest of a missing }
	case lower == "r_part":
		a.warnf("the block before has no }, so this one merges with it")
	case fields[a.field] != nil:
		a.ignoref("the classic reading has no such field; skipped")
	case fields[lower] != nil:
		a.warnf("skipped, as the engine knows field names only in lower case (did you mean %q?)", lower)
	default:
		a.ignoref("unknown field; skipped%s", a.hint())
	}
}

// hint guesses the field that was meant. Authors often swap the halves of a
// name or shorten one, which is too many edits for the nearest word to find.
func (a *args) hint() string {
	guesses := []string{
		strings.Replace(a.field, "rand", "random", 1),
		strings.TrimPrefix(strings.TrimPrefix(a.field, "random"), "rand") + "rand",
		strings.Replace(a.field, "change", "delta", 1),
	}
	for _, guess := range guesses {
		if fields[guess] != nil {
			return spell.Hint(guess, []string{guess})
		}
	}
	return spell.Hint(a.field, fieldNames)
}

var fieldNames = slices.Sorted(maps.Keys(fields))

func (a *args) warnf(format string, values ...any) { a.in.Warnf(a.line, a.field, format, values...) }

func (a *args) ignoref(format string, values ...any) {
	a.in.Ignoref(a.line, a.field, format, values...)
}

// has reports whether word i, counted from 0, is given.
func (a *args) has(i int) bool { return i < len(a.words) }

func (a *args) word(i int) string {
	a.used = max(a.used, i+1)
	return at(a.words, i)
}

// num returns the number that word i starts with, or 0.
func (a *args) num(i int) float32 {
	word := a.word(i)
	v, rest, err := codec.Prefix(word)
	switch {
	case err != nil:
		a.err = a.in.Errorf(a.line, a.field, "%v", err)
	case max(v, -v) > fx.MaxValue:
		a.err = a.in.Errorf(a.line, a.field, "%s is over the limit of %g", codec.Quote(word), fx.MaxValue)
	case rest != "" && rest != "," && !strings.HasPrefix(rest, "//"):
		a.warnf("%s is read as %s", codec.Quote(word), codec.Number(v))
	}
	return v
}

// numOr returns number i, or otherwise if it is not given.
func (a *args) numOr(i int, otherwise float32) float32 {
	if a.has(i) {
		return a.num(i)
	}
	return otherwise
}

// whole returns word i as a whole number, as C's atoi reads it: 015 is fifteen,
// and 1e2 is one.
func (a *args) whole(i int) int { return a.integer(i, decimalStart, 10) }

// anyBase returns word i as C's strtoul reads it, in hexadecimal and octal too.
func (a *args) anyBase(i int) int { return a.integer(i, anyBaseStart, 0) }

var (
	decimalStart = regexp.MustCompile(`^[-+]?\d+`)
	anyBaseStart = regexp.MustCompile(`^[-+]?(0[xX][[:xdigit:]]+|0[0-7]*|\d+)`)
)

func (a *args) integer(i int, start *regexp.Regexp, base int) int {
	word := a.word(i)
	digits := start.FindString(word)
	n, err := strconv.ParseInt(digits, base, 31)
	switch rest := word[len(digits):]; {
	case err != nil: // no digits, or too many: num says which
		return int(min(max(a.num(i), -1<<30), 1<<30))
	case strings.Trim(rest, ".0") != "" && rest != "," && !strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "0"):
		a.warnf("%s is read as %d", codec.Quote(word), n)
	}
	return int(n)
}

// pair returns two numbers, of which the second defaults to the first.
func (a *args) pair() (first, second float32) {
	first = a.num(0)
	return first, a.numOr(1, first)
}

func (a *args) vec() fx.Vec { return fx.Vec{X: a.num(0), Y: a.num(1), Z: a.num(2)} }

// channels returns red, green and blue, each times unit. With fewer than three
// numbers, the first serves for all.
func (a *args) channels(unit float32) rgb {
	r := a.num(0) * unit
	if !a.has(2) {
		return rgb{r, r, r}
	}
	return rgb{r, a.num(1) * unit, a.num(2) * unit}
}

// keyword returns the first word if it is one of the choices, and otherwise
// the fallback, as the engine does.
func (a *args) keyword(choices []string, fallback string) string {
	word := a.word(0)
	switch lower := strings.ToLower(word); {
	case slices.Contains(choices, word):
		return word
	case slices.Contains(choices, lower):
		a.warnf("%s acts as %s, as the engine knows keywords only in lower case (did you mean %q?)", codec.Quote(word), fallback, lower)
	default:
		a.ignoref("%s is unknown, and acts as %s%s", codec.Quote(word), fallback, spell.Hint(word, choices))
	}
	return fallback
}

// reference returns the effect that the first word names.
func (a *args) reference() reference {
	if a.word(0) == "" {
		return reference{}
	}
	return reference{a.nameOf(a.word(0)), a.line}
}
