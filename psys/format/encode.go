package format

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// Encode returns the content of a file for e in the named format, and a line
// for each thing that the format cannot hold. Paths to images are made to work
// from path, which is where the file will be. from is the file that e was read
// from, or nil. The format cocos gives a .pex if path ends in that.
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
	if form := unchanged(e, from, path); form != nil && old != nil {
		if form, err = form.At(path); err != nil {
			return nil, nil, err
		}
		return form.Data, nil, nil
	}
	if from == nil || from.files == (disk{}) { // else no path leads to the images, and they are embedded
		e = moveImages(e, oldDir, filepath.Dir(path), f.EmbedsImages)
	}
	write := f.Write
	if dialect := f.Dialects[strings.ToLower(filepath.Ext(path))]; dialect != nil {
		write = dialect
	}
	data, lost, err = write(e, old)
	if err == nil && len(lost) > 0 {
		// Sums and changes of unit can take extreme values past a limit.
		if _, err := effectsOf(codec.NewInput(path, data), f); err != nil {
			return nil, nil, fmt.Errorf("%w, so the effect cannot be written as %s", err, f.Name)
		}
	}
	return data, lost, err
}

// unchanged returns the form of a file in a dialect, such as a .pex, if that
// gives e and is what path asks for. Written anew, it could have other axes.
func unchanged(e *fx.Effect, from *File, path string) *Form {
	if from == nil || from.format.Dialects == nil {
		return nil
	}
	form, extension := from.Form(e), strings.ToLower(filepath.Ext(path))
	if form == nil || from.format.Dialects[form.Extension] == nil || !reflect.DeepEqual(e, form.File.Effects[0]) ||
		extension != form.Extension && resolved(path) != resolved(from.Name) {
		return nil
	}
	return form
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
		if !f.leads(newDir, s.File, path) {
			s.File = relative(newDir, path)
		}
		if !embed {
			s.Data = nil
		}
	}
	return &moved
}

// leads reports whether a name, followed from dir, ends at path.
func (f *finder) leads(dir, name, path string) bool {
	return resolved(f.walk(dir, strings.ReplaceAll(name, `\`, "/"))) == resolved(path)
}

// relative returns the way from a folder to a file.
func relative(dir, path string) string {
	path = resolved(path)
	if short, err := filepath.Rel(resolved(dir), path); err == nil {
		path = short
	}
	return filepath.ToSlash(path)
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
