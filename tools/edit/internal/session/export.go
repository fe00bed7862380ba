package session

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/job"
	"github.com/mote4k/mote/tools/edit/internal/preview"
	"github.com/mote4k/mote/tools/internal/export"
)

// An exporter writes one file in the background.
type exporter struct {
	job     job.Job[Notice]
	path    string
	percent atomic.Int32
}

// Exporting returns the file that is being written, if any, and how far that has got.
func (s *Session) Exporting() (path string, percent int, busy bool) {
	return s.export.path, int(s.export.percent.Load()), s.export.job.Busy()
}

// StopExport abandons the file that is being written.
func (s *Session) StopExport() { s.export.job.Cancel() }

func (s *Session) startExport(path string, write func(context.Context) error) error {
	if s.export.job.Busy() {
		return fmt.Errorf("%s is still being written", s.export.path)
	}
	s.export.path = path
	s.export.percent.Store(0)
	s.export.job.Start(func(ctx context.Context) Notice {
		switch err := write(ctx); {
		case err == nil:
			return Notice{Text: "Wrote " + path}
		case ctx.Err() != nil:
			return Notice{Text: "Stopped writing " + path}
		default:
			return Notice{Text: err.Error(), Bad: true}
		}
	})
	return nil
}

// ExportGIF asks where to write an animation of the preview.
func (s *Session) ExportGIF() {
	s.exportClip("Export a GIF", ".gif", preview.Shot{Width: 400, Height: 400}, false,
		func(ctx context.Context, path string, clip export.Clip) error {
			return export.File(ctx, path, export.GIF, clip)
		})
}

// ExportSheet asks where to write the preview's frames side by side, with an atlas.
func (s *Session) ExportSheet() {
	s.exportClip("Export a sprite sheet", ".png", preview.Shot{Width: 128, Height: 128}, true, export.Sheet, export.AtlasPath)
}

// The limits on a clip.
const (
	MaxClipSide    = 2048
	MaxClipSeconds = 60
)

func (s *Session) exportClip(title, extension string, shot preview.Shot, transparent bool,
	write func(context.Context, string, export.Clip) error, companions ...func(string) string,
) {
	if shot.Seconds = 2; !s.Doc.Effect().Endless() {
		shot.Seconds = float32(s.Preview.Lap()*10/fx.StepsPerSecond) / 10
	}
	s.promptToWrite(title, extension, func(path string) error {
		if min(shot.Width, shot.Height) < 1 || max(shot.Width, shot.Height) > MaxClipSide || shot.Seconds > MaxClipSeconds {
			return fmt.Errorf("a clip is 1 to %d pixels each way, and at most %d seconds", MaxClipSide, MaxClipSeconds)
		}
		clip := s.Preview.Clip(shot, transparent)
		clip.Progress = func(done, total int) { s.export.percent.Store(int32(100 * done / total)) }
		return s.startExport(path, func(ctx context.Context) error { return write(ctx, path, clip) })
	}, companions...)
	s.Prompt.Shot = &shot
}
