package render

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/mote4k/mote/tools/internal/export"
	"github.com/mote4k/mote/tools/internal/film"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// ErrSilent is the cause of a failure to write a .wav of what has no sound.
var ErrSilent = errors.New("has no sound")

// writeSound writes the sound of a take's steps.
func writeSound(ctx context.Context, s *film.Subject, t *film.Take, path string) error {
	if s.Channels == 0 {
		return fmt.Errorf("%s %w", s.Name, ErrSilent)
	}
	next, err := s.Listen()
	if err != nil {
		return err
	}
	return safefile.Write(path, 0o666, func(w io.Writer) error {
		err := export.WAVHeader(w, t.Steps, s.Channels)
		samples := make([]int16, s.Channels*export.SamplesPerStep)
		for step := 0; step < t.Skip+t.Steps && err == nil; step++ {
			if err = cmp.Or(ctx.Err(), next(samples)); err == nil && step >= t.Skip {
				err = binary.Write(w, binary.LittleEndian, samples)
			}
			t.Progress(step+1, t.Skip+t.Steps)
		}
		return err
	})
}
