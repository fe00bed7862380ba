package doc

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// Native is the format that can hold everything.
const Native = "toml"

// New returns a document for one of a file's effects. If onDisk is set, the
// file's name is a path, which need not exist yet.
func New(file *format.File, effect *fx.Effect, onDisk bool) *Document {
	form := file.Form(effect)
	d := &Document{file: file, kind: kindOf(form), onDisk: onDisk, images: file.Paths()}
	if d.now = (revision{effect: effect, form: form, home: file, voices: make([]Voice, len(effect.Emitters))}); form != nil {
		d.now.effect = form.File.Effects[0]
	}
	d.Select(busiest(effect))
	if len(file.Effects) > 1 {
		d.choice = effect.Name
		if first, _ := file.Effect(d.choice); first != effect {
			d.choice = strconv.Itoa(1 + slices.Index(file.Effects, effect))
		}
	}
	if onDisk {
		d.disk, _ = os.ReadFile(file.Name)
	}
	return d
}

// busiest returns the emitter that makes the most particles, which is likely the one to edit.
func busiest(e *fx.Effect) (index int) {
	births := func(i int) float32 { return e.Emitters[i].Emit.Rate.Max + e.Emitters[i].Emit.Burst.Max }
	for i := range e.Emitters {
		if births(i) > births(index) {
			index = i
		}
	}
	return index
}

// File returns what the document was read from, or last saved as.
func (d *Document) File() *format.File { return d.file }

// Path returns the file on disk that the document belongs to, or "".
func (d *Document) Path() string {
	if d.onDisk {
		return d.file.Name
	}
	return ""
}

// Writable reports whether the document can be saved to its own file, with nothing lost.
func (d *Document) Writable() bool { return d.ownsFile() && d.kind == kindOf(d.now.form) }

// ownsFile reports whether the document has a file that holds nothing else.
func (d *Document) ownsFile() bool { return d.onDisk && d.file.Rewritable() }

// IsOwn reports whether saving to path would save the document to its own file, in that file's format.
func (d *Document) IsOwn(path string) bool {
	return d.ownsFile() && (path == d.file.Name || safefile.Same(path, d.file.Name)) && d.FormatFor(path) == d.file.Format
}

// Extension returns the one to offer for saving the document.
func (d *Document) Extension() string {
	switch {
	case d.now.form == nil:
		return ".toml"
	case d.Writable():
		return filepath.Ext(d.file.Name)
	}
	return d.now.form.Extension
}

// Title returns a name to show.
func (d *Document) Title() string {
	switch name := cmp.Or(d.Effect().Name, "untitled"); {
	case !d.onDisk:
		return name
	case d.choice != "":
		return filepath.Base(d.file.Name) + ": " + name
	}
	return filepath.Base(d.file.Name)
}

// Suggest returns a path for a new file, beside the document's own.
func (d *Document) Suggest(extension string) string {
	stem := strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, strings.Trim(d.Effect().Name, ". "))
	if d.ownsFile() {
		stem = strings.TrimSuffix(filepath.Base(d.file.Name), filepath.Ext(d.file.Name))
	}
	return filepath.Join(filepath.Dir(d.file.Name), cmp.Or(stem, "effect")+extension)
}

// FormatFor returns the format to save a path in: that of the document's own
// file if the extension is the same, or else the one that the extension names,
// or else the document's.
func (d *Document) FormatFor(path string) string {
	switch named := format.ForExtension(path); {
	case d.ownsFile() && filepath.Ext(path) == filepath.Ext(d.file.Name):
		return d.file.Format
	case named == "" && d.now.form != nil:
		return d.now.form.File.Format
	default:
		return cmp.Or(named, Native)
	}
}

// An Output is a file that is ready to be written.
type Output struct {
	Path, Format string
	Data         []byte
	Lost         []string // what the format cannot hold
}

