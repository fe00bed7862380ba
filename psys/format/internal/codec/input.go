// Package codec holds what the readers and writers of all formats share: the
// shape of a format, the decoding of text and numbers, messages that say where
// a fault is, and the limits on what a file may ask for.
package codec

import (
	"fmt"
	"iter"
	"path"
	"strings"
)

// An Input is one file being read. It collects the reader's notes.
type Input struct {
	Name  string // the file's name, for messages
	Data  []byte // the bytes as saved, for binary formats
	Text  string // Data after [Decode]
	Start Start  // how the caller means to set the effects off
	Notes []Note
	// ReadOnly is set by a reader whose writer could not give this file back,
	// as when it is a whole level.
	ReadOnly bool
	// FileFirst is set by a reader whose engine takes an image file that lies
	// beside the effect before the image that the effect holds.
	FileFirst bool
	// Folder is the one that the file is in. It is nil if there is none.
	Folder Folder

	ignored, warnings int
}

// A Folder lets a reader look around its file as its engine would. Paths start
// from it, have slashes, and may be in any letter case.
type Folder interface {
	Has(path string) bool
	List(path string) []string // the names in a folder, sorted
	Read(path string) ([]byte, error)
}

// NewInput returns the input for a file's name and content.
func NewInput(name string, data []byte) *Input {
	return &Input{Name: name, Data: data, Text: Decode(data)}
}

// Stem returns the file's name with no folder or extension. It names an effect
// that has no name of its own.
func (in *Input) Stem() string {
	base := path.Base(strings.ReplaceAll(in.Name, `\`, "/"))
	return strings.TrimSuffix(base, path.Ext(base))
}

// Lines yields each line of the text with its number, less the blanks around it.
func (in *Input) Lines() iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		n := 0
		for line := range strings.Lines(in.Text) {
			if n++; !yield(n, strings.TrimSpace(line)) {
				return
			}
		}
	}
}

// Errorf returns a [*Problem] in this file. Line may be 0, and field empty.
func (in *Input) Errorf(line int, field, format string, args ...any) error {
	return &Problem{in.Name, line, field, fmt.Sprintf(format, args...)}
}

// Ignoref notes something in the file that plays no part in the effect.
func (in *Input) Ignoref(line int, field, format string, args ...any) {
	in.note(Note{Problem{in.Name, line, field, fmt.Sprintf(format, args...)}, false})
}

// Warnf notes something that may make the effect differ from what its author saw.
func (in *Input) Warnf(line int, field, format string, args ...any) {
	in.note(Note{Problem{in.Name, line, field, fmt.Sprintf(format, args...)}, true})
}

// note counts warnings apart, so that a flood of lesser notes cannot hide one.
func (in *Input) note(n Note) {
	count, kind := &in.ignored, "notes"
	if n.Warning {
		count, kind = &in.warnings, "warnings"
	}
	if *count++; *count == MaxNotes+1 {
		n.Problem = Problem{File: in.Name, Cause: fmt.Sprintf("the %s after the first %d are left out", kind, MaxNotes)}
	}
	if *count <= MaxNotes+1 {
		in.Notes = append(in.Notes, n)
	}
}
