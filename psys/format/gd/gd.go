// Package gd reads Geometry Dash particle strings, by themselves, in pasted
// objects and in levels, and writes them. See docs/formats/gd.md.
package gd

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"unicode"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/designer"
	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/fx"
)

// Format is the Geometry Dash particle string, and what may hold one.
var Format = codec.Format{Name: "gd", Bulky: true, Detect: detect, Read: read, Write: write, Form: &form}

// stringStart matches a few fields, with room for one of them to be spoilt.
var stringStart = regexp.MustCompile(`(?i)^[^a,={]{0,24}a([^a={;]{0,24}a){0,4}[-+.\d]+a[-+.\d]*a|^\d+a[-.\da]+$`)

func detect(in *codec.Input) bool {
	if holdsLevels(in) {
		return true
	} else if strings.HasPrefix(strings.TrimSpace(in.Text), "<") {
		return false
	}
	start := withoutPasteMarks(in.Text[:min(len(in.Text), 4096)])
	return stringStart.MatchString(start) || packedStart.MatchString(start) ||
		objectsStart.MatchString(start) && (unicode.IsLetter(rune(start[0])) || strings.Contains(in.Text, particleID))
}

// withoutPasteMarks removes what pasting adds: blanks, line ends, and the marks of a quotation.
func withoutPasteMarks(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Quotation_Mark, r) || r == '`' || r == '>' {
			return -1
		}
		return r
	}, text)
}

func read(in *codec.Input) (effects []*fx.Effect, err error) {
	sources, err := sourcesOf(in)
	if err != nil {
		return nil, err
	}
	for _, src := range sources {
		e, fault := src.read(in, len(sources) > 1)
		switch {
		case fault == nil:
			effects = append(effects, e)
		case !in.ReadOnly || len(sources) == 1:
			return nil, fault
		default: // One bad object does not keep a level's other effects from playing.
			p := fault.(*codec.Problem)
			in.Warnf(p.Line, p.Field, "%s; the object is skipped", p.Cause)
			err = fault
		}
	}
	if len(effects) == 0 {
		return nil, err
	}
	return effects, nil
}

// sourcesOf finds the strings in a level, in pasted objects or in plain text.
func sourcesOf(in *codec.Input) ([]source, error) {
	if holdsLevels(in) || strings.HasPrefix(strings.TrimSpace(in.Text), "<") {
		in.ReadOnly = true
		levels, err := levelsOf(in)
		if err != nil {
			return nil, err
		}
		return levelSources(in, levels...)
	}
	text, junk, _ := strings.Cut(in.Text, "\x00")
	if line := 1 + strings.Count(text, "\n"); strings.Trim(junk, "\x00 \t\n") != "" {
		note := in.Warnf
		if packedStart.MatchString(withoutPasteMarks(text)) { // whose checksum shows that nothing is lost
			note = in.Ignoref
		}
		note(line, "", "ignored: all that follows a NUL, where the game too stops reading")
	}
	if all := withoutPasteMarks(text); objectsStart.MatchString(all) && !stringStart.MatchString(all) || packedStart.MatchString(all) {
		in.ReadOnly = true
		return levelSources(in, level{data: all, line: 1, whole: true})
	}
	return plainSources(in, text)
}

// plainSources returns the one string that is all of text, or else the one on
// each line: if the first is whole, and the second is too long to be its tail.
func plainSources(in *codec.Input, text string) (lines []source, err error) {
	fieldsOn := func(i int) int { return 1 + strings.Count(strings.ToLower(lines[i].text), "a") }
	for n, line := range (&codec.Input{Text: text}).Lines() {
		if line = withoutPasteMarks(line); line == "" {
			continue
		}
		if len(lines) == codec.MaxEffects {
			return nil, in.Errorf(n, "", "%v", codec.OverLimit(codec.MaxEffects, "effects in a file"))
		}
		lines = append(lines, source{name: fmt.Sprintf("line-%d", n), line: n, text: line})
		if len(lines) == 2 && (fieldsOn(0) < fewestFields || fieldsOn(0)+fieldsOn(1) <= fieldCount+2) {
			lines = lines[:1]
			break
		}
	}
	if len(lines) == 1 {
		lines[0].name, lines[0].text = "", withoutPasteMarks(text)
	}
	return lines, nil
}

