package cocos

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

// An entry is one key of a file, whatever its syntax. The value stays text, as
// it does in cocos2d, which never looks at a value's type.
type entry struct {
	key    string // as a plist spells it, but for letter case
	text   string
	line   int
	nested bool // the value is a dictionary or an array
}

// These limits are far above the sixty keys that a file needs.
const (
	maxEntries = 4096
	maxMarkup  = 16 * maxEntries // counted first, as the decoder gathers any number of attributes
)

// An xmlReader gathers the entries of a .plist or a .pex.
type xmlReader struct {
	in      *codec.Input
	decoder *xml.Decoder
	entries []entry
}

// readXML returns the file's entries, and whether it is a .pex.
func readXML(in *codec.Input) (entries []entry, pex bool, err error) {
	if strings.Count(in.Text, "<")+strings.Count(in.Text, "=") > maxMarkup {
		return nil, false, in.Errorf(0, "", "%v", codec.OverLimit(maxMarkup, "XML tags and attributes"))
	}
	r := xmlReader{in: in, decoder: xml.NewDecoder(strings.NewReader(withoutStrayStart(in)))}
	// The text is already decoded, whatever its declaration says.
	r.decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }

	root, _, err := r.child()
	if err == nil && is(root, "plist") {
		root, _, err = r.child()
	}
	switch {
	case err != nil:
	case is(root, "particleEmitterConfig"):
		pex, err = true, r.pex()
	case is(root, "dict"):
		err = r.dict()
	default:
		err = in.Errorf(r.line(), "", "expected a <plist> with a <dict> in it, or a <particleEmitterConfig>")
	}
	return r.entries, pex, err
}

// xmlStart matches the first tag of a particle file.
var xmlStart = regexp.MustCompile(`<(?i:\?xml|!--|!DOCTYPE|plist|dict|particleEmitterConfig)`)

// withoutStrayStart returns the text from its first tag. Lines keep their numbers.
func withoutStrayStart(in *codec.Input) string {
	at := xmlStart.FindStringIndex(in.Text)
	if at == nil {
		return in.Text
	}
	before := in.Text[:at[0]]
	stray := strings.TrimSpace(before)
	if stray == "" || stray[0] == '<' {
		return in.Text
	}
	line := 1 + strings.Count(before[:strings.Index(before, stray)], "\n")
	in.Warnf(line, "", "skipped %s before the XML; a game may refuse the file for it", codec.Quote(stray))
	return strings.Repeat("\n", strings.Count(before, "\n")) + in.Text[at[0]:]
}

func is(e xml.StartElement, name string) bool { return strings.EqualFold(e.Name.Local, name) }

// dict reads the pairs of a plist's <dict>.
func (r *xmlReader) dict() error {
	for {
		element, ok, err := r.child()
		if !ok {
			return err
		}
		if !is(element, "key") {
			return r.in.Errorf(r.line(), "", "expected a <key>, not %s", codec.Quote("<"+element.Name.Local+">"))
		}
		key, err := r.content()
		if err != nil {
			return err
		}
		element, ok, err = r.child()
		if err != nil {
			return err
		}
		if !ok || is(element, "key") {
			return r.in.Errorf(key.line, key.text, "has no value")
		}
		value, err := r.content()
		if err != nil {
			return err
		}
		value.key = key.text
		value.nested = value.nested || is(element, "dict") || is(element, "array")
		if is(element, "true") || is(element, "false") {
			value.text = strings.ToLower(element.Name.Local)
		}
		if err := r.add(value); err != nil {
			return err
		}
	}
}

// pex reads the elements of a .pex. Joined to its element's name, an
// attribute's name gives the plist's key: <gravity x="1"/> is gravityx.
func (r *xmlReader) pex() error {
	for {
		element, ok, err := r.child()
		if !ok {
			return err
		}
		name := element.Name.Local
		for _, attr := range element.Attr {
			key := name + attr.Name.Local
			switch {
			case strings.EqualFold(attr.Name.Local, "value"):
				key = name
			case strings.EqualFold(key, "textureName"):
				key = keyTextureName
			case strings.EqualFold(key, "textureData"):
				key = keyTextureData
			}
			if err := r.add(entry{key: key, text: strings.TrimSpace(attr.Value), line: r.line()}); err != nil {
				return err
			}
		}
		inside, err := r.content()
		switch {
		case err != nil:
			return err
		case inside.nested:
			r.in.Ignoref(inside.line, name, "ignored: the elements inside it")
		case len(element.Attr) == 0:
			r.in.Warnf(inside.line, name, "ignored: it has no value attribute")
		}
	}
}

func (r *xmlReader) add(e entry) error {
	if len(r.entries) == maxEntries {
		return r.in.Errorf(e.line, "", "%v", codec.OverLimit(maxEntries, "keys"))
	}
	r.entries = append(r.entries, e)
	return nil
}

// child moves to the next element in the present one, if there is another.
func (r *xmlReader) child() (element xml.StartElement, ok bool, err error) {
	for {
		token, err := r.token()
		if err != nil {
			return element, false, err
		}
		switch t := token.(type) {
		case xml.StartElement:
			return t, true, nil
		case xml.EndElement:
			return element, false, nil
		}
	}
}

// content reads to the end of the present element.
func (r *xmlReader) content() (entry, error) {
	e := entry{line: r.line()}
	var text strings.Builder
	for depth := 1; depth > 0; {
		token, err := r.token()
		if err != nil {
			return e, err
		}
		switch t := token.(type) {
		case xml.CharData:
			text.Write(t)
		case xml.StartElement:
			e.nested = true
			if depth++; depth > codec.MaxNesting {
				return e, r.in.Errorf(r.line(), "", "%v", codec.OverLimit(codec.MaxNesting, "levels of nesting"))
			}
		case xml.EndElement:
			depth--
		}
	}
	e.text = strings.TrimSpace(text.String())
	return e, nil
}

func (r *xmlReader) token() (xml.Token, error) {
	token, err := r.decoder.Token()
	var syntax *xml.SyntaxError
	switch {
	case err == nil:
		return token, nil
	case err == io.EOF && len(r.entries) == 0:
		return nil, r.in.Errorf(0, "", "holds no XML")
	case errors.As(err, &syntax) && strings.HasPrefix(syntax.Msg, "unexpected EOF"):
		return nil, r.in.Errorf(syntax.Line, "", "the XML is cut short")
	case syntax != nil:
		return nil, r.in.Errorf(syntax.Line, "", "bad XML: %s", syntax.Msg)
	}
	return nil, r.in.Errorf(r.line(), "", "bad XML: %v", err)
}

func (r *xmlReader) line() int {
	line, _ := r.decoder.InputPos()
	return line
}
