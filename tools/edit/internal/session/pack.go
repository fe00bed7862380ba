package session

import (
	"context"
	"path/filepath"
	"time"

	"github.com/mote4k/mote/tools/edit/internal/job"
	"github.com/mote4k/mote/tools/edit/internal/preview"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// packAfter is how long the effect must stay as it is before it is packed.
const packAfter = time.Second

// A sizer keeps a packed copy of what the preview plays.
type sizer struct {
	job    job.Job[*packed] // gives nil if it was cancelled
	wanted preview.Take
	due    time.Time
	latest packed
}

type packed struct {
	take preview.Take
	file []byte
	err  error
}

func (s *Session) pack(ctx context.Context, take preview.Take, name string) packed {
	stage, err := take.Stage()
	if err != nil {
		return packed{take, nil, err}
	}
	file, err := s.host.Pack(ctx, stage.Player, take.Seed(), name)
	return packed{take, file, err}
}

// PackedSize returns the size of the last executable that was packed, or why
// there is none, and whether that was of the effect as it now is.
func (s *Session) PackedSize() (bytes int, current bool, err error) {
	z := &s.size.latest
	return len(z.file), z.take.Same(s.Preview.Take()), z.err
}

func (s *Session) measure() {
	z, take := &s.size, s.Preview.Take()
	if result, _ := z.job.Poll(); result != nil {
		z.latest = *result
	}
	if !take.Same(z.wanted) || s.Gallery != nil || s.export.job.Busy() { // which need the processor more
		z.job.Cancel()
		z.wanted, z.due = take, s.now.Add(packAfter)
	}
	if !take.Same(z.latest.take) && !z.job.Busy() && !s.now.Before(z.due) {
		z.job.Start(func(ctx context.Context) *packed {
			if result := s.pack(ctx, take, ""); ctx.Err() == nil {
				return &result
			}
			return nil
		})
	}
}

// ExportExecutable asks where to write a tiny program that plays the effect.
func (s *Session) ExportExecutable() {
	s.promptToWrite(target{title: "Write an executable (for Windows, end its name in .exe)", write: func(path string) error {
		take, result := s.Preview.Take(), s.size.latest
		return s.startExport(path, func(ctx context.Context) ([]string, error) {
			if !result.take.Same(take) || result.err != nil || filepath.Ext(path) != "" {
				result = s.pack(ctx, take, path)
			}
			if result.err != nil {
				return nil, result.err
			}
			return nil, safefile.WriteFile(path, result.file, 0o777)
		})
	}})
}
