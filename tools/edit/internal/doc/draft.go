package doc

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// A Draft is a copy of unsaved work, which outlives a crash. Its first line says
// where the work belongs. The rest is a TOML effect, or a form's own text.
type Draft struct {
	Path    string // of the draft itself
	Origin  string // the document's file, whether or not that is on disk
	OnDisk  bool
	Written time.Time

	choice string
	format string
	data   []byte
}

const (
	draftName   = "%d.toml" // by process
	draftHeader = "# Unsaved work on %q (on disk: %t, effect: %q)\n"
	formHeader  = "# Unsaved work on %q (on disk: %t, effect: %q, format: %q)\n"
)

// DraftPath returns where this process keeps its draft in a folder.
func DraftPath(dir string) string { return filepath.Join(dir, fmt.Sprintf(draftName, os.Getpid())) }

// Drafter returns a function that writes the document as it is now to a draft.
// It may be called from any goroutine.
func (d *Document) Drafter(path string) func() error {
	effect, form, file, onDisk, choice := d.Effect(), d.Form(), d.file, d.onDisk, d.choice
	content := func(origin string) ([]byte, error) {
		if form != nil {
			return append(fmt.Appendf(nil, formHeader, origin, onDisk, choice, form.File.Format), form.Data...), nil
		}
		data, _, err := format.Encode(effect, Native, origin, file)
		return append(fmt.Appendf(nil, draftHeader, origin, onDisk, choice), data...), err
	}
	return func() error {
		origin, _ := filepath.Abs(file.Name)
		data, err := content(origin)
		if err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700)); err != nil {
			return err
		}
		return safefile.WriteFile(path, data, 0o600)
	}
}

// Orphans returns the drafts in a folder whose editors no longer run, newest first.
// It must be called before this process writes its own.
func Orphans(dir string) (drafts []Draft) {
	// In a container, each run may have the same process number.
	os.Rename(DraftPath(dir), fmt.Sprintf("%s.%d", DraftPath(dir), time.Now().UnixNano()))
	entries, _ := os.ReadDir(dir) // no folder, no drafts
	for _, entry := range entries {
		var pid int
		if _, err := fmt.Sscanf(entry.Name(), draftName, &pid); err != nil || pid != os.Getpid() && running(pid) {
			continue
		}
		draft := Draft{Path: filepath.Join(dir, entry.Name()), format: Native}
		info, errInfo := entry.Info()
		data, errRead := os.ReadFile(draft.Path)
		header, rest, _ := strings.Cut(string(data), "\n")
		_, errHeader := fmt.Sscanf(header+"\n", draftHeader, &draft.Origin, &draft.OnDisk, &draft.choice)
		if errHeader != nil {
			_, errHeader = fmt.Sscanf(header+"\n", formHeader, &draft.Origin, &draft.OnDisk, &draft.choice, &draft.format)
		}
		if errors.Join(errInfo, errRead, errHeader) == nil {
			draft.Written, draft.data = info.ModTime(), []byte(rest)
			drafts = append(drafts, draft)
		}
	}
	slices.SortFunc(drafts, func(a, b Draft) int { return b.Written.Compare(a.Written) })
	return drafts
}

func running(pid int) bool {
	process, err := os.FindProcess(pid)
	return err == nil && !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

// Recover returns the document that a draft was taken from. If its file is
// still there, the work is one unsaved step on top of it.
func (draft Draft) Recover() (*Document, error) {
	work, err := format.Read(draft.Origin, draft.data, draft.format)
	if err != nil {
		return nil, err
	}
	if file, err := format.Open(draft.Origin, ""); err == nil && draft.OnDisk {
		if effect, err := file.Effect(draft.choice); err == nil {
			d := New(file, effect, true)
			defer d.LoadImages()
			return d, d.replace("recover", work.Effects[0], work.Form(work.Effects[0]))
		}
	}
	d := New(work, work.Effects[0], false)
	d.saved = unsaved
	return d, nil
}
