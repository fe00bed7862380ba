package codec

import (
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format/spell"
)

// A Problem is a cause and its place. It is the error of a file that cannot
// be read, and the body of a [Note].
type Problem struct {
	File  string
	Line  int    // from 1, or 0 if no one line is at fault
	Field string // the key or field, if there is one
	Cause string
}

// Error returns "file:line: field: cause", less the parts that are unknown.
// It is safe to print: a file cannot send commands to a terminal through it.
func (p *Problem) Error() string {
	place := p.File
	if p.Line > 0 {
		place += ":" + strconv.Itoa(p.Line)
	}
	var text strings.Builder
	for _, part := range []string{place, clip(p.Field, 80)} {
		if part != "" {
			text.WriteString(part + ": ")
		}
	}
	return spell.Printable(text.String()+clip(p.Cause, 600), "")
}

// A Note is something in a file that did not stop it from loading.
type Note struct {
	Problem
	// Warning marks what every user should hear of, such as a missing image.
	// The other notes name what was ignored.
	Warning bool
}

// String returns "file:line: field: cause".
func (n Note) String() string { return n.Error() }

// Quote returns s in quotes, cut short if it is long, for use in a message.
func Quote(s string) string { return strconv.Quote(clip(s, 60)) }

func clip(s string, most int) string {
	for i := range s {
		if most--; most < 0 {
			return s[:i] + "…"
		}
	}
	return s
}
