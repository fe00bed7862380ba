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

func (s *Session) saveAs(next func()) {
	s.promptToWrite("Save as", ".toml", func(path string) error { return s.saveTo(path, next) })
	if s.Doc.Path() != "" && !s.Doc.Writable() {
		s.Prompt.Note = filepath.Base(s.Doc.Path()) + " holds more than this effect, so it stays as it is."
	}
}

func (s *Session) saveTo(path string, next func()) error {
	out, err := s.Doc.Encode(path, s.Doc.FormatFor(path))
	if err != nil {
		return err
	}
	s.despiteLosses(out, "Save anyway", func() {
		if err := s.Doc.Save(out); err != nil {
			s.ask("Not saved", err.Error(), Answer{"Save as…", func() { s.saveAs(next) }}, cancel)
			return
		}
		s.watch()
		s.Sayf("Saved %s", path)
		next()
	}, Answer{"Save as TOML…", func() { s.saveAs(next) }})
	return nil
}

// SaveCopy asks for a file to write in another format. The document stays with its own.
func (s *Session) SaveCopy(formatName, extension string) {
	s.promptToWrite("Export as "+formatName, extension, func(path string) error {
		out, err := s.Doc.Encode(path, formatName)
		if err == nil {
			s.despiteLosses(out, "Export anyway", func() {
				if s.Report(out.Write()) {
					s.Sayf("Wrote %s", path)
				}
			})
		}
		return err
	})
}

// promptToWrite asks for a path, and again before a file there is replaced.
// Companions name other files that would be written beside it.
func (s *Session) promptToWrite(title, extension string, write func(path string) error, companions ...func(string) string) {
	prompt := &Prompt{Title: title, Verb: "Write", Path: s.Doc.Suggest(extension)}
	s.Prompt = prompt
	prompt.accept = func(path string) error {
		if filepath.Ext(path) == "" {
			path += extension
		}
		paths := []string{path}
		for _, companion := range companions {
			paths = append(paths, companion(path))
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
			return write(path)
		}
		s.ask("Replace it?", fmt.Sprintf("There is already a %s.", strings.Join(replaced, " and a ")),
			Answer{"Replace", func() { s.Report(write(path)) }}, Answer{cancel.Label, func() { s.Prompt = prompt }})
		return nil
	}
}
