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

// WriteFile replaces the file at path with data. perm is as for [Prepare].
func WriteFile(path string, data []byte, perm fs.FileMode) error {
	return Write(path, perm, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write replaces the file at path with what fill writes, unless fill fails.
func Write(path string, perm fs.FileMode, fill func(io.Writer) error) error {
	draft, err := Prepare(path, perm, fill)
	if err != nil {
		return err
	}
	return draft.Commit()
}

// A Draft is a complete file that has not yet taken its name.
type Draft struct{ temp, path string }

// Prepare writes a draft of the file at path. A file that it replaces keeps
// its permissions, and gains the right to be run if perm gives it. A link is
// followed, and a device or pipe such as /dev/stdout is written in place.
func Prepare(path string, perm fs.FileMode, fill func(io.Writer) error) (Draft, error) {
	old, err := os.Stat(path)
	switch {
	case err != nil: // a new file, or a fault that creating it will name
	case old.IsDir():
		return Draft{}, fmt.Errorf("%s: is a folder", path)
	case !old.Mode().IsRegular():
		return Draft{}, writeInPlace(path, fill)
	default:
		if path, err = filepath.EvalSymlinks(path); err != nil {
			return Draft{}, err
		}
	}
	draft := Draft{filepath.Join(filepath.Dir(path), ".mote-"+rand.Text()), path}
	file, err := os.OpenFile(draft.temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return Draft{}, draft.explain(err)
	}
	if old != nil {
		file.Chmod(old.Mode().Perm() | perm&0o111) // some file systems have no permissions
	}
	if err := cmp.Or(buffered(file, fill), file.Sync(), file.Close()); err != nil {
		draft.Discard()
		return Draft{}, draft.explain(err)
	}
	return draft, nil
}

// Commit gives the draft its name.
func (d Draft) Commit() error {
	if d.temp == "" {
		return nil
	}
	if err := os.Rename(d.temp, d.path); err != nil {
		d.Discard()
		return fmt.Errorf("%s: %w", d.path, errors.Unwrap(err))
	}
	return nil
}

// Discard removes the draft, unless it has been committed.
func (d Draft) Discard() {
	if d.temp != "" {
		os.Remove(d.temp)
	}
}

// explain names the file that the user asked for, not the temporary one.
func (d Draft) explain(err error) error {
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
