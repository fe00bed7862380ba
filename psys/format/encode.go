package format

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// Encode returns the content of a file for e in the named format, and a line
// for each thing that the format cannot hold. Paths to images are made to work
// from path, which is where the file will be. from is the file that e was read
// from, or nil.
func Encode(e *fx.Effect, format, path string, from *File) (data []byte, lost []string, err error) {
	f, err := named(format)
	if err != nil {
		return nil, nil, err
	}
	if f.Write == nil {
		return nil, nil, fmt.Errorf("%s cannot be written; %s can", f.Name, strings.Join(WritableNames(), ", "))
	}
	oldDir := "."
	var old *codec.Input
	if from != nil {
		oldDir = filepath.Dir(from.Name)
		if from.format == f {
			old = &codec.Input{Name: from.Name, Data: from.input.Data, Text: from.input.Text}
		}
	}
	data, lost, err = f.Write(moveImages(e, oldDir, filepath.Dir(path), f.EmbedsImages), old)
	if err == nil && len(lost) > 0 {
		// Sums and changes of unit can take extreme values past a limit.
		if _, err := effectsOf(codec.NewInput(path, data), f); err != nil {
			return nil, nil, fmt.Errorf("%w, so the effect cannot be written as %s", err, f.Name)
		}
	}
	return data, lost, err
}

// moveImages returns a copy of e whose paths, which work from oldDir, work
// from newDir. Unless embed is set, an image that has a path loses its Data.
func moveImages(e *fx.Effect, oldDir, newDir string, embed bool) *fx.Effect {
	moved := *e
	moved.Emitters = slices.Clone(e.Emitters)
	f := finder{}
	for i := range moved.Emitters {
		s := &moved.Emitters[i].Draw.Sprite
		if s.File == "" {
			continue
		}
		path := f.find(oldDir, s.File)
		if path == "" {
			continue
		}
		if path = resolved(path); resolved(f.walk(newDir, strings.ReplaceAll(s.File, `\`, "/"))) != path {
			s.File = path
			if relative, err := filepath.Rel(resolved(newDir), path); err == nil {
				s.File = filepath.ToSlash(relative)
			}
		}
		if !embed {
			s.Data = nil
		}
	}
	return &moved
}

// resolved returns path from the root, with no link in it.
func resolved(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if real, err := filepath.EvalSymlinks(path); err == nil {
		return real
	}
	return path
}
