// Package verify runs a packed file beside the ordinary build of its program,
// and compares their pictures and sound.
package verify

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"

	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/pack/internal/probe"
)

// Possible reports whether this machine can verify a file.
const Possible = runtime.GOOS == "linux" && runtime.GOARCH == "amd64"

// How many steps are run.
const (
	// EndlessSteps are run of a show that has no end, before Esc is pressed.
	EndlessSteps = 10 * screen.StepsPerSecond
	// MostSteps are run of all of a program's shows together.
	MostSteps = 10 * 60 * screen.StepsPerSecond
)

// A Difference is the error for a step that is not the ordinary build's.
type Difference struct {
	Show, Step int // from 1
	What       error
}

func (d *Difference) Error() string {
	if d.Show > 1 {
		return fmt.Sprintf("the packed file differs in step %d of show %d: %v", d.Step, d.Show, d.What)
	}
	return fmt.Sprintf("the packed file differs in step %d: %v", d.Step, d.What)
}

// Compare returns how many steps it found to be the same. It tells progress of each.
func Compare(ctx context.Context, rig *probe.Rig, file []byte, program *gobuild.Program, progress func(done, total int)) (steps int, err error) {
	err = with(ctx, rig, file, func(packed *probe.Process, dir string) error {
		ordinary, err := startOrdinary(ctx, program, dir)
		if err != nil {
			return err
		}
		defer ordinary.stop()
		steps, err = compare(packed, ordinary, progress)
		return err
	})
	return steps, err
}

func compare(packed *probe.Process, ordinary *ordinary, progress func(done, total int)) (done int, err error) {
	for show := 1; ; show++ {
		length, err := ordinary.nextShow()
		if err == io.EOF {
			return done, awaitEnd(packed)
		} else if err != nil {
			return done, err
		}
		endless := length <= 0
		if endless {
			length = EndlessSteps
		}
		total := min(done+length, MostSteps)
		for step := 1; step <= length; step++ {
			ordinary.ask() // first, so that the two work at once
			got, packedErr := packed.Next()
			want, err := ordinary.answer()
			if err != nil {
				return done, err
			}
			switch packedErr {
			case nil:
				err = got.Compare(want)
			case io.EOF:
				err = errors.New("it has ended, and the ordinary build has not")
			default:
				err = fmt.Errorf("it %w", packedErr)
			}
			if err != nil {
				return done, &Difference{show, step, err}
			}
			done++
			if progress(done, total); done == MostSteps {
				return done, nil
			}
		}
		if ordinary.endShow(); endless {
			packed.PressEscape()
		}
	}
}

func awaitEnd(packed *probe.Process) error {
	switch _, err := packed.Next(); err {
	case io.EOF:
		return nil
	case nil:
		return errors.New("the packed file plays on where the ordinary build ends")
	default:
		return fmt.Errorf("where the ordinary build ends, the packed file %w", err)
	}
}

// Run is for a program that differs from run to run. It only checks that the
// file plays for as long as an endless show is compared, or ends with status 0.
func Run(ctx context.Context, rig *probe.Rig, file []byte, progress func(done, total int)) (steps int, err error) {
	err = with(ctx, rig, file, func(packed *probe.Process, _ string) error {
		for ; steps < EndlessSteps; steps++ {
			if _, err := packed.Next(); err == io.EOF {
				break
			} else if err != nil {
				return fmt.Errorf("in step %d the packed file %w", steps+1, err)
			}
			progress(steps+1, EndlessSteps)
		}
		return nil
	})
	return steps, err
}

// with starts a file in a folder of its own, and tidies up after use.
func with(ctx context.Context, rig *probe.Rig, file []byte, use func(packed *probe.Process, dir string) error) error {
	dir, err := os.MkdirTemp("", "mote-verify-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	path := filepath.Join(dir, "packed.exe") // any name does for Linux
	if err := os.WriteFile(path, file, 0o700); err != nil {
		return err
	}
	packed, err := rig.Start(ctx, path, dir, nil)
	if err != nil {
		return err
	}
	defer packed.Stop()
	if err := use(packed, dir); ctx.Err() == nil {
		return err
	}
	return ctx.Err()
}
