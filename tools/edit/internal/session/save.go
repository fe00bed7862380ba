package session

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/mote4k/mote/tools/edit/internal/doc"
)

// Save writes the document to its own file, or asks for one.
func (s *Session) Save() { s.save(func() {}) }

// SaveAs asks for a file to save the document to.
func (s *Session) SaveAs() { s.saveAs(func() {}) }

// save calls next only once the work is safely written.
func (s *Session) save(next func()) {
	write := func() { s.Report(s.saveTo(s.Doc.Path(), next)) }
	switch {
	case !s.Doc.Writable():
		s.saveAs(next)
	case s.Doc.Outdated():
		s.ask("Changed by another program", s.Doc.Title()+" has changed on disk since it was read.",
			Answer{"Save as…", func() { s.saveAs(next) }}, Answer{"Overwrite", write}, cancel)
	default:
		write()
	}
}

func (s *Session) saveAs(next func()) { s.saveAsType(s.Doc.Extension(), next) }

func (s *Session) saveAsType(extension string, next func()) {
	s.promptToWrite(target{title: "Save as", extension: extension, saves: true, write: func(path string) error { return s.saveTo(path, next) }})
	switch name := filepath.Base(s.Doc.Path()); {
	case s.Doc.Path() == "" || s.Doc.Writable():
	case s.Doc.File().Rewritable():
		s.Prompt.Note = name + " is in another format, so it stays as it is."
	default:
		s.Prompt.Note = name + " holds more than this effect, so it stays as it is."
	}
}

func (s *Session) saveTo(path string, next func()) error {
	// The file takes the staging along, so that a game plays it as the preview has.
	if s.Doc.Form() == nil && s.Doc.FormatFor(path) == doc.Native {
		if err := doc.Set(s.Doc, "view", s.Preview.Staging(s.Doc.Effect())); err != nil {
			return err
		}
	}
	out, err := s.Doc.Encode(path, s.Doc.FormatFor(path))
	if err != nil {
		return err
	}
	s.despiteLosses(out, "Save anyway", func() {
		if err := s.Doc.Save(out); err != nil {
			s.ask("Not saved", err.Error(), Answer{"Save as…", func() { s.saveAs(next) }}, cancel)
			return
		}
		s.Sayf("Saved %s", path)
		next()
	}, Answer{"Save as TOML…", func() { s.saveAsType(".toml", next) }})
	return nil
}

// SaveCopy asks for a file to write in another format. The document stays with its own.
func (s *Session) SaveCopy(formatName, extension string) {
	s.promptToWrite(target{title: "Export as " + formatName, extension: extension, write: func(path string) error {
		out, err := s.Doc.Encode(path, formatName)
		if err == nil {
			s.despiteLosses(out, "Export anyway", func() {
				if s.Report(out.Write()) {
					s.Sayf("Wrote %s", path)
				}
			})
		}
		return err
	}})
}

// A target is a file whose path the user is to choose.
type target struct {
	title, extension string
	saves            bool                     // it may be the document's own file
	companion        func(path string) string // optional: names a file that is written beside it
	write            func(path string) error
}

// promptToWrite asks for a path, and again before a file there is replaced.
// It refuses those that the document is read from.
func (s *Session) promptToWrite(t target) {
	prompt := &Prompt{Title: t.title, Verb: "Write", Path: s.Doc.Suggest(t.extension)}
	s.Prompt = prompt
	prompt.accept = func(path string) error {
		if filepath.Ext(path) == "" {
			path += t.extension
		}
		paths := []string{path}
		if t.companion != nil {
			paths = append(paths, t.companion(path))
		}
		if !t.saves || !s.Doc.IsOwn(path) {
			if err := s.Doc.Inputs().Check(paths...); err != nil {
				return err
			}
		}
		var replaced []string
		for _, path := range paths {
			if err := doc.CheckReplaceable(path); err != nil {
				return err
			}
			if _, err := os.Stat(path); err == nil {
				replaced = append(replaced, path)
			}
		}
		if len(replaced) == 0 {
			return t.write(path)
		}
		s.ask("Replace it?", fmt.Sprintf("There is already a %s.", strings.Join(replaced, " and a ")),
			Answer{"Replace", func() { s.Report(t.write(path)) }}, Answer{cancel.Label, func() { s.Prompt = prompt }})
		return nil
	}
}
