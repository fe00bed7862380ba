package session

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/tools/edit/internal/doc"
)

func (s *Session) open(d *doc.Document) { s.adopt(d, stage.Options{Seed: s.Preview.Seed()}) }

// Browse asks for a file to open.
func (s *Session) Browse() {
	s.Prompt = &Prompt{Title: "Open an effect", Verb: "Open", Path: s.folder(), accept: s.Open}
}

// BrowseImages asks for an image to use as the selected emitter's sprite.
func (s *Session) BrowseImages() {
	s.Prompt = &Prompt{Title: "Choose a sprite", Verb: "Use", Path: s.folder(), accept: s.useImage, thumbnails: map[string]*draw.Canvas{}}
}

func (s *Session) folder() string {
	return filepath.Dir(s.Doc.File().Name) + string(filepath.Separator)
}

// Open opens an effect file of any format, or else uses an image as the sprite.
func (s *Session) Open(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file", path)
	}
	file, err := format.Open(path, "")
	if err == nil {
		s.enter(file, true)
	} else if errImage := s.useImage(path); !errors.Is(errImage, picture.ErrNotImage) {
		return errImage
	}
	return err
}

// enter opens a file's effect, or lets the user pick one of several.
func (s *Session) enter(file *format.File, onDisk bool) {
	if len(file.Effects) > 1 {
		s.showEffects(file, onDisk)
		return
	}
	s.leave(func() { s.open(doc.New(file, file.Effects[0], onDisk)) })
}

func (s *Session) useImage(path string) error {
	if err := s.Doc.UseImage(max(s.Doc.Selected(), 0), path); err != nil {
		return err
	}
	s.Sayf("The sprite is now %s", filepath.Base(path))
	return nil
}

// Paste opens what is on the clipboard.
func (s *Session) Paste() {
	if text := s.Clipboard(); strings.TrimSpace(text) != "" {
		s.Report(s.OpenText(text))
	} else {
		s.Sayf("There is no text on the clipboard")
	}
}

// Clipboard returns the text on the clipboard, if there is any.
func (s *Session) Clipboard() string {
	text, err := s.host.Clipboard()
	s.Report(err)
	return text
}

// OpenText opens an effect of any format, given its text or its path.
func (s *Session) OpenText(text string) error {
	if path := strings.TrimSpace(text); !strings.Contains(path, "\n") {
		if _, err := os.Stat(path); err == nil {
			return s.Open(path)
		}
	}
	file, err := format.Read("pasted", []byte(text), "")
	if err == nil {
		s.enter(file, false)
	}
	return err
}

// Copy puts the effect on the clipboard in a format, once the user has seen what that loses.
func (s *Session) Copy(formatName string) {
	out, err := s.Doc.Encode(s.Doc.File().Name, formatName)
	if !s.Report(err) {
		return
	}
	s.despiteLosses(out, "Copy anyway", func() {
		if s.Report(s.host.SetClipboard(strings.TrimSpace(string(out.Data)))) {
			s.Sayf("Copied to the clipboard, as %s", formatName)
		}
	})
}

// despiteLosses goes on at once if the output loses nothing, and otherwise asks first.
func (s *Session) despiteLosses(out *doc.Output, verb string, next func(), others ...Answer) {
	if len(out.Lost) == 0 {
		next()
		return
	}
	const most = 12
	lost := slices.Clone(out.Lost)
	if len(lost) > most {
		lost = append(lost[:most], fmt.Sprintf("and %d more", len(lost)-most))
	}
	s.ask("The "+out.Format+" format cannot hold all of this", "- "+strings.Join(lost, "\n- "),
		append(others, Answer{verb, next}, cancel)...)
}

// checkFiles reloads what another program has written, or asks if both have changed the effect.
func (s *Session) checkFiles() {
	for _, sprite := range s.Doc.LoadImages() {
		if s.Sayf("Reloaded %s", cmp.Or(sprite.File, "the sprite")); len(sprite.Data) == 0 {
			s.Report(fmt.Errorf("%s cannot be read now, so a stand-in is drawn", sprite.File))
			break
		}
	}
	reload := func() {
		if s.Report(s.Doc.Reload()) {
			s.Sayf("Reloaded %s", s.Doc.Title())
		}
	}
	switch {
	case !s.Doc.Outdated():
	case !s.Doc.Dirty():
		reload()
	default:
		s.ask("Changed by another program",
			fmt.Sprintf("%s has changed on disk, and here too. After a reload, Undo brings your version back.", s.Doc.Title()),
			Answer{"Reload", reload}, Answer{"Keep mine", func() { s.Report(s.Doc.Overrule()) }})
	}
}
