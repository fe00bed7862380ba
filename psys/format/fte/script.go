package fte

import (
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

// A statement is one command of a console script, cut into words.
type statement struct {
	line  int
	words []string // never empty
	// commented is set if a comment stands between this statement and the last.
	commented bool
}

// A scanner cuts a console script into statements.
type scanner struct {
	in       *codec.Input
	rest     string
	line     int
	inBlock  bool // blocks have more quotes and more punctuation than commands
	unclosed bool // no */ is left in the text
}

// punctuation holds the characters that are words by themselves inside a block.
const punctuation = "{}()[]:,"

// maxWords bounds the memory that a statement takes.
const maxWords = 4096

// next returns the next statement, or false at the end of the text.
func (s *scanner) next() (st statement, ok bool) {
	remarked := 0 // the line on which a /* */ comment has come first
	for s.rest != "" {
		switch c := s.rest[0]; {
		case c == '\n' || c == ';':
			if st.words != nil {
				return st, true
			}
			s.skip(1)
		case c <= ' ':
			s.skip(1)
		case strings.HasPrefix(s.rest, "//"):
			st.commented = st.commented || st.words == nil
			s.skipLineComment()
		case strings.HasPrefix(s.rest, "/*"):
			if s.skipBlockComment(); st.words == nil {
				remarked = s.line
			}
		case len(st.words) == maxWords:
			s.in.Warnf(s.line, "", "%v in a statement; the rest of its line is skipped", codec.OverLimit(maxWords, "words"))
			s.skipLine()
		default:
			if st.words == nil {
				if st.line = s.line; s.inBlock && remarked == s.line {
					s.in.Warnf(s.line, "", "played, though the engine skips a statement that starts with /* inside a block")
				}
			}
			st.words = append(st.words, s.word())
		}
	}
	return st, st.words != nil
}

// peek returns the first word of the next statement, or "" if there is none.
func (s *scanner) peek() string {
	ahead := *s
	ahead.in = &codec.Input{} // its notes are made when it is read for good
	st, ok := ahead.next()
	s.unclosed = ahead.unclosed
	if !ok {
		return ""
	}
	return st.words[0]
}

// skip moves on by n bytes, and returns them.
func (s *scanner) skip(n int) string {
	skipped := s.rest[:n]
	s.rest = s.rest[n:]
	s.line += strings.Count(skipped, "\n")
	return skipped
}

// skipUntil moves on to the first character that stop accepts, or to the end.
func (s *scanner) skipUntil(stop func(rune) bool) string {
	if n := strings.IndexFunc(s.rest, stop); n >= 0 {
		return s.skip(n)
	}
	return s.skip(len(s.rest))
}

func (s *scanner) skipLine() string { return s.skipUntil(func(c rune) bool { return c == '\n' }) }

func (s *scanner) skipLineComment() {
	_, tail, _ := strings.Cut(s.skipLine(), ";")
	if words := strings.Fields(tail); s.inBlock && len(words) > 0 && fields[words[0]] != nil {
		s.in.Warnf(s.line, words[0], "taken as part of the comment; the engine ends a comment at ; and would apply it")
	}
}

func (s *scanner) skipBlockComment() {
	line, length := s.line, -1
	if !s.unclosed {
		length = strings.Index(s.rest[2:], "*/")
	}
	if s.unclosed = length < 0; s.unclosed {
		s.in.Warnf(line, "", "/* is never closed; the rest of its line is skipped")
		s.skipLine()
	} else if s.skip(length + 4); s.line > line {
		s.in.Warnf(line, "", "lines %d to %d are taken as a comment; the engine knows /* */ only within a line", line, s.line)
	}
}

// word reads one word, which may be quoted.
func (s *scanner) word() string {
	switch c := s.rest[0]; {
	case c == '"' || c == '\'' && s.inBlock:
		return s.quoted(s.skip(1))
	case c == '{' || c == '}' || s.inBlock && strings.IndexByte(punctuation, c) >= 0:
		return s.skip(1)
	}
	word := s.skipUntil(func(c rune) bool {
		return c <= ' ' || c == ';' || c == '{' || s.inBlock && strings.ContainsRune(punctuation, c)
	})
	if strings.Contains(word, "$") {
		s.in.Warnf(s.line, "", "%s names a console variable, which has no value here", codec.Quote(word))
	}
	if strings.ContainsAny(word, "“”") {
		s.in.Warnf(s.line, "", "the engine takes the curly quotes of %s as part of the word", codec.Quote(word))
	}
	return word
}

// quoted reads up to the closing quote. A doubled quote stands for itself.
func (s *scanner) quoted(quote string) string {
	var word strings.Builder
	for {
		word.WriteString(s.skipUntil(func(c rune) bool { return c == '\n' || c == rune(quote[0]) }))
		if !strings.HasPrefix(s.rest, quote) {
			s.in.Warnf(s.line, "", "a quote is not closed; it ends with the line")
			return word.String()
		}
		if s.skip(1); !strings.HasPrefix(s.rest, quote) {
			return word.String()
		}
		word.WriteString(s.skip(1))
	}
}

// body returns a body in braces that is not a script's, if one comes next.
// Only a brace that starts a line counts, since the body may be a GPU program.
func (s *scanner) body() (string, error) {
	if s.peek() != "{" {
		return "", nil
	}
	first, all := s.line, s.rest
	for depth := 0; s.rest != ""; s.skip(min(1, len(s.rest))) {
		switch text := strings.TrimLeft(s.skipLine(), " \t;"); {
		case strings.HasPrefix(text, "{"):
			if depth++; depth > codec.MaxNesting {
				return "", s.in.Errorf(s.line, "", "%v", codec.OverLimit(codec.MaxNesting, "nested braces"))
			}
		case strings.HasPrefix(text, "}"):
			if depth--; depth <= 0 {
				return all[:len(all)-len(s.rest)], nil
			}
		}
	}
	return "", s.in.Errorf(first, "", "the file ends before the } of this body")
}
