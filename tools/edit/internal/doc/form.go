package doc

import (
	"bytes"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
)

// Form returns the file that is edited by its own fields, or nil for a mote effect.
func (d *Document) Form() *format.Form { return d.now.form }

// SetFields gives values to fields of the form.
func (d *Document) SetFields(values map[string]float32) error {
	if d.now.form == nil {
		return errors.New("a mote effect has no such fields")
	}
	form, err := d.now.form.With(values)
	if err != nil {
		return err
	}
	return d.replace("set "+strings.Join(slices.Sorted(maps.Keys(values)), ", "), nil, form)
}

// Convert turns a form into the mote effect that plays the same.
func (d *Document) Convert() error { return d.replace("convert", d.Effect(), nil) }

// Warnings returns what the user should know of the file, or of a form as it now stands.
func (d *Document) Warnings() (warnings []format.Note) {
	file := d.file
	if d.now.form != nil {
		file = d.now.form.File
	}
	for _, note := range file.Notes {
		if note.Warning {
			warnings = append(warnings, note)
		}
	}
	return warnings
}

// kindOf tells apart the forms that cannot be saved over each other. A mote effect's is "".
func kindOf(form *format.Form) string {
	if form == nil {
		return ""
	}
	return form.File.Format + form.Extension
}

func sameText(a, b *format.Form) bool {
	return a == b || a != nil && b != nil && bytes.Equal(a.Data, b.Data)
}

// staysForm reports whether a file of that path and format is the form's own text.
func (d *Document) staysForm(path, formatName string) bool {
	form := d.now.form
	if form == nil || form.File.Format != formatName {
		return false
	}
	otherDialect := format.ForExtension(path) == formatName && !strings.EqualFold(filepath.Ext(path), form.Extension)
	return !otherDialect || d.Writable() && path == d.Path()
}

// A Color is the fields for a red, a green and a blue.
type Color [3]format.Field

// Colors returns the colours among a form's fields.
func Colors(fields []format.Field) (colors []Color) {
	channels := slices.DeleteFunc(slices.Clone(fields), func(f format.Field) bool { return !f.Channel })
	for c := range slices.Chunk(channels, 3) {
		colors = append(colors, Color(c))
	}
	return colors
}

// RGB returns the colour that the fields hold.
func (c Color) RGB() fx.RGB { return fx.RGB{R: c[0].Value, G: c[1].Value, B: c[2].Value} }

// Values returns what the fields hold for another colour, in digits enough for 8 bits.
func (c Color) Values(to fx.RGB) map[string]float32 {
	return map[string]float32{c[0].Name: round(to.R), c[1].Name: round(to.G), c[2].Name: round(to.B)}
}
