package codec

import (
	"bytes"
	"errors"
	"strings"
)

// A Form edits the files of a format that is a fixed list of numbers. Its
// functions are given only files that have been read without an error.
type Form struct {
	// Extract, unless it is nil, returns a file that holds the named effect
	// alone, out of one that holds more.
	Extract func(in *Input, effect string) *Input
	// Fields returns the numbers as the file has them.
	Fields func(*Input) []Field
	// Set returns the file with another value in one field, and all else as it was.
	Set func(in *Input, field string, value float32) ([]byte, error)
	// Extension returns the one that such a file usually has.
	Extension func(*Input) string

	// ImageKey, unless it is "", is the field that names the sprite.
	ImageKey string
	// SetImage returns the file with another sprite, whose path starts from the file's folder.
	SetImage func(in *Input, path string, image []byte) ([]byte, error)
}

// A Field is one number of a file, under the format's own name.
type Field struct {
	Name  string
	Value float32
	Idle  string // why it plays no part, given the other fields, or ""

	Group    string // Birth, Motion, Look or Sprite
	Help     string
	Unit     string
	Min, Max float32            // a sensible span, not a limit
	Choices  map[float32]string // the names of its values, if they are few
	Whole    bool               // it holds no fraction
	Switch   bool               // it is on unless it is 0
	Channel  bool               // it is a colour's red, green or blue, which come in that order
	Variance bool               // it is how far the field before it varies at random
}

// A Group is a heading for fields.
type Group string

// The groups.
const (
	Birth  Group = "Birth"
	Motion Group = "Motion"
	Look   Group = "Look"
	Sprite Group = "Sprite"
)

// Number describes a quantity.
func (g Group) Number(unit string, low, high float32, help string) Field {
	return Field{Group: string(g), Help: help, Unit: unit, Min: low, Max: high}
}

// Switch describes a field that is on or off.
func (g Group) Switch(help string) Field {
	return Field{Group: string(g), Help: help, Max: 1, Whole: true, Switch: true}
}

// Choice describes a field that has few values.
func (g Group) Choice(choices map[float32]string, help string) Field {
	return Field{Group: string(g), Help: help, Whole: true, Choices: choices}
}

// Channel describes a colour's red, green or blue.
func (g Group) Channel(help string) Field {
	return Field{Group: string(g), Help: help, Max: 1, Channel: true}
}

// Recode returns text with the encoding, the byte order mark and the line ends
// that the input was saved with.
func (in *Input) Recode(text string) ([]byte, error) {
	encoding := encodingOf(in.Data)
	saved, _ := encoding.NewDecoder().Bytes(in.Data) // it replaces what it cannot decode
	if bytes.Contains(saved, []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	if bytes.HasPrefix(saved, []byte("\ufeff")) {
		text = "\ufeff" + text
	}
	data, err := encoding.NewEncoder().Bytes([]byte(text))
	if err != nil {
		return nil, errors.New("the file's encoding lacks one of those letters")
	}
	return data, nil
}
