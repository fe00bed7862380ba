// Package safefile writes files whole or not at all: into a temporary file
// beside the target, which then takes its name.
package safefile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// WriteFile replaces the file at path with data.
func WriteFile(path string, data []byte, perm fs.FileMode) error {
	return Write(path, perm, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write replaces the file at path with what fill writes, unless fill fails.
// A file that it replaces keeps its permissions, and gains the right to be run
// if perm gives it. A link is followed, and a device or pipe such as
// /dev/stdout is written in place.
func Write(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	draft, err := prepare(path, perm, fill)
	if err != nil {
		return err
	}
	return draft.commit()
}

// Drafts are complete files that take their names together. Defer Discard.
type Drafts []draft

// Add writes a draft of the file at path, as [Write] would.
func (d *Drafts) Add(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	draft, err := prepare(path, perm, fill)
	*d = append(*d, draft)
	return err
}

// Commit gives each draft its name.
func (d *Drafts) Commit() error {
	for ; len(*d) > 0; *d = (*d)[1:] {
		if err := (*d)[0].commit(); err != nil {
			return err
		}
	}
	return nil
}

// Discard removes the drafts that have not been committed.
func (d *Drafts) Discard() {
	for _, draft := range *d {
		draft.discard()
	}
}

// A draft with no temp has nothing left to do.
type draft struct{ temp, path string }

func prepare(path string, perm fs.FileMode, fill func(io.Writer) error) (draft, error) {
	old, err := os.Stat(path)
	switch {
	case err != nil: // a new file, or a fault that creating it will name
	case old.IsDir():
		return draft{}, fmt.Errorf("%s: is a folder", path)
	case !old.Mode().IsRegular():
		return draft{}, writeInPlace(path, fill)
	default:
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return draft{}, err
		}
	}
	d := draft{filepath.Join(filepath.Dir(path), ".mote-"+rand.Text()), path}
	file, err := os.OpenFile(d.temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return draft{}, d.explain(err)
	}
	if old != nil {
		file.Chmod(old.Mode().Perm() | perm&0o111) // some file systems have no permissions
	}
	if err := cmp.Or(buffered(file, fill), file.Sync(), file.Close()); err != nil {
		d.discard()
		return draft{}, d.explain(err)
	}
	return d, nil
}

func (d draft) commit() error {
	if d.temp == "" {
		return nil
	}
	if err := os.Rename(d.temp, d.path); err != nil {
		d.discard()
		return fmt.Errorf("%s: %w", d.path, errors.Unwrap(err))
	}
	return nil
}

func (d draft) discard() {
	if d.temp != "" {
		os.Remove(d.temp)
	}
}

// explain names the file that the user asked for, not the temporary one.
func (d draft) explain(err error) error {
	var fault *fs.PathError
	if errors.As(err, &fault) && fault.Path == d.temp {
		return fmt.Errorf("cannot write %s: %w", d.path, fault.Err)
	}
	return err
}

func writeInPlace(path string, fill func(io.Writer) error) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return cmp.Or(buffered(file, fill), file.Close())
}

func buffered(file *os.File, fill func(io.Writer) error) error {
	w := bufio.NewWriterSize(file, 1<<16)
	if err := fill(w); err != nil {
		return err
	}
	return w.Flush()
}
