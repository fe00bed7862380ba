// Package format loads effects from files, and writes them back.
//
// [Load] is all that most programs need. It knows a file's format by its
// content, takes text in any common encoding, and reads the images that the
// file names. [Open] and [Read] also give the other effects in the file, and
// notes on what was ignored; [OpenFS] and [ReadFS] do so with no disk. [Encode]
// writes an effect.
//
// Files are not trusted. Their sizes are limited, they can name only regular
// image files, and a fault in one is a [*Problem], which is safe to print.
package format

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/gd"
	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/spell"
	"github.com/mote4k/mote/psys/fx"
)

type (
	// A Problem is the error for a file that cannot be read. Its fields are
	// File, Line, Field and Cause.
	Problem = codec.Problem
	// A Note is a Problem that did not stop a file from loading. Warning is
	// set if every user should hear of it; the rest name what was ignored.
	Note = codec.Note
	// A Start is a way to set off an effect; see [File.Started].
	Start = codec.Start
)

// The ways to start an effect.
const (
	StartGuessed = codec.StartGuessed
	StartPoint   = codec.StartPoint // from one point: a burst, or a steady emitter
	StartTrail   = codec.StartTrail // along a line, with [fx.Instance.Trail]
)

// Load returns the first effect in the file at path.
func Load(path string) (*fx.Effect, error) {
	file, err := Open(path, "")
	if err != nil {
		return nil, err
	}
	return file.Effects[0], nil
}

// Open reads the file at path in the named format or, if format is "", in the
// one that its content shows. A Geometry Dash string may stand for the path.
func Open(path, format string) (*File, error) {
	return OpenFS(disk{}, path, format)
}

// OpenFS is like [Open], but reads the file and its images from files alone.
func OpenFS(files fs.FS, path, format string) (*File, error) {
	r, err := files.Open(path)
	if err != nil {
		if isInline(path) {
			return ReadFS(files, "string", []byte(path), format)
		}
		return nil, problem(path, err)
	}
	defer r.Close()
	file, err := readFrom(files, path, r, format)
	if err == nil {
		file.path = path
	}
	return file, err
}

// isInline reports whether text is itself an effect, which [Open] takes in
// place of a path.
func isInline(text string) bool {
	// A missing file such as 1a2a3a4.txt is to be called missing.
	likeName := len(text) < 40 && strings.Trim(text, "0123456789a.-") != ""
	return !likeName && gd.Format.Detect(codec.NewInput("", []byte(text)))
}

// ReadFrom is like [Read], but takes the content from r.
func ReadFrom(name string, r io.Reader, format string) (*File, error) {
	return readFrom(disk{}, name, r, format)
}

func readFrom(files fs.FS, name string, r io.Reader, format string) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, codec.MaxFileSize+1))
	if err != nil {
		return nil, problem(name, err)
	}
	return ReadFS(files, name, data, format)
}

// Read is like [Open], but takes the file's content. Images are looked for
// beside name.
func Read(name string, data []byte, format string) (*File, error) {
	return ReadFS(disk{}, name, data, format)
}

// ReadFS is like [Read], but looks for images in files alone.
func ReadFS(files fs.FS, name string, data []byte, format string) (*File, error) {
	if len(data) > codec.MaxFileSize {
		return nil, problem(name, codec.OverLimit(codec.MaxFileSize, "bytes in a file"))
	}
	in := codec.NewInput(name, data)
	if len(in.Text) > codec.MaxFileSize {
		return nil, problem(name, codec.OverLimit(codec.MaxFileSize, "bytes in a file, once recoded as UTF-8"))
	}
	f, err := choose(in, format)
	if err != nil {
		return nil, err
	}
	return read(files, in, f)
}

// effectsOf returns a file's effects, named and valid, without their images.
func effectsOf(in *codec.Input, f *codec.Format) ([]*fx.Effect, error) {
	if len(in.Data) > codec.MaxScriptSize && !f.Bulky {
		return nil, problem(in.Name, codec.OverLimit(codec.MaxScriptSize, "bytes in a file of the format "+f.Name))
	}
	effects, err := f.Read(in)
	if err != nil {
		return nil, suggestFormat(err, in, f)
	}
	if len(effects) == 0 {
		return nil, in.Errorf(0, "", "holds no effect")
	}
	for _, e := range effects {
		e.Name = cmp.Or(e.Name, in.Stem())
		if err := e.Validate(); err != nil {
			return nil, in.Errorf(0, "effect "+codec.Quote(e.Name), "%v", err)
		}
	}
	return effects, nil
}

func read(files fs.FS, in *codec.Input, f *codec.Format) (*File, error) {
	finder := &finder{files: files}
	in.Folder = folder{finder, filepath.Dir(in.Name)}
	effects, err := effectsOf(in, f)
	if err != nil {
		return nil, err
	}
	images, err := loadImages(finder, in, effects)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(in.Notes, func(a, b Note) int { return cmp.Compare(uint(a.Line-1), uint(b.Line-1)) }) // those with no line last
	return &File{Name: in.Name, Format: f.Name, Effects: effects, Notes: in.Notes, Images: images, format: f, input: in, files: files, touched: finder.touched}, nil
}

func choose(in *codec.Input, format string) (*codec.Format, error) {
	if format != "" {
		return named(format)
	}
	if strings.TrimSpace(in.Text) == "" {
		return nil, in.Errorf(0, "", "is empty")
	}
	if f := detect(in); f != nil {
		return f, nil
	}
	return nil, unrecognised(in)
}

// suggestFormat adds to err what the file seems to be, if that is not f.
func suggestFormat(err error, in *codec.Input, f *codec.Format) error {
	var p *Problem
	if !errors.As(err, &p) {
		return err
	}
	if seems := detect(in); seems != nil && !strings.HasPrefix(f.Name, seems.Name) {
		p.Cause += fmt.Sprintf(" (the content looks like --format %s, not %s)", seems.Name, f.Name)
	} else if what := otherKind(in); seems == nil && what != "" {
		p.Cause += " (the file is " + what + ")"
	}
	return err
}

// problem returns err as a fault of the named file, without naming it twice.
func problem(name string, err error) error {
	if cause := withoutPath(err); cause != err {
		return fmt.Errorf("%s: %w", spell.Printable(name, ""), cause)
	}
	return &Problem{File: name, Cause: err.Error()}
}

func withoutPath(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}
