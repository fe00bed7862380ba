package session

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/mote4k/mote/tools/edit/internal/doc"
)

// draftEvery is the most work that a crash can lose.
const draftEvery = 500 * time.Millisecond

// keepDraft keeps a draft of the document for just as long as it is unsaved.
func (s *Session) keepDraft() {
	if err, done := s.drafting.Poll(); done && err != nil {
		s.Report(fmt.Errorf("no copy is kept in case of a crash: %w", err))
	}
	path := doc.DraftPath(s.host.Drafts)
	switch {
	case s.drafting.Busy():
	case !s.Doc.Dirty() && s.drafted != nil:
		os.Remove(path)
		s.drafted = nil
	case s.Doc.Dirty() && s.drafted != s.Doc.Effect() && !s.now.Before(s.draftDue):
		write := s.Doc.Drafter(path)
		s.drafting.Start(func(context.Context) error { return write() })
		s.drafted, s.draftDue = s.Doc.Effect(), s.now.Add(draftEvery)
	}
}

// offerDrafts asks about the newest draft of the document's file or, if it has
// none, of anything.
func (s *Session) offerDrafts(drafts []doc.Draft) {
	own, _ := filepath.Abs(s.Doc.Path())
	for i, draft := range drafts {
		if s.Doc.Path() != "" && draft.OnDisk && draft.Origin != own {
			continue
		}
		others := func() { s.offerDrafts(drafts[i+1:]) }
		s.ask("Recover unsaved work?",
			fmt.Sprintf("The editor ended without saving %s. The work is as it was on %s.",
				filepath.Base(draft.Origin), draft.Written.Format("2 January at 15:04")),
			Answer{"Recover", func() { s.recover(draft) }},
			Answer{"Delete it", func() { s.Report(os.Remove(draft.Path)); others() }},
			Answer{"Not now", others})
		return
	}
}

func (s *Session) recover(draft doc.Draft) {
	d, err := draft.Recover()
	if err != nil {
		s.Report(fmt.Errorf("%s: %w", draft.Path, err))
		return
	}
	s.open(d)
	if s.Report(os.Rename(draft.Path, doc.DraftPath(s.host.Drafts))) {
		s.drafted = d.Effect()
	}
}
