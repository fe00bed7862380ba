package format

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

// A Field is one number of a [Form], under the format's own name, with what an
// editor needs to show it.
type Field = codec.Field

// A Form is a BlitzMax, Geometry Dash or cocos2d file that is edited by its own
// fields. An edit changes the text in that one place and reads it again, so the
// effect is always the one that the text gives. A Form never changes: each edit
// returns another.
type Form struct {
	Data      []byte // the file's content
	File      *File  // what Data gives, which is one effect
	Fields    []Field
	ImageKey  string // the name of the field for the sprite, or "" if there is none
	Extension string // the one that such a file usually has, with the dot
}

// Form returns one of the file's effects as a form, or nil if its format is not
// a fixed list of fields. An effect in a level gives the form of its own string.
func (f *File) Form(e *fx.Effect) *Form {
	if f.format.Form == nil {
		return nil
	}
	in := &codec.Input{Name: f.Name, Data: f.input.Data, Text: f.input.Text}
	if !f.Rewritable() {
		in = f.format.Form.Extract(in, e.Name)
	}
	form, _ := f.readForm(in, e.Name) // nil if an image has since grown past a limit
	return form
}

// readForm reads another version of the file, and gives its effect a name.
func (f *File) readForm(in *codec.Input, name string) (*Form, error) {
	if len(in.Data) > codec.MaxFileSize {
		return nil, problem(in.Name, codec.OverLimit(codec.MaxFileSize, "bytes in a file"))
	}
	file, err := read(f.files, in, f.format)
	if err != nil {
		return nil, err
	}
	e, form := file.Effects[0], f.format.Form
	e.Name = name
	if old := spriteOf(f.Effects[0]).Data; bytes.Equal(spriteOf(e).Data, old) {
		spriteOf(e).Data = old // so that a history of edits holds it once
	}
	return &Form{in.Data, file, form.Fields(in), form.ImageKey, form.Extension(in)}, nil
}

func spriteOf(e *fx.Effect) *fx.Sprite { return &e.Emitters[0].Draw.Sprite }

// With returns the form with other values in the named fields.
func (f *Form) With(values map[string]float32) (*Form, error) {
	in := f.File.input
	for _, name := range slices.Sorted(maps.Keys(values)) {
		i := slices.IndexFunc(f.Fields, func(field Field) bool { return field.Name == name })
		switch value := values[name]; {
		case i < 0:
			return nil, in.Errorf(0, name, "is not a field of the format %s", f.File.Format)
		case value == f.Fields[i].Value:
		case f.Fields[i].Whole && float64(value) != math.Trunc(float64(value)):
			return nil, in.Errorf(0, name, "%s is not a whole number", codec.Number(value))
		default:
			data, err := f.File.format.Form.Set(in, name, value)
			if err != nil {
				return nil, in.Errorf(0, name, "%v", err)
			}
			in = codec.NewInput(in.Name, data)
		}
	}
	if in == f.File.input {
		return f, nil
	}
	return f.File.readForm(in, f.File.Effects[0].Name)
}

// WithImage returns the form with the image file at path as its sprite.
func (f *Form) WithImage(path string) (*Form, error) {
	if f.ImageKey == "" {
		return nil, errors.New("the format " + f.File.Format + " cannot name an image")
	}
	return f.withImage(f.File.Name, path)
}

func (f *Form) withImage(name, path string) (*Form, error) {
	loader := imageLoader{finder: &finder{files: f.File.files}, byPath: map[string][]byte{}}
	image, err := loader.load(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", spell.Printable(path, ""), err)
	}
	in := &codec.Input{Name: name, Data: f.Data, Text: f.File.input.Text}
	data, err := f.File.format.Form.SetImage(in, relative(filepath.Dir(name), path), image)
	if err != nil {
		return nil, in.Errorf(0, f.ImageKey, "%v", err)
	}
	return f.File.readForm(codec.NewInput(name, data), f.File.Effects[0].Name)
}

// At returns the form as a file at path, with its image read afresh. If the
// image's name would not lead to it from there, the name is changed.
func (f *Form) At(path string) (*Form, error) {
	moved, err := f.File.readForm(&codec.Input{Name: path, Data: f.Data, Text: f.File.input.Text}, f.File.Effects[0].Name)
	if err != nil || len(f.File.Images) == 0 || resolved(filepath.Dir(path)) == resolved(filepath.Dir(f.File.Name)) {
		return moved, err
	}
	image := f.File.Images[0]
	if finder := (finder{files: f.File.files}); finder.leads(filepath.Dir(path), spriteOf(f.File.Effects[0]).File, image) {
		return moved, nil
	}
	return f.withImage(path, image)
}
