//go:build unix

package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/mote4k/mote/tools/convert"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/gobuild"
	"github.com/mote4k/mote/tools/web"
	"github.com/mote4k/mote/tools/web/webtest"
)

// Both sides time the steps just before this one, when the picture has filled.
const lastStep = 240

// browserRows set a page's frame beside the same program's in a native build.
func browserRows() []row {
	if _, err := exec.LookPath("chromium"); err != nil {
		fmt.Fprintln(os.Stderr, "bench: chromium is not installed, so the browser's rows are skipped")
		return nil
	}
	lesson := func() (string, error) {
		text, err := os.ReadFile(filepath.Join(clitest.Root, "demos/lessons/6-sprites/main.go"))
		return string(text), err
	}
	fire := func() (string, error) {
		return printed(clitest.Run(convert.Command, "fire", "--to-format=go", "-o", "-"))
	}
	return []row{
		{"lesson 6 in a browser", "ms/frame", inChromium(lesson), natively(lesson), "native", 0.2},
		{"fire in a browser", "ms/frame", inChromium(fire), natively(fire), "native", 0.2},
	}
}

func printed(r clitest.Result) (string, error) {
	if r.Status != 0 {
		return "", errors.New(r.Stderr)
	}
	return r.Stdout, nil
}

// folderOf writes a program into a new folder.
func (w *workshop) folderOf(program func() (string, error)) (dir string, err error) {
	text, err := program()
	if err == nil && w.built == "" {
		w.built, err = os.MkdirTemp("", "mote-bench")
	}
	if err == nil {
		dir, err = os.MkdirTemp(w.built, "")
	}
	if err != nil {
		return "", err
	}
	return dir, os.WriteFile(filepath.Join(dir, "main.go"), []byte(text), 0o666)
}

// inChromium reads the time that the program's own page shows.
func inChromium(program func() (string, error)) side {
	return func(w *workshop) (trial, error) {
		dir, err := w.folderOf(program)
		if err != nil {
			return nil, err
		}
		page := filepath.Join(dir, "page.html")
		_, err = printed(clitest.Run(web.Command, dir, "-o", page))
		return func(time.Duration) (s sample, err error) {
			tab, stop, err := webtest.Start(context.Background())
			if err != nil {
				return s, err
			}
			defer stop()
			if err = chromedp.Do(tab, chromedp.Navigate(webtest.FileURL(page))); err == nil {
				s.cost, err = webtest.Eval[float64](tab, fmt.Sprintf(`await until(() => step() >= %d), Number(/(\S+) ms/.exec(text("#counter"))[1])`, lastStep))
			}
			return s, err
		}, err
	}
}

const stopwatch = `package main

import ("os"; "runtime"; "strconv"; "time"; %q)

func stopwatch(_ string, frame func(*draw.Canvas)) {
	runtime.GOMAXPROCS(1)
	c, start := draw.NewCanvas(640, 360), time.Now()
	for left := %d; left > 0; left-- {
		if left == 50 {
			start = time.Now()
		}
		frame(c)
	}
	os.Stdout.WriteString(strconv.FormatFloat(time.Since(start).Seconds()*1000/50, 'f', 3, 64))
}`

// natively builds the program with a stopwatch in place of its window.
func natively(program func() (string, error)) side {
	return func(w *workshop) (trial, error) {
		dir, err := w.folderOf(program)
		if err != nil {
			return nil, err
		}
		text, _ := program()
		p, err := gobuild.Prepare(context.Background(), clitest.Engine(), gobuild.Generated{
			"main.go":      []byte(strings.Replace(text, "screen.Run(", "_ = screen.Run; stopwatch(", 1)),
			"stopwatch.go": fmt.Appendf(nil, stopwatch, gobuild.Module+"/draw", lastStep),
		})
		if err != nil {
			return nil, err
		}
		built := filepath.Join(dir, "native")
		p.Env = append(p.Env, "CGO_ENABLED=0")
		return func(time.Duration) (s sample, err error) {
			out, err := exec.Command(built).Output()
			if err == nil {
				s.cost, err = strconv.ParseFloat(string(out), 64)
			}
			return s, err
		}, p.Build(context.Background(), built)
	}
}
