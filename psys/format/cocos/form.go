package cocos

import (
	"bytes"
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"howett.net/plist"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/designer"
	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/fx"
)

var form = codec.Form{Fields: describe, Set: setNumber, Extension: extension, ImageKey: "texture", SetImage: setImage}

// reread returns the entries of a file that has been read once, and so has its notes.
func reread(in *codec.Input) (entries []entry, pex bool) {
	entries, pex, _ = entriesOf(&codec.Input{Data: in.Data, Text: in.Text})
	return entries, pex
}

// last returns the index of the entry that decides a key, or -1.
func last(entries []entry, key string) int {
	for i, e := range slices.Backward(entries) {
		if strings.EqualFold(e.key, key) {
			return i
		}
	}
	return -1
}

func extension(in *codec.Input) string {
	if _, pex := reread(in); pex {
		return ".pex"
	}
	return ".plist"
}

func describe(in *codec.Input) []codec.Field {
	entries, pex := reread(in)
	s, discard := settings{flipped: 1}, new(codec.Input)
	if pex { // what the lack of these keys amounts to
		s.Duration, s.flipped = designer.Endless, -1
	}
	s.parse(discard, knownEntries(discard, entries, pex))
	fields := lossy.Describe(s.fields())
	for i, f := range s.fields() {
		fields[i].Idle = s.idle(f.Value)
	}
	return fields
}

func setNumber(in *codec.Input, key string, value float32) ([]byte, error) {
	text := codec.Number(value)
	if _, pex := reread(in); key == keyFacing && !pex && (value == 0 || value == 1) {
		text = strconv.FormatBool(value == 1)
	}
	return set(in, key, text)
}

// setImage also embeds the image if the file held one before, or if cocos2d-x,
// which looks only in the file's own folder, would not find it.
func setImage(in *codec.Input, file string, image []byte) ([]byte, error) {
	entries, _ := reread(in)
	if i := last(entries, keyTextureData); path.Base(file) == file && (i < 0 || entries[i].text == "") {
		return set(in, keyTextureName, file)
	}
	data, err := set(in, keyTextureName, textureName(in.Stem(), "", fx.Sprite{File: file, Data: image}))
	if err != nil {
		return nil, err
	}
	return set(codec.NewInput(in.Name, data), keyTextureData, pack(image))
}

// set returns the file with another value for a key.
func set(in *codec.Input, key, text string) ([]byte, error) {
	entries, pex := reread(in)
	i := last(entries, key)
	switch {
	case pex:
		return in.Recode(setAttribute(in.Text, entries, key, text))
	case !isBinary(in):
		return in.Recode(setElement(in.Text, i, key, text))
	case i >= 0:
		key = entries[i].key
	}
	var root node
	var values dict
	if _, err := plist.Unmarshal(in.Data, &root); err != nil || root.valuesLeft(maxMarkup, codec.MaxNesting) < 0 {
		return nil, errors.New("the file's nested entries are too many to write back")
	}
	if _, err := plist.Unmarshal(in.Data, &values); err != nil {
		return nil, err
	}
	values[key] = valueFor(key, text)
	var data bytes.Buffer
	err := plist.NewBinaryEncoder(&data).Encode(values)
	return data.Bytes(), err
}

// valueFor returns text as the type that a key has.
func valueFor(key, text string) any {
	if strings.EqualFold(key, keyTextureName) || strings.EqualFold(key, keyTextureData) {
		return text
	}
	return typed(text)
}

// A node is a value of a binary plist that is not yet decoded.
type node struct{ as func(any) error }

// UnmarshalPlist implements [plist.Unmarshaler].
func (n *node) UnmarshalPlist(as func(any) error) error {
	n.as = as
	return nil
}

// valuesLeft returns how many of so many values are left after those in n, or -1.
// Containers can share their parts, so a small file may hold any number.
func (n node) valuesLeft(values, levels int) int {
	var items []node
	var members map[string]node
	if n.as(&items) != nil && n.as(&members) == nil {
		for _, member := range members {
			items = append(items, member)
		}
	}
	values--
	for _, item := range items {
		if values < 0 || levels == 0 {
			return -1
		}
		values = item.valuesLeft(values, levels-1)
	}
	return values
}
