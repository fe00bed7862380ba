//go:build unix

package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/export"
	"github.com/mote4k/mote/tools/internal/scene"
	"github.com/mote4k/mote/tools/pack"
)

// packedRows time the same steps of each built-in in its ordinary build, on one
// core, and as mote pack writes it. So their ratio is how much slower that is.
func packedRows() (rows []row) {
	for _, name := range scene.Gallery() {
		rows = append(rows, row{"frame of " + name, "ms", ordinaryFrames(name), packedFrames(name), "packed"})
	}
	return rows
}

func ordinaryFrames(name string) contender {
	return func(*workshop) (trial, error) {
		source, err := scene.AddFlags(pflag.NewFlagSet("", pflag.ContinueOnError)).BuiltIn(name)
		if err != nil {
			return nil, err
		}
		s, err := source.Scene()
		c := draw.NewCanvas(draw.DefaultWidth, draw.DefaultHeight)
		return func(time.Duration) (sample, error) {
			runtime.LockOSThread()
			defer runtime.UnlockOSThread()
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
			var began time.Duration
			var samples [2 * export.SamplesPerStep]int16
			s.Start(source.Seed)
			for step := range pack.TimedSteps {
				if step == pack.TimedSteps/2 {
					began = cpuTime()
				}
				if s.Music != nil {
					s.Music(samples[:])
				}
				s.Frame(c)
			}
			live, _ := s.Live()
			return sample{(cpuTime() - began).Seconds() * 1000 / (pack.TimedSteps / 2), float64(live)}, nil
		}, err
	}
}

func packedFrames(name string) contender {
	return func(w *workshop) (trial, error) {
		dir, err := w.folder()
		if err != nil {
			return nil, err
		}
		path := filepath.Join(dir, name)
		if err := pack.Command.Do(&cli.Env{Stdout: io.Discard, Stderr: io.Discard, Engine: os.DirFS(".")}, name, "-o", path); err != nil {
			return nil, fmt.Errorf("mote pack: %w", err)
		}
		file, err := os.ReadFile(path)
		return func(time.Duration) (sample, error) {
			each, err := pack.FrameTime(context.Background(), file, time.Minute)
			return sample{cost: each.Seconds() * 1000}, err
		}, err
	}
}
