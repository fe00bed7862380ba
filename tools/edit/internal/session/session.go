// Package session is the editor without its widgets: the open document, its
// preview, the question or dialog that waits for an answer, and every action.
package session

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/job"
	"github.com/mote4k/mote/tools/edit/internal/preview"
	"github.com/mote4k/mote/tools/internal/watch"
)

// A Host is what a session needs of the world outside.
type Host struct {
	Clipboard    func() (string, error)
	SetClipboard func(string) error
	// Pack returns an executable that plays as a player does from a seed. The
	// extension of the file's name, if it has one, may choose another system.
	Pack func(ctx context.Context, p *player.Player, seed uint32, name string) ([]byte, error)
	// Drafts is the folder that keeps unsaved work safe from a crash.
	Drafts string
}

// A Session is one run of the editor. Of Question, Prompt and Gallery, the
// first that is set has the user's attention.
type Session struct {
	Doc     *doc.Document
	Preview *preview.Preview

	Question *Question
	Prompt   *Prompt
	Gallery  *Gallery
	Notice   Notice
	Done     bool // the user has quit

	host    Host
	now     time.Time
	watcher *watch.Watcher
	watched []string
	recheck bool // one of them may have been written

	drafted  *fx.Effect // what the draft holds, if there is one
	draftDue time.Time
	drafting job.Job[error]

	size   sizer
	export exporter
}

// A Notice is the latest thing that the editor had to say.
type Notice struct {
	Text string
	Bad  bool
	At   time.Time
}

// A Question stops work until one of its answers is given. The last is the safe one.
type Question struct {
	Title, Text string
	Answers     []Answer
}

// An Answer is a label, and what to do if it is chosen, which may be nil.
type Answer struct {
	Label string
	Do    func()
}

var cancel = Answer{Label: "Cancel"}

// New returns a session on a document, whose preview starts with the given options.
func New(host Host, d *doc.Document, options stage.Options) *Session {
	s := &Session{host: host, now: time.Now()}
	s.adopt(d, options)
	s.offerDrafts(doc.Orphans(host.Drafts))
	return s
}

func (s *Session) adopt(d *doc.Document, options stage.Options) {
	s.Doc, s.Preview, s.Gallery = d, preview.New(options), nil
	s.Preview.Show(d.Effect())
	s.size.latest = packed{}
	s.watch()
	if warnings := d.Warnings(); warnings != nil {
		s.Report(&warnings[0].Problem)
	}
}

// watch keeps the watcher on the files that the document is read from.
func (s *Session) watch() {
	inputs := s.Doc.Inputs()
	if slices.Equal(inputs, s.watched) {
		return
	}
	s.watcher.Close()
	s.watched, s.recheck = slices.Clone(inputs), true // the old watcher may have had news
	var err error
	s.watcher, err = watch.New(slices.DeleteFunc(inputs, func(path string) bool {
		_, err := os.Stat(filepath.Dir(path)) // a missing image may be named in a folder that is missing too
		return err != nil
	})...)
	s.Report(err)
}

// Update moves the session on to a time, by so many steps of the effect.
func (s *Session) Update(now time.Time, steps int) {
	s.now = now
	s.watch()
	if s.recheck = s.recheck || s.watcher.Changed(); s.recheck && s.Question == nil {
		s.recheck = false
		s.checkFiles()
	}
	if s.Gallery != nil {
		steps = 0
	}
	s.Preview.Hidden = s.Doc.Hidden()
	s.Preview.Show(s.Doc.Effect())
	s.Preview.Update(steps)
	s.keepDraft()
	s.measure()
	if notice, done := s.export.job.Poll(); done {
		s.Notice = Notice{notice.Text, notice.Bad, now}
	}
}

// Close waits for what is being written. Work that the user has neither saved
// nor given up is left in a draft.
func (s *Session) Close() (err error) {
	s.watcher.Close()
	s.size.job.Cancel()
	s.drafting.Wait()
	if path := doc.DraftPath(s.host.Drafts); s.Doc.Dirty() && !s.Done {
		err = s.Doc.Drafter(path)()
	} else {
		os.Remove(path)
	}
	s.size.job.Wait()
	if notice, _ := s.export.job.Wait(); notice.Bad {
		return errors.New(notice.Text)
	}
	return err
}

// Sayf tells the user what has happened.
func (s *Session) Sayf(format string, args ...any) {
	s.Notice = Notice{Text: fmt.Sprintf(format, args...), At: s.now}
}

// Report tells the user of an error, and returns whether there was none.
func (s *Session) Report(err error) (ok bool) {
	if err != nil {
		s.Notice = Notice{err.Error(), true, s.now}
	}
	return err == nil
}

// Fresh reports whether the notice is still worth showing.
func (s *Session) Fresh() bool {
	shown := max(4*time.Second, time.Duration(len(s.Notice.Text))*time.Second/15) // time to read it
	if s.Notice.Bad {
		shown *= 3
	}
	return s.Notice.Text != "" && s.now.Sub(s.Notice.At) < shown
}

func (s *Session) ask(title, text string, answers ...Answer) {
	s.Question = &Question{title, text, answers}
}

// Answer gives the question one of its answers.
func (s *Session) Answer(i int) {
	answer := s.Question.Answers[i]
	if s.Question = nil; answer.Do != nil {
		answer.Do()
	}
}

// Undo takes back the last step.
func (s *Session) Undo() {
	if name := s.Doc.Undo(); name != "" {
		s.Sayf("Undone: %s", name)
	}
}

// Redo takes the last undone step again.
func (s *Session) Redo() {
	if name := s.Doc.Redo(); name != "" {
		s.Sayf("Redone: %s", name)
	}
}

// Convert turns a form into a mote effect, which has every parameter.
func (s *Session) Convert() {
	if s.Report(s.Doc.Convert()) {
		s.Sayf("This is now a mote effect, to be saved as TOML. Undo takes that back.")
	}
}

// Quit ends the session, once any unsaved work has been asked about.
func (s *Session) Quit() { s.leave(func() { s.Done = true }) }

// leave goes on to what would lose the document's changes, if the user agrees.
func (s *Session) leave(next func()) {
	if !s.Doc.Dirty() {
		next()
		return
	}
	s.ask("Unsaved changes", fmt.Sprintf("%s has changes that are not saved.", s.Doc.Title()),
		Answer{"Save", func() { s.save(next) }}, Answer{"Discard", next}, cancel)
}