// read returns the effect of one string. Messages name it if there are several.
func (src source) read(in *codec.Input, several bool) (*fx.Effect, error) {
	prefix := ""
	if several {
		prefix = src.name + ": "
	}
	s, err := src.settings(in, prefix)
	if err != nil {
		return nil, err
	}
	e := mapping.Read(s)
	e.Name, e.About = src.name, src.about
	if m := &e.Emitters[0]; src.onTrigger {
		m.Emit.Loop, m.Emit.Delay = nil, fx.Range{}
	}
	if src.quickStart {
		e.Prewarm = min(max(s.Life.Value, 0), 2)
	}
	return e, nil
}

// split returns the text of each field, and then all that follows them.
func split(text string) []string {
	// The letter that parts the fields is also the middle of NaN.
	text = strings.ReplaceAll(strings.ToLower(text), "nan", "NAN")
	return strings.SplitN(strings.TrimSuffix(text, "a"), "a", fieldCount+1)
}

// settings returns the fields of one string. Messages start with prefix.
func (src source) settings(in *codec.Input, prefix string) (s settings, err error) {
	if src.text == "" {
		return s, in.Errorf(src.line, prefix+"key "+keyParticles, "is missing, so the object has no particle string")
	}
	texts := split(src.text)
	fields := s.fields()
	label := func(n int) string { return fmt.Sprintf("%sfield %d (%s)", prefix, n, fields[n-1].Name) }
	for i, text := range texts[:min(len(texts), fieldCount)] {
		f := fields[i]
		if f.Name = label(i + 1); text == "" {
			in.Ignoref(src.line, f.Name, "is empty, and read as 0")
		} else if err := f.Parse(in, src.line, text); err != nil {
			return s, err
		}
		if f.Whole {
			*f.Value = float32(math.Trunc(float64(*f.Value)))
		}
	}
	switch n := len(texts); {
	case n < fewestFields:
		return s, in.Errorf(src.line, label(n+1), "the string is cut short: it has %d fields, and needs at least %d of the %d", n, fewestFields, fieldCount)
	case n > fieldCount:
		in.Warnf(src.line, prefix+"field 73", "ignored: all that follows the %d known fields", fieldCount)
	case n > fewestFields+1 && n < fieldCount:
		in.Warnf(src.line, label(n+1), "the string may be cut short; this field and the rest are read as 0")
	}
	if field, err := s.check(); err != nil {
		return s, in.Errorf(src.line, label(field), "%v", err)
	}
	s.note(in, src.line, prefix, label)
	return s, nil
}

// check returns the number of a field that cannot be played, and why.
func (s *settings) check() (field int, err error) {
	switch {
	case s.Mode != 0 && s.Mode != designer.ModeRadius:
		return 52, fmt.Errorf("%s is neither 0 (gravity) nor 1 (radius)", codec.Number(s.Mode))
	case s.position < 0 || int(s.position) >= len(anchors):
		return 53, fmt.Errorf("%s is not 0 (free), 1 (relative) or 2 (grouped)", codec.Number(s.position))
	}
	return 0, nil
}

// note names what is set but plays no part.
func (s *settings) note(in *codec.Input, line int, prefix string, label func(int) string) {
	fields := s.fields()
	for _, group := range s.idleFields() {
		var set []string
		for _, n := range group.fields {
			if group.when && *fields[n-1].Value != 0 {
				set = append(set, fmt.Sprintf("%d (%s)", n, fields[n-1].Name))
			}
		}
		if set != nil {
			in.Ignoref(line, strings.TrimSuffix(prefix, ": "), "ignored %s: field %s", group.reason, strings.Join(set, ", "))
		}
	}
	if s.texture != 0 {
		in.Ignoref(line, label(58), "the game's sprite %s is not in the string; the stand-in %q is drawn", codec.Number(s.texture), standIn(s.texture))
	}
	if s.uniformColor != 0 {
		in.Ignoref(line, label(59), "the object's colours are not in the string; its own are used")
	}
	if s.Pool < 1 || s.Rate == 0 {
		in.Warnf(line, strings.TrimSuffix(prefix, ": "), "no particle is ever born: MaxParticles or Emission is 0")
	}
}

func write(e *fx.Effect, _ *codec.Input) (data []byte, lost []string, err error) {
	s, lost := mapping.Write(e)
	if sprite := lossy.Main(e).Draw.Sprite; sprite.File != "" || len(sprite.Data) > 0 {
		lost = append(lost, "the image: a string can only give the number of one of the game's sprites")
	}
	var texts []string
	for _, f := range s.fields() {
		texts = append(texts, codec.Number(*f.Value))
	}
	return []byte(strings.Join(texts, "a") + "\n"), lost, nil
}
