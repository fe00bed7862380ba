package session

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/job"
	"github.com/mote4k/mote/tools/internal/export"
	"github.com/mote4k/mote/tools/internal/film"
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

// startExport has write run in the background. It may return warnings.
func (s *Session) startExport(path string, write func(context.Context) ([]string, error)) error {
	if s.export.job.Busy() {
		return fmt.Errorf("%s is still being written", s.export.path)
	}
	s.export.path = path
	s.export.percent.Store(0)
	s.export.job.Start(func(ctx context.Context) Notice {
		switch warnings, err := write(ctx); {
		case err == nil:
			return Notice{Text: strings.Join(append([]string{"Wrote " + path}, warnings...), "; ")}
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
	s.exportClip(target{title: "Export a GIF", extension: ".gif"}, film.Options{Kind: film.GIF, W: 400, H: 400, FPS: 30})
}

// ExportAPNG is like ExportGIF, for an animation in full colour.
func (s *Session) ExportAPNG() {
	s.exportClip(target{title: "Export an animated PNG", extension: ".png"}, film.Options{Kind: film.APNG, W: 400, H: 400, FPS: 30})
}

// ExportSheet asks where to write the preview's frames side by side, with an atlas.
func (s *Session) ExportSheet() {
	s.exportClip(target{title: "Export a sprite sheet", extension: ".png", companion: export.AtlasPath}, film.Options{
		Kind: film.Sheet, W: 128, H: 128, FPS: 30, Transparent: true, Crop: true, Once: !s.Doc.Effect().Endless(),
		Grid: export.Grid{Padding: film.UsualPadding},
	})
}

// The limits on a clip.
const (
	MaxClipSide   = 2048
	MaxClipFrames = 3600
	MaxClipStart  = 60 * fx.StepsPerSecond
)

func (s *Session) exportClip(t target, o film.Options) {
	immortal := slices.ContainsFunc(s.Doc.Effect().Emitters, func(em fx.Emitter) bool { return em.Life.Max >= fx.Forever })
	o.Loop, o.From = !o.Once && !immortal, new(0)
	t.write = func(path string) error {
		switch {
		case min(o.W, o.H) < 1 || max(o.W, o.H, o.Padding) > MaxClipSide:
			return fmt.Errorf("a frame is 1 to %d pixels each way, and its padding no more", MaxClipSide)
		case o.Frames > MaxClipFrames || *o.From < 0 || *o.From > MaxClipStart:
			return fmt.Errorf("a clip has at most %d frames, and starts from step 0 to %d", MaxClipFrames, MaxClipStart)
		}
		if err := o.Check(); err != nil {
			return err
		}
		options, stage, inputs := o, s.Preview.Subject(), s.Doc.Inputs()
		return s.startExport(path, func(ctx context.Context) ([]string, error) {
			subject, err := stage()
			if err != nil {
				return nil, err
			}
			take, err := film.Plan(subject, options)
			if err != nil {
				return nil, err
			}
			take.Progress = func(done, total int) { s.export.percent.Store(int32(100 * done / total)) }
			err = take.Write(ctx, path, inputs)
			return take.Warnings(), err
		})
	}
	s.promptToWrite(t)
	s.Prompt.Clip = &o
}