// Encode prepares the effect as a file, and writes nothing. A form gives its
// own text. A format that holds one emitter gets the selected one.
func (d *Document) Encode(path, formatName string) (*Output, error) {
	if d.staysForm(path, formatName) {
		form, err := d.now.form.At(path)
		if err != nil {
			return nil, err
		}
		return &Output{path, formatName, form.Data, nil}, nil
	}
	e, others := *d.Effect(), []string{}
	if selected := d.Selected(); selected >= 0 && formatName != Native {
		for i, em := range e.Emitters {
			if i != selected {
				others = append(others, strings.TrimSuffix(fmt.Sprintf("emitter %d %q", i+1, em.Name), ` ""`)+": only the selected one is written")
			}
		}
		e.Emitters = e.Emitters[selected : selected+1]
	}
	from := d.file
	if d.now.form != nil {
		from = d.now.form.File
	}
	data, lost, err := format.Encode(&e, formatName, path, from)
	return &Output{path, formatName, data, append(others, lost...)}, err
}

// Write writes the file, unless it is one that we never replace.
func (o *Output) Write() error {
	if err := CheckReplaceable(o.Path); err != nil {
		return err
	}
	return safefile.WriteFile(o.Path, o.Data, 0o666)
}

// CheckReplaceable returns an error if path holds more than we could write
// back, as a level or a game's script does, or is not a regular file.
func CheckReplaceable(path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return nil // writing will say what is wrong, if anything is
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	// One that does not load, being broken or having no effect, is known by its name.
	name := strings.ToLower(filepath.Base(path))
	shared := name == "config.txt" || slices.Contains([]string{".cfg", ".gmd"}, filepath.Ext(name))
	if file, err := format.Open(path, ""); err == nil {
		shared = !file.Rewritable()
	}
	if shared {
		return fmt.Errorf("%s holds more than this effect, so it is never rewritten: choose another name", filepath.Base(path))
	}
	return nil
}

// Save writes an output of the present effect, and makes it the document's own
// file. If that is of another kind, the document becomes what the file holds, by
// a step that Undo can take back.
func (d *Document) Save(o *Output) error {
	file, err := format.Read(o.Path, o.Data, o.Format)
	if err != nil {
		return fmt.Errorf("it would not load again: %w", err)
	}
	if err := o.Write(); err != nil {
		return err
	}
	form := file.Form(file.Effects[0])
	d.file, d.kind, d.onDisk, d.disk, d.choice = file, kindOf(form), true, o.Data, ""
	if d.LoadImages(); d.kind != kindOf(d.now.form) {
		err = d.replace("save as "+o.Format, file.Effects[0], form)
	}
	d.saved = d.now.work
	return err
}

// Outdated reports whether another program has written the document's file.
func (d *Document) Outdated() bool {
	if !d.onDisk {
		return false
	}
	data, err := os.ReadFile(d.file.Name)
	if errors.Is(err, fs.ErrNotExist) && d.disk != nil {
		d.disk, d.saved = nil, unsaved // ours is now the only copy
	}
	return err == nil && !bytes.Equal(data, d.disk)
}

// Reload takes the file as it now is, as a step that Undo can take back.
func (d *Document) Reload() error {
	theirs, err := d.reread()
	if err == nil {
		err = d.replace("reload", theirs, d.file.Form(theirs))
		d.saved, d.images = d.now.work, d.file.Paths()
	}
	return err
}

// Overrule keeps the effect as it is, to be saved over the other program's.
// That program's comments are kept too.
func (d *Document) Overrule() error {
	_, err := d.reread()
	d.saved = unsaved
	return err
}

func (d *Document) reread() (*fx.Effect, error) {
	data, err := os.ReadFile(d.file.Name)
	if err != nil {
		return nil, err
	}
	file, err := format.Read(d.file.Name, data, d.file.Format)
	if err != nil {
		return nil, err
	}
	effect, err := file.Effect(d.choice)
	if err == nil {
		d.file, d.kind, d.disk = file, kindOf(file.Form(effect)), data
	}
	return effect, err
}
