package toml

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

// An outline is a file cut into statements, with nothing lost.
//
// The TOML library is given one statement at a time. Given the whole file it
// would keep no places and no comments, and it loses a key where look.size is
// an array in one emitter and a table in the next.
type outline struct {
	statements []statement
	rest       string // the comments after the last statement
}

// A statement is a header or an assignment. Its four texts make up its lines.
type statement struct {
	lead  string // the blank lines and comments above it
	key   string // up to the value; all of a header
	value string
	tail  string // what follows on the same line

	line   int
	header bool
	item   bool     // the header is [[doubled]]
	keys   []string // the parts of its dotted key
	raw    any      // its value, as the library gives it
	path   string   // such as "emitter.0.emit.rate", once it has been read
}

// tokens yields the place and text of each string, comment and other byte.
func tokens(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		for at := 0; at < len(text); {
			token := text[at : at+tokenLength(text[at:])]
			if !yield(at, token) {
				return
			}
			at += len(token)
		}
	}
}

func tokenLength(text string) int {
	quote := text[:1]
	switch {
	case quote == "#":
		line, _, _ := strings.Cut(text, "\n")
		return len(line)
	case quote != `"` && quote != "'":
		return 1
	case strings.HasPrefix(text, strings.Repeat(quote, 3)):
		quote = text[:3]
	}
	for at := len(quote); at < len(text); at++ {
		switch {
		case text[at] == '\\' && quote[0] == '"':
			at++
		case text[at] == '\n' && len(quote) == 1:
			return at
		case strings.HasPrefix(text[at:], quote):
			// A long string may end in quotes of its own.
			for len(quote) == 3 && strings.HasPrefix(text[at+1:], quote) {
				at++
			}
			return at + len(quote)
		}
	}
	return len(text)
}

// checkSize refuses, before the library meets it, text that would cost it
// time or memory out of proportion.
func checkSize(in *codec.Input) error {
	depth, dots, values := 0, 0, 0
	for at, token := range tokens(in.Text) {
		switch token {
		case "[", "{":
			depth++
		case "]", "}":
			depth = max(depth-1, 0)
		case ".":
			dots++
		case ",", "=", "\n":
			dots = 0
		}
		if len(token) == 1 && strings.Contains("[{.,=", token) {
			values++
		}
		var err error
		if depth+dots > codec.MaxNesting {
			err = codec.OverLimit(codec.MaxNesting, "levels of nesting")
		} else if values > maxValues {
			err = codec.OverLimit(maxValues, "keys and values")
		}
		if err != nil {
			return in.Errorf(1+strings.Count(in.Text[:at], "\n"), "", "%v", err)
		}
	}
	return nil
}

// maxValues bounds the brackets, dots, commas and equals signs in a file.
const maxValues = 200_000

func outlineOf(in *codec.Input) (*outline, error) {
	if err := checkSize(in); err != nil {
		return nil, err
	}
	o := &outline{rest: in.Text}
	for line := 1; ; {
		s, rest := cutStatement(o.rest)
		if s.key == "" {
			return o, nil
		}
		s.line = line + strings.Count(s.lead, "\n")
		line += strings.Count(o.rest[:len(o.rest)-len(rest)], "\n")
		if err := s.decode(); err != nil {
			return nil, syntaxError(in, s, err)
		}
		o.statements, o.rest = append(o.statements, s), rest
	}
}

func (s *statement) decode() error {
	var top table
	meta, err := toml.Decode(s.key+s.value, &top)
	if err != nil || len(meta.Keys()) == 0 {
		return cmp.Or(err, errors.New("expected a key"))
	}
	s.keys, s.raw = meta.Keys()[0], top
	for _, key := range s.keys {
		inner, _ := s.raw.(table)
		s.raw = inner[key]
	}
	return nil
}

// cutStatement returns the first statement, whose key is empty if there is none.
func cutStatement(text string) (s statement, rest string) {
	start, value, end, depth, stop := 0, -1, -1, 0, len(text)
	for at, token := range tokens(text) {
		if token == "\n" && end < 0 {
			start = at + 1
		} else if token == "\n" && depth == 0 {
			stop = at
			break
		}
		switch token[0] {
		case ' ', '\t', '\n', '#':
			continue
		case '[', '{':
			depth++
		case ']', '}':
			depth--
		}
		if value < 0 && end > 0 && text[end-1] == '=' {
			value = at
		}
		end = at + len(token)
	}
	if end < 0 {
		return statement{}, text
	}
	if s.header = value < 0; s.header {
		value = end
	}
	s.lead, s.key, s.value, s.tail = text[:start], text[start:value], text[value:end], text[end:stop]
	s.item = strings.HasPrefix(strings.TrimSpace(s.key), "[[")
	return s, text[min(stop+1, len(text)):]
}

func parentOf(path string) string { return path[:max(strings.LastIndex(path, "."), 0)] }

// within reports whether a path is outer, or lies inside it.
func within(outer, path string) bool { return outer == "" || strings.HasPrefix(path+".", outer+".") }

// find returns the statement that gives a path, or else the part that holds it.
func (o *outline) find(path string) statement {
	for ; path != ""; path = parentOf(path) {
		if i := slices.IndexFunc(o.statements, func(s statement) bool { return within(path, s.path) }); i >= 0 {
			return o.statements[i]
		}
	}
	return statement{}
}

// commentsIn returns the comments of some TOML, each on a line of its own.
func commentsIn(text string) string {
	var comments strings.Builder
	for _, token := range tokens(text) {
		if token[0] == '#' {
			comments.WriteString(token + "\n")
		}
	}
	return comments.String()
}
