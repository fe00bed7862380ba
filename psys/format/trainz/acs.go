package trainz

import (
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

// A tag is a key with its value, or with the tags that it contains.
type tag struct {
	key       string // in lower case
	line      int
	value     string
	quoted    bool
	container bool
	tags      []tag
}

// A parser reads ACS text, the syntax of config.txt.
type parser struct {
	in   *codec.Input
	rest string
	line int
	seen int // tags so far
}

// maxTags bounds the memory that a file takes.
const maxTags = 200_000

// parse returns a file's top-level tags.
func parse(in *codec.Input) ([]tag, error) {
	p := &parser{in: in, rest: in.Text, line: 1}
	tags, err := p.tags(0)
	if err == nil && p.rest != "" {
		err = in.Errorf(p.line, "", "this } closes nothing")
	}
	return tags, err
}

// tags reads up to a closing brace, or the end of the text.
func (p *parser) tags(depth int) (tags []tag, err error) {
	for p.skipBlank(); p.rest != "" && p.rest[0] != '}'; p.skipBlank() {
		if p.seen++; p.seen > maxTags {
			return nil, p.in.Errorf(p.line, "", "%v", codec.OverLimit(maxTags, "tags"))
		}
		t := tag{line: p.line}
		t.key = strings.ToLower(p.skipUntil(" \t\n{}\""))
		if err := p.value(&t, depth); err != nil {
			return nil, err
		}
		if p.skipBlank(); strings.HasPrefix(p.rest, "{") {
			if err := p.contents(&t, depth+1); err != nil {
				return nil, err
			}
		}
		tags = append(tags, t)
	}
	return tags, nil
}

// value reads what follows a key on its line, but for a container's braces.
func (p *parser) value(t *tag, depth int) error {
	p.skipAll(" \t")
	if t.quoted = strings.HasPrefix(p.rest, `"`); t.quoted {
		p.skip(1)
		if t.value = p.skipUntil(`"`); p.rest == "" {
			return p.in.Errorf(t.line, t.key, "the quote is never closed")
		}
		p.skip(1)
		if p.skipAll(" \t"); p.atComment() {
			p.skipUntil("\n")
		}
		p.skipUntil("\n{}")
		return nil
	}
	if strings.HasPrefix(p.rest, "{") || p.atComment() {
		return nil
	}
	// Braces are plain text in a bare string, unless they end it and are unpaired.
	text, _, _ := strings.Cut(p.rest, "\n")
	text = strings.TrimSuffix(strings.TrimRight(text, " \t"), "{")
	closers := min(strings.Count(text, "}")-strings.Count(text, "{"), depth)
	if brace := strings.IndexByte(text, '}'); closers > 0 && withoutComment(text[brace:]) == "}" {
		text = text[:brace]
	}
	for ; closers > 0 && strings.HasSuffix(text, "}"); closers-- {
		text = strings.TrimRight(text[:len(text)-1], " \t")
	}
	t.value = strings.TrimSpace(p.skip(len(text)))
	return nil
}

// contents reads a container, from its opening brace to its closing one.
func (p *parser) contents(t *tag, depth int) (err error) {
	if depth > codec.MaxNesting {
		return p.in.Errorf(p.line, t.key, "%v", codec.OverLimit(codec.MaxNesting, "nested containers"))
	}
	p.skip(1)
	t.container = true
	if t.tags, err = p.tags(depth); err != nil {
		return err
	}
	if p.rest == "" {
		return p.in.Errorf(t.line, t.key, "the file ends before this container's }")
	}
	p.skip(1)
	return nil
}

var commentMarks = []string{";", "//", "#", "/*"}

func (p *parser) atComment() bool {
	for _, mark := range commentMarks {
		if strings.HasPrefix(p.rest, mark) {
			return true
		}
	}
	return false
}

// withoutComment returns a bare value less any remark after it.
func withoutComment(value string) string {
	for _, mark := range commentMarks {
		value, _, _ = strings.Cut(value, mark)
	}
	return strings.TrimSpace(value)
}

// skipBlank moves past white space and comments.
func (p *parser) skipBlank() {
	for p.skipAll(" \t\n"); p.atComment(); p.skipAll(" \t\n") {
		if !strings.HasPrefix(p.rest, "/*") {
			p.skipUntil("\n")
		} else if end := strings.Index(p.rest, "*/"); end >= 0 {
			p.skip(end + 2)
		} else {
			p.in.Warnf(p.line, "", "/* is never closed, so the rest of the file is a comment")
			p.skip(len(p.rest))
		}
	}
}

// skip moves on by n bytes, and returns them.
func (p *parser) skip(n int) string {
	skipped := p.rest[:n]
	p.rest = p.rest[n:]
	p.line += strings.Count(skipped, "\n")
	return skipped
}

func (p *parser) skipAll(chars string) { p.skip(len(p.rest) - len(strings.TrimLeft(p.rest, chars))) }

func (p *parser) skipUntil(chars string) string {
	if n := strings.IndexAny(p.rest, chars); n >= 0 {
		return p.skip(n)
	}
	return p.skip(len(p.rest))
}
