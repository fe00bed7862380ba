package play

import (
	"errors"
	"os/exec"

	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/draw/gpu"
	"github.com/mote4k/mote/tools/internal/cli"
)

// playOnGPU plays a built-in that has layers, in a window of its own.
func playOnGPU(o options, demo *demos.Demo, seed uint32) error {
	if err := o.flags.Refuse(demo.Name+", which draws at the window's own size", "size", "palette"); err != nil {
		return err
	}
	if demo.Steps > 0 && o.from >= demo.Steps {
		return cli.Usagef("%s has only %d steps", demo.Name, demo.Steps)
	}
	window, err := open(1, 1, demo.Name) // for its advice, where there is no display
	if err != nil {
		return err
	}
	window.Close()
	demo.Start(seed)
	gpu.Show{Title: "mote: " + demo.Name, Steps: demo.Steps, From: o.from, Music: demo.Music, Step: demo.Step, Draw: demo.Layers}.Run()
	return nil
}

// wantsToSeek reports whether a program of package gpu has ended only to be
// started again, at the step that it has left in its MOTE_PLAYHEAD.
func wantsToSeek(ended error) bool {
	const seekStatus = 75 // as in draw/gpu/playhead.go
	exit, ok := errors.AsType[*exec.ExitError](ended)
	return ok && exit.ExitCode() == seekStatus
}
