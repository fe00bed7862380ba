//go:build unix

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// A workshop holds the settings of a run, and the peers that it has built.
type workshop struct {
	peers  string
	rounds int
	length time.Duration
	built  string // a temporary folder, once it is needed
}

func (w *workshop) close() {
	if w.built != "" {
		os.RemoveAll(w.built)
	}
}

func (w *workshop) folder() (dir string, err error) {
	if w.built == "" {
		w.built, err = os.MkdirTemp("", "mote-bench")
	}
	return w.built, err
}

// source returns the path of a peer's source, if it and some programs are there.
func (w *workshop) source(name string, programs ...string) (string, error) {
	path := filepath.Join(w.peers, name)
	if _, err := os.Stat(path); err != nil {
		return "", fmt.Errorf("there is no %s", path)
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			return "", fmt.Errorf("%s is not installed", program)
		}
	}
	return path, nil
}

// inC runs a peer that gcc builds with a flag for the processor.
func inC(name, processor string, count int, mode ...string) contender {
	return func(w *workshop) (trial, error) {
		source, err := w.source(name, "gcc")
		if err != nil {
			return nil, err
		}
		dir, err := w.folder()
		if err != nil {
			return nil, err
		}
		program := filepath.Join(dir, name+".out")
		if _, err := output("gcc", "-O3", processor, "-o", program, source); err != nil {
			return nil, err
		}
		return external([]string{program}, count, mode)
	}
}

// inLove runs LÖVE, which needs a display although it draws nothing.
func inLove(count int) contender {
	return func(w *workshop) (trial, error) {
		command := []string{"love"}
		if os.Getenv("DISPLAY") == "" {
			command = []string{"xvfb-run", "-a", "love"}
		}
		source, err := w.source("love", "love", command[0])
		if err != nil {
			return nil, err
		}
		return external(append(command, source), count, nil)
	}
}

var peerResult = regexp.MustCompile(`([0-9.]+) ns/particle-step(?: \(([0-9]+) live\))?`)

// external returns the trial of a program that is given a count and a number of
// steps, and times itself. A first short run shows that it works, and how fast.
func external(command []string, count int, mode []string) (trial, error) {
	run := func(steps int) (sample, error) {
		args := slices.Concat(command[1:], []string{strconv.Itoa(count), strconv.Itoa(steps)}, mode)
		printed, err := output(command[0], args...)
		if err != nil {
			return sample{}, err
		}
		s, found := sample{live: float64(count)}, peerResult.FindSubmatch(printed)
		if found != nil {
			s.cost, _ = strconv.ParseFloat(string(found[1]), 64)
			if live, err := strconv.ParseFloat(string(found[2]), 64); err == nil {
				s.live = live
			}
		}
		if s.cost == 0 {
			return s, fmt.Errorf("%s printed no time: %q", command[0], printed)
		}
		return s, nil
	}
	first, err := run(10)
	return func(length time.Duration) (sample, error) {
		return run(max(int(float64(length)/(first.cost*float64(count))), 10))
	}, err
}

func output(program string, args ...string) ([]byte, error) {
	printed, err := exec.Command(program, args...).CombinedOutput()
	if err != nil {
		line, _, _ := bytes.Cut(printed, []byte("\n"))
		return nil, fmt.Errorf("%s: %w: %s", filepath.Base(program), err, line)
	}
	return printed, nil
}
