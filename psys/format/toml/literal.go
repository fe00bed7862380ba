package toml

import (
	"encoding/base64"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

// isDefault reports whether a file can leave v out. It tells -0 from 0.
func isDefault(v param.Value) bool {
	switch {
	case v.Optional:
		return v.Absent()
	case v.Field.Kind() == reflect.Slice:
		return v.Field.Len() == 0
	case len(v.Params) > 0:
		return len(setMembers(v)) == 0
	}
	return v.Field.IsZero() && !strings.Contains(literal(v), "-")
}

func setMembers(v param.Value) []param.Value { return slices.DeleteFunc(v.Members(), isDefault) }

// bare returns the member that v can be written as, if that is all it holds.
func bare(v param.Value) (param.Value, bool) {
	set := setMembers(v)
	if len(set) != 1 || set[0].Param != v.Short {
		return v, false
	}
	return set[0], !isTable(set[0])
}

// isTable reports whether v has to be written with keys of its own.
func isTable(v param.Value) bool {
	if v.Kind == param.ColorRange {
		return !isDefault(v.Get(v.Member("sync")))
	}
	if v.Kind != param.Part {
		return false
	}
	_, short := bare(v)
	return !short
}

// literal returns v as one TOML value that reads back to the same bits.
func literal(v param.Value) string {
	switch {
	case isTable(v) && len(setMembers(v)) == 0:
		return "{}"
	case isTable(v):
		return "{ " + join(setMembers(v), func(m param.Value) string { return m.Key + " = " + literal(m) }) + " }"
	case v.Kind == param.Part:
		short, _ := bare(v)
		return literal(short)
	case v.Kind == param.List:
		return array(v.Members(), literal)
	case v.Kind == param.Choice:
		if i := v.Content().Uint(); i < uint64(len(v.Choices)) {
			return quote(v.Choices[i])
		}
	case v.Kind == param.Vector:
		axis := func(i int) string { return number(float32(v.Content().Field(i).Float())) }
		if axis(2) == "0" && v.Content().Type() == reflect.TypeFor[fx.Vec]() {
			return array([]int{0, 1}, axis)
		}
		return array([]int{0, 1, 2}, axis)
	}
	return plainLiteral(v)
}

func plainLiteral(v param.Value) string {
	switch x := v.Content().Interface().(type) {
	case float32:
		return number(x)
	case string:
		return quote(x)
	case []byte:
		return longText(base64.StdEncoding.EncodeToString(x))
	case fx.Range:
		if v.Role == param.Lifetime && x == fx.Exactly(fx.Forever) {
			return quote(forever)
		}
		return oneOrTwo(number(x.Min), number(x.Max))
	case fx.RGB:
		return color(x)
	case fx.ColorRange:
		return oneOrTwo(color(x.Min), color(x.Max))
	case []fx.RGB:
		return array(x, color)
	case []fx.Key:
		return ramp(x, func(k fx.Key) (float32, string) { return k.At, number(k.Value) })
	case []fx.ColorKey:
		return ramp(x, func(k fx.ColorKey) (float32, string) { return k.At, color(k.Color) })
	default:
		return fmt.Sprint(x)
	}
}

func join[T any](items []T, text func(T) string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return strings.Join(texts, ", ")
}

func array[T any](items []T, text func(T) string) string { return "[" + join(items, text) + "]" }

func oneOrTwo(a, b string) string {
	if a == b {
		return a
	}
	return "[" + a + ", " + b + "]"
}

func number(x float32) string {
	f, style := float64(x), byte('f')
	switch size := math.Abs(f); {
	case x == 0 && math.Signbit(f):
		return "-0.0"
	case size >= 1e9 || size < 1e-6 && x != 0:
		style = 'g'
	}
	text := strconv.FormatFloat(f, style, -1, 32)
	// The library reads a float64, and rounding twice can miss by a bit.
	if back, _ := strconv.ParseFloat(text, 64); float32(back) != x {
		return strconv.FormatFloat(f, style, -1, 64)
	}
	return text
}

// color uses hex where that is exact.
func color(c fx.RGB) string {
	channels := func(c fx.RGB) string { return array([]float32{c.R, c.G, c.B}, number) }
	if back, _ := param.ParseColor(param.Hex(c)); channels(back) == channels(c) {
		return quote(param.Hex(c))
	}
	return channels(c)
}

// ramp leaves the places out if they are evenly spaced.
func ramp[Key any](keys []Key, split func(Key) (at float32, value string)) string {
	even := true
	for i, key := range keys {
		at, _ := split(key)
		even = even && number(at) == number(evenly(i, len(keys)))
	}
	return array(keys, func(key Key) string {
		at, value := split(key)
		if even {
			return value
		}
		return "[" + number(at) + ", " + value + "]"
	})
}

// quote escapes all that a terminal, or the tidying of saved text, might act on.
func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case unicode.IsPrint(r):
			out.WriteRune(r)
		case r > 0xffff:
			fmt.Fprintf(&out, `\U%08x`, r)
		default:
			fmt.Fprintf(&out, `\u%04x`, r)
		}
	}
	return `"` + out.String() + `"`
}

// longText breaks base64 into lines.
func longText(text string) string {
	const width = 96
	if len(text) <= width {
		return quote(text)
	}
	var out strings.Builder
	for line := range slices.Chunk([]byte(text), width) {
		out.WriteString("\n" + string(line))
	}
	return "'''" + out.String() + "'''"
}
