package format

import (
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

// A File is what was read from an effect file.
type File struct {
	Name    string       // its path, or what stands for one in messages
	Format  string       // one of [Names]
	Effects []*fx.Effect // at least one
	Notes   []Note
	Images  []string // the paths of the image files that were read

	format  *codec.Format
	input   *codec.Input
	files   fs.FS
	path    string   // if it was opened by one
	touched []string // the rest of Paths
}

// Paths returns the path of each file that loading depended on, sorted: the file
// itself if it was opened by its path, its images, and the scripts that led to
// them. An image that is absent or unused has the path at which it would be taken.
func (f *File) Paths() []string {
	paths := slices.Clone(f.touched)
	if f.path != "" {
		paths = append(paths, f.path)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// Effect returns the effect of that name in any letter case, or else the one at
// that place in the file, counting from 1. The name "" gives the first.
func (f *File) Effect(name string) (*fx.Effect, error) {
	var alike *fx.Effect
	var names []string
	for _, e := range f.Effects {
		if name == e.Name || name == "" {
			return e, nil
		}
		if alike == nil && strings.EqualFold(name, e.Name) {
			alike = e
		}
		names = append(names, e.Name)
	}
	if alike != nil {
		return alike, nil
	}
	if n, err := strconv.Atoi(name); err == nil && 1 <= n && n <= len(f.Effects) {
		return f.Effects[n-1], nil
	}
	return nil, f.input.Errorf(0, "", "none of its %d effects is called %s%s", len(names), codec.Quote(name), spell.Hint(name, names))
}

// Started returns the file with its effects made to be started in a given way.
// That matters only where a file leaves it to the game, as an FTE script does,
// and the reader has had to guess.
func (f *File) Started(how Start) (*File, error) {
	if !f.format.Guesses || how == f.input.Start {
		return f, nil
	}
	started, err := read(f.files, &codec.Input{Name: f.Name, Data: f.input.Data, Text: f.input.Text, Start: how}, f.format)
	if err == nil {
		started.path = f.path
	}
	return started, err
}

// Rewritable reports whether [Encode] can give back the whole file, in its own
// format. It cannot, say, when the effect is one part of a level.
func (f *File) Rewritable() bool {
	return f.format.Write != nil && len(f.Effects) == 1 && !f.input.ReadOnly
}
