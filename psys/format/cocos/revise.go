package cocos

import (
	"encoding/xml"
	"fmt"
	"html"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
)

// An element is where one child of the root dictionary lies in a file's text.
type element struct {
	name               string
	start, tagEnd, end int
}

// elementsOf returns the children of a plist's <dict>, or of a .pex's root.
func elementsOf(text string) (elements []element) {
	clean := withoutStrayStart(&codec.Input{Text: text})
	decoder := xml.NewDecoder(strings.NewReader(clean))
	decoder.CharsetReader = func(_ string, text io.Reader) (io.Reader, error) { return text, nil }
	offset := func() int { return len(text) - len(clean) + int(decoder.InputOffset()) }
	for inRoot := false; ; {
		start := offset()
		token, err := decoder.Token()
		if _, ends := token.(xml.EndElement); ends || err != nil {
			return elements
		}
		switch tag, ok := token.(xml.StartElement); {
		case ok && inRoot:
			tagEnd := offset()
			decoder.Skip()
			elements = append(elements, element{tag.Name.Local, start, tagEnd, offset()})
		case ok:
			inRoot = !is(tag, "plist")
		}
	}
}

// after returns text with more elements after e, each laid out as e is.
func (e element) after(text string, more ...string) string {
	space := text[len(strings.TrimRight(text[:e.start], " \t\n")):e.start]
	return text[:e.end] + space + strings.Join(more, space) + text[e.end:]
}

// setElement changes the ith value of a plist or, if i is -1, adds the key.
func setElement(text string, i int, key, value string) string {
	elements := elementsOf(text)
	if i < 0 {
		return elements[len(elements)-1].after(text, "<key>"+key+"</key>", valueElement("", key, value))
	}
	old := elements[2*i+1]
	return text[:old.start] + valueElement(old.name, key, value) + text[old.end:]
}

// valueElement keeps the type that the value had, where that can hold it.
func valueElement(oldType, key, value string) string {
	name := "string"
	switch valueFor(key, value).(type) {
	case bool:
		return "<" + value + "/>"
	case int64:
		name = "integer"
	case float64:
		name = "real"
	}
	if oldType == "string" || oldType == "real" && name == "integer" {
		name = oldType
	}
	return fmt.Sprintf("<%s>%s</%[1]s>", name, html.EscapeString(value))
}

var (
	attributeValue = regexp.MustCompile(`"[^"]*"|'[^']*'`)
	// compoundKey matches the keys whose ends a .pex makes attributes of.
	compoundKey = regexp.MustCompile(`^(gravity|sourcePosition(?:Variance)?|\w+Color(?:Variance)?|texture)(?:File|Image)?(x|y|Red|Green|Blue|Alpha|Name|Data)$`)
)

// setAttribute changes or adds a value of a .pex, whose attributes are its entries.
func setAttribute(text string, entries []entry, key, value string) string {
	elements, quoted := elementsOf(text), `"`+html.EscapeString(value)+`"`
	var values [][]int // where each entry's value lies, with its quotes
	var owners []string
	for _, e := range elements {
		for _, at := range attributeValue.FindAllStringIndex(text[e.start:e.tagEnd], -1) {
			values, owners = append(values, []int{e.start + at[0], e.start + at[1]}), append(owners, e.name)
		}
	}
	if i := last(entries, key); i >= 0 {
		return text[:values[i][0]] + quoted + text[values[i][1]:]
	}
	name, attribute := pexNames(key)
	for i, owner := range slices.Backward(owners) {
		if strings.EqualFold(owner, name) {
			return text[:values[i][1]] + " " + attribute + "=" + quoted + text[values[i][1]:]
		}
	}
	return elements[len(elements)-1].after(text, "<"+name+" "+attribute+"="+quoted+"/>")
}

// pexNames returns the element and the attribute that Particle Designer writes for a key.
func pexNames(key string) (element, attribute string) {
	switch parts := compoundKey.FindStringSubmatch(key); {
	case parts != nil:
		return parts[1], strings.ToLower(parts[2])
	case key == "particleLifespan":
		return "particleLifeSpan", "value"
	}
	return key, "value"
}
