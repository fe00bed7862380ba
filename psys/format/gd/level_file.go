package gd

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

// A level is the text of one, packed or not.
type level struct {
	data   string
	line   int
	number int    // from 1
	title  string // the name that its author gave it
	whole  bool   // its XML element is closed
}

// levelKey matches the start of a level's name, k2, or of its data, k4.
var levelKey = regexp.MustCompile(`<(?i:k(?:ey)?>\s*k([24])\s*</k(?:ey)?>\s*<s(?:tring)?>)`)

// holdsLevels reports whether a file is the game's XML, as it is or wrapped.
func holdsLevels(in *codec.Input) bool {
	return wrappingOf(in) != nil || levelKey.MatchString(in.Text) || gameXML.MatchString(in.Text)
}

// levelsOf returns the levels in a file of the game's XML, as it is or wrapped.
func levelsOf(in *codec.Input) (levels []level, err error) {
	xml, w := in.Text, wrappingOf(in)
	if w != nil {
		if xml, err = w.unwrap(in); err != nil {
			return nil, err
		}
	}
	line, title := 1, ""
	for at := levelKey.FindStringSubmatchIndex(xml); at != nil; at = levelKey.FindStringSubmatchIndex(xml) {
		key := xml[at[2]:at[3]]
		line += strings.Count(xml[:at[1]], "\n")
		xml = xml[at[1]:]
		text, _, whole := strings.Cut(xml, "<")
		if key == "2" {
			title = strings.TrimSpace(text)
			continue
		}
		if len(levels) == codec.MaxEffects {
			return nil, in.Errorf(0, "", "%v", codec.OverLimit(codec.MaxEffects, "levels in a file"))
		}
		l := level{data: text, number: len(levels) + 1, title: title, whole: whole}
		if w == nil { // or the line would be of a text that the user never sees
			l.line = line
		}
		levels, title = append(levels, l), ""
	}
	if len(levels) == 0 {
		return nil, in.Errorf(0, "k4", "is missing, so this file holds no level")
	}
	if last := levels[len(levels)-1]; last.whole && len(levels) > 1 && !strings.Contains(xml, "</plist>") {
		in.Warnf(last.line, "", "the file is cut short after its level %d", last.number)
	}
	return levels, nil
}

// levelSources returns the different particle strings in some levels. One that
// is damaged does not keep the others from playing.
func levelSources(in *codec.Input, levels ...level) ([]source, error) {
	g := gatherer{seen: map[source]bool{}, unplayed: map[string]int{}, room: codec.MaxUnpacked, several: len(levels) > 1}
	var firstFault error
	for _, l := range levels {
		err := g.gather(l)
		if err == nil {
			continue
		}
		if errors.Is(err, codec.ErrOverLimit) || !g.several {
			return nil, in.Errorf(l.line, g.label(l), "%v", err)
		}
		in.Warnf(l.line, g.label(l), "%v; the rest of it is skipped", err)
		if firstFault == nil {
			firstFault = in.Errorf(l.line, g.label(l), "%v", err)
		}
	}
	line := levels[0].line
	switch {
	case len(g.sources) > 0:
	case firstFault != nil:
		return nil, firstFault
	case g.several:
		return nil, in.Errorf(0, "", "none of the %d objects in its %d levels is a particle object (key 1 = %s)", g.objects, len(levels), particleID)
	default:
		return nil, in.Errorf(line, "level", "none of its %d objects is a particle object (key 1 = %s)", g.objects, particleID)
	}
	for _, u := range unplayedKeys {
		if n := g.unplayed[u.key]; n > 0 {
			in.Ignoref(line, "object key "+u.key, "ignored: %s, in %d of %d effects", u.meaning, n, len(g.sources))
		}
	}
	if g.repeats > 0 {
		in.Ignoref(line, "level", "ignored: %d objects that repeat an earlier one's effect", g.repeats)
	}
	return g.sources, nil
}

// label returns what messages call a level.
func (g *gatherer) label(l level) string {
	if !g.several {
		return "level"
	}
	return fmt.Sprintf("level %d %s", l.number, codec.Quote(l.title))
}

// unpackFault words the error of a stream.
func unpackFault(err error) error {
	switch {
	case errors.Is(err, codec.ErrOverLimit):
		return err
	case errors.Is(err, io.ErrUnexpectedEOF), errors.Is(err, io.EOF):
		return errors.New("is cut short")
	}
	return fmt.Errorf("cannot be unpacked: %w", err)
}
