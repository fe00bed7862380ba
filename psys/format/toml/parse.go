package toml

import (
	"encoding/base64"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

// forever is how a file spells a life of fx.Forever.
const forever = "forever"

// parse stores what the library read in a value that is not a table.
func parse(v param.Value, raw any) error {
	switch v.Kind {
	case param.Number:
		return store(v, raw, parseNumber)
	case param.Whole:
		return store(v, raw, parseWhole)
	case param.Switch:
		return store(v, raw, parseAs[bool]("true or false"))
	case param.Text:
		return store(v, raw, parseAs[string]("text in quotes"))
	case param.Choice:
		return store(v, raw, parseChoice(v.Choices))
	case param.Bytes:
		return store(v, raw, parseBytes)
	case param.Range:
		if word, _ := raw.(string); v.Role == param.Lifetime && strings.EqualFold(word, forever) {
			raw = float64(fx.Forever)
		}
		return store(v, raw, parseRange)
	case param.Vector:
		return parseVector(v.Content(), raw)
	case param.Color:
		return store(v, raw, parseColor)
	case param.ColorRange:
		return store(v, raw, parseColorRange)
	case param.Ramp:
		return store(v, raw, parseRamp(parseNumber, func(at, value float32) fx.Key { return fx.Key{At: at, Value: value} }))
	case param.ColorRamp:
		return store(v, raw, parseRamp(parseColor, func(at float32, c fx.RGB) fx.ColorKey { return fx.ColorKey{At: at, Color: c} }))
	default:
		return store(v, raw, parseEach(parseColor, `colours, such as ["red", "gold"]`))
	}
}

// A parser turns what the library read into one of the model's types.
type parser[T any] func(raw any) (T, error)

func store[T any](v param.Value, raw any, parse parser[T]) error {
	parsed, err := parse(raw)
	v.Content().Set(reflect.ValueOf(parsed).Convert(v.Content().Type()))
	return err
}

// wanted is the error for a value of the wrong sort.
func wanted(what string, raw any) error {
	found := "a date"
	switch raw := raw.(type) {
	case string:
		found = codec.Quote(raw)
	case int64, float64, bool:
		found = fmt.Sprint(raw)
	case []any:
		found = fmt.Sprintf("a list of %d", len(raw))
	case table:
		found = "a table"
	}
	return fmt.Errorf("expected %s, found %s", what, found)
}

func parseAs[T any](what string) parser[T] {
	return func(raw any) (T, error) {
		value, ok := raw.(T)
		if !ok {
			return value, wanted(what, raw)
		}
		return value, nil
	}
}

func parseEach[T any](parse parser[T], what string) parser[[]T] {
	return func(raw any) (values []T, err error) {
		items, err := parseAs[[]any](what)(raw)
		for _, item := range items {
			value, err := parse(item)
			if err != nil {
				return nil, err
			}
			values = append(values, value)
		}
		return values, err
	}
}

func isNumber(raw any) bool {
	_, whole := raw.(int64)
	_, fraction := raw.(float64)
	return whole || fraction
}

func parseNumber(raw any) (float32, error) {
	if n, whole := raw.(int64); whole {
		return float32(n), nil
	}
	f, err := parseAs[float64]("a number")(raw)
	switch {
	case math.IsNaN(f) || math.IsInf(f, 0):
		return 0, fmt.Errorf("%v is not a finite number", f)
	case math.IsInf(float64(float32(f)), 0):
		return 0, fmt.Errorf("%v is too large", f)
	}
	return float32(f), err
}

func parseWhole(raw any) (int64, error) {
	if f, ok := raw.(float64); ok && f == float64(int32(f)) {
		return int64(f), nil
	}
	return parseAs[int64]("a whole number")(raw)
}

func parseChoice(names []string) parser[int] {
	return func(raw any) (int, error) {
		word, _ := raw.(string)
		if i := slices.Index(names, strings.ToLower(word)); i >= 0 {
			return i, nil
		}
		return 0, fmt.Errorf("%w%s", wanted("one of "+strings.Join(names, ", "), raw), spell.Hint(word, names))
	}
}

func parseBytes(raw any) ([]byte, error) {
	text, err := parseAs[string]("base64 text")(raw)
	if err != nil || text == "" {
		return nil, err
	}
	return base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
}

func parseRange(raw any) (fx.Range, error) {
	if isNumber(raw) {
		x, err := parseNumber(raw)
		return fx.Exactly(x), err
	}
	text, _ := raw.(string)
	if mid, spread, ok := strings.Cut(strings.Replace(text, "+-", "±", 1), "±"); ok {
		x, errMid := codec.Float(mid)
		d, errSpread := codec.Float(spread)
		if errMid != nil {
			return fx.Range{}, errMid
		}
		return fx.Around(x, d), errSpread
	}
	ends, err := parseNumbers(raw, 2, 2, `a number, or a range such as [1, 3] or "2 +- 1"`)
	return fx.Range{Min: ends[0], Max: ends[1]}, err
}

// parseNumbers reads a short list. Those that it leaves out are 0.
func parseNumbers(raw any, fewest, most int, what string) (numbers [3]float32, err error) {
	if items, _ := raw.([]any); len(items) < fewest || len(items) > most {
		return numbers, wanted(what, raw)
	}
	list, err := parseEach(parseNumber, what)(raw)
	copy(numbers[:], list)
	return numbers, err
}

func parseVector(vector reflect.Value, raw any) error {
	numbers, err := parseNumbers(raw, 2, 3, "a vector, [x, y] or [x, y, z]")
	for i, x := range numbers {
		vector.Field(i).SetFloat(float64(x))
	}
	return err
}

func parseColor(raw any) (fx.RGB, error) {
	if text, ok := raw.(string); ok {
		return param.ParseColor(text)
	}
	c, err := parseNumbers(raw, 3, 3, `a colour, such as "#ff8000", "orange" or [1, 0.5, 0]`)
	return fx.RGB{R: c[0], G: c[1], B: c[2]}, err
}

func parseColorRange(raw any) (fx.ColorRange, error) {
	items, _ := raw.([]any)
	if len(items) == 0 || isNumber(items[0]) {
		items = []any{raw, raw}
	} else if len(items) != 2 {
		return fx.ColorRange{}, fmt.Errorf("%w; colours that follow one another go in color.ramp", wanted("one colour, or two to draw between", raw))
	}
	ends, err := parseEach(parseColor, "")(items)
	if err != nil {
		return fx.ColorRange{}, err
	}
	return fx.ColorRange{Min: ends[0], Max: ends[1]}, nil
}

// evenly returns the place of the ith of n keys that are evenly spaced.
func evenly(i, n int) float32 { return float32(i) / float32(max(n-1, 1)) }

// parseRamp reads values that are evenly spaced, or pairs of a place and a value.
func parseRamp[T, Key any](parseValue parser[T], key func(at float32, value T) Key) parser[[]Key] {
	return func(raw any) (keys []Key, err error) {
		items, err := parseAs[[]any]("a ramp, such as [a, b, c] or [[0, a], [0.2, b], [1, c]]")(raw)
		pairs := 0
		for i, item := range items {
			at := evenly(i, len(items))
			if pair, _ := item.([]any); len(pair) == 2 {
				if at, err = parseNumber(pair[0]); err != nil {
					return nil, err
				}
				item, pairs = pair[1], pairs+1
			}
			value, err := parseValue(item)
			if err != nil {
				return nil, err
			}
			keys = append(keys, key(at, value))
		}
		if pairs != 0 && pairs != len(items) {
			return nil, errors.New("give every key of a ramp a place, as in [0.2, value], or none")
		}
		return keys, err
	}
}
