package trainz

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

// defaults holds each tag that takes numbers, with its value when left out.
var defaults = map[string][]float32{
	"enabled": {1}, "direction": {0, 0, 1}, "conesize": {0.2, 0.2, 1}, "accel": {0, 0, 0},
	"inherit-velocity": {0}, "maxspeedkph": {0}, "enable-steam-physics": {0}, "interpolate": {0},
	"loop": {-1}, "loopdelay": {0}, "loop-amount": {0}, "minrate": {0}, "maxrate": {20},

	"start": {0}, "period": {-1}, "rate": {4}, "velocity": {1}, "lifetime": {3}, "minsize": {0}, "maxsize": {3},
	"color": {255, 255, 255, 255}, "endcolor": {255, 255, 255, 255},
	"mass": {1}, "mass-scale": {0.5}, "drag": {0.36}, "spring": {0.17}, "dampening": {0.02}, "physics-delay": {0},
}

var (
	textTags = []string{"attachment", "mode", "faces", "texture", "file"}
	tagNames = slices.Concat(textTags, slices.Sorted(maps.Keys(defaults)))
)

// A smoke is one smoke container, with its numbers read.
type smoke struct {
	in      *codec.Input
	name    string
	tags    map[string]tag // those that have a value
	numbers map[string][]float32
}

func readSmoke(in *codec.Input, container tag) (*smoke, error) {
	s := &smoke{in, container.key, map[string]tag{}, map[string][]float32{}}
	for _, t := range container.tags {
		if !t.quoted && t.key != "file" {
			t.value = withoutComment(t.value)
		}
		switch {
		case !slices.Contains(tagNames, t.key):
			in.Ignoref(t.line, t.key, "unknown tag; skipped%s", spell.Hint(t.key, tagNames))
			continue
		case t.container:
			return nil, in.Errorf(t.line, t.key, "takes a value, not a container")
		case s.has(t.key):
			in.Warnf(t.line, t.key, "replaces the same tag at line %d", s.tags[t.key].line)
		}
		delete(s.tags, t.key)
		if strings.TrimSpace(t.value) == "" {
			continue
		}
		s.tags[t.key] = t
		if defaults[t.key] != nil {
			var err error
			if s.numbers[t.key], err = readNumbers(in, t); err != nil {
				return nil, err
			}
		}
	}
	return s, nil
}

// readNumbers reads a list of at least one number.
func readNumbers(in *codec.Input, t tag) (list []float32, err error) {
	items := strings.Split(strings.TrimRight(strings.ReplaceAll(t.value, ";", ","), ", \t\n"), ",")
	if len(items) > 4*fx.MaxList || t.key == "start" && len(items) > fx.MaxList {
		return nil, in.Errorf(t.line, t.key, "%v", codec.OverLimit(fx.MaxList, "phases"))
	}
	for i, item := range items {
		item = strings.TrimSpace(item)
		v, rest, err := codec.Prefix(item)
		switch suffix := rest == "" || rest == "f" || rest == "F"; {
		case err != nil:
			return nil, in.Errorf(t.line, t.key, "%v", err)
		case rest == item, !suffix && i < len(items)-1:
			return nil, in.Errorf(t.line, t.key, "%s is not a number", codec.Quote(item))
		case max(v, -v) > fx.MaxValue:
			return nil, in.Errorf(t.line, t.key, "%s is over the limit of %g", codec.Quote(item), fx.MaxValue)
		case !suffix:
			in.Warnf(t.line, t.key, "%s is skipped; only commas part the numbers of a list", codec.Quote(strings.TrimSpace(rest)))
		}
		list = append(list, v)
	}
	return list, nil
}

func (s *smoke) has(key string) bool { return s.tags[key].line > 0 }

func (s *smoke) warnf(key, format string, args ...any) {
	s.in.Warnf(s.tags[key].line, key, format, args...)
}

// ignore notes each of the keys that is given, and why it plays no part.
func (s *smoke) ignore(why string, keys ...string) {
	for _, key := range keys {
		if s.has(key) {
			s.in.Ignoref(s.tags[key].line, key, "ignored %s", why)
		}
	}
}

// keyword returns a tag's value if it is one of the choices, or else the first choice.
func (s *smoke) keyword(key string, choices []string) string {
	word := strings.ToLower(strings.TrimSpace(s.tags[key].value))
	if slices.Contains(choices, word) {
		return word
	}
	if s.has(key) {
		s.warnf(key, "%s is unknown, and is played as %s%s", codec.Quote(word), choices[0], spell.Hint(word, choices))
	}
	return choices[0]
}

// list returns a tag's numbers, or its default, cut to the most that it can use.
func (s *smoke) list(key string, most int) []float32 {
	if !s.has(key) {
		return defaults[key]
	}
	list := s.numbers[key]
	if len(list) > most {
		s.warnf(key, "has %d numbers and room for %d; the rest are skipped (a decimal takes a point, not a comma)", len(list), most)
		return list[:most]
	}
	return list
}

func (s *smoke) number(key string) float32 { return s.list(key, 1)[0] }

// A series holds a tag's value for each phase. Its last serves any further phases.
type series []float32

func (s series) at(phase int) float32 { return s[min(phase, len(s)-1)] }

func (s *smoke) series(key string, phases int) series {
	list := s.list(key, phases)
	if len(s.numbers[key]) <= phases {
		s.warnOfComma(key, "a number for each phase")
	}
	if 1 < len(list) && len(list) < phases {
		s.warnf(key, "has %d numbers for %d phases; the last is repeated", len(list), phases)
	}
	return list
}

var (
	// commaDecimals matches a list that could also be of decimals written with commas.
	commaDecimals = regexp.MustCompile(`^-?\d+,\d+(\s*[,;]\s+-?\d+,\d+)*$|^(0,\d+[,;]?)+$`)
	// Few lists start with 0, and hardly any has a number such as 05.
	likelyDecimal = regexp.MustCompile(`^0,[1-9]|,0\d`)
)

// warnOfComma names a value such as 0,5, which the game reads as two numbers
// though its author may have meant a half.
func (s *smoke) warnOfComma(key, reading string) {
	t := s.tags[key]
	value := strings.TrimSpace(t.value)
	if !commaDecimals.MatchString(value) {
		return
	}
	note := s.in.Ignoref
	switch {
	// It is usual for nothing to be born in the first phase.
	case likelyDecimal.MatchString(value) && (key != "rate" || strings.Contains(value, ",0")):
		note = s.in.Warnf
	case s.usesPoints():
		return
	}
	note(t.line, key, "%s is read as %s; a decimal takes a point, not a comma", codec.Quote(value), reading)
}

// usesPoints reports whether the container has any decimal written with a point.
func (s *smoke) usesPoints() bool {
	for key := range s.numbers {
		if strings.Contains(s.tags[key].value, ".") {
			return true
		}
	}
	return false
}

// colors returns a series for each of red, green, blue and opacity, from 0 to 1.
func (s *smoke) colors(key string, phases int) (channels [4]series) {
	list := s.list(key, 4*phases)
	if n := len(list); n != 3 && n != 4 && n != 4*phases {
		s.warnf(key, "has %d numbers, not 4 or 4 for each phase; the last colour is filled up with 255 and repeated", n)
	}
	for len(list)%4 != 0 {
		list = append(list, 255)
	}
	for i, v := range list {
		channels[i%4] = append(channels[i%4], min(max(v, 0), 255)/255)
	}
	return channels
}
