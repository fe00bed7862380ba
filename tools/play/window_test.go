//go:build linux && cgo

package play

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// TestMain lets the test's own executable stand in for "mote play".
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "play" {
		os.Exit(Command.Run(&cli.Env{Stdout: os.Stdout, Stderr: os.Stderr}, os.Args[2:]))
	}
	m.Run()
}

func TestWindowTakesKeysAndSurvivesRoughUse(t *testing.T) {
	clitest.Display(t)
	self, _ := os.Executable()
	mote := exec.CommandContext(t.Context(), self, "play", "--size", "160x90")
	file, printed := output(t)
	mote.Dir, mote.Stderr = t.TempDir(), file
	if err := mote.Start(); err != nil {
		t.Fatal(err)
	}
	var window string
	xdotool := func(line string) string { return clitest.Xdotool(strings.ReplaceAll(line, "WINDOW", window)) }
	clitest.Await(t, "the window", func() bool { window = xdotool("search --onlyvisible --name starfield"); return window != "" })
	xdotool("windowfocus --sync WINDOW key Right")
	clitest.Await(t, "the next demo", func() bool { return xdotool("getwindowname WINDOW") == "mote: twinkle" })

	var last []byte
	for i, rough := range []func(){
		func() {},
		func() { xdotool("windowsize --sync WINDOW 1 1 sleep 0.1 windowsize --sync WINDOW 333 700") },
		func() { xdotool("windowunmap --sync WINDOW sleep 0.1 windowmap --sync WINDOW") },
		func() {
			mote.Process.Signal(syscall.SIGSTOP)
			time.Sleep(time.Second / 4)
			mote.Process.Signal(syscall.SIGCONT)
		},
	} {
		rough()
		name := fmt.Sprintf("mote-twinkle-%d.png", i+1)
		xdotool("windowfocus --sync WINDOW sleep 0.1 key s")
		clitest.Await(t, name, func() bool { return strings.Contains(printed(), name) })
		shot, err := os.ReadFile(filepath.Join(mote.Dir, name))
		if err != nil || bytes.Equal(shot, last) {
			t.Errorf("%s is missing, or nothing has moved: %v", name, err)
		}
		last = shot
	}
	xdotool("key Escape")
	if err := mote.Wait(); err != nil {
		t.Errorf("%v:\n%s", err, printed())
	}
}

func TestIntroSoundsUntilCtrlC(t *testing.T) {
	self, _ := os.Executable()
	sound := filepath.Join(t.TempDir(), "sound")
	mote := exec.CommandContext(t.Context(), self, "play", "intro", "--size", "160x90")
	file, printed := output(t)
	mote.Stderr, mote.Env = file, append(os.Environ(), "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=disk", "SDL_DISKAUDIOFILE="+sound)
	if err := mote.Start(); err != nil {
		t.Fatal(err)
	}
	clitest.Await(t, "a sound", func() bool {
		samples, _ := os.ReadFile(sound)
		return len(bytes.Trim(samples, "\x00")) > 0 || strings.Contains(printed(), "panic")
	})
	mote.Process.Signal(os.Interrupt)
	if err := mote.Wait(); err != nil {
		t.Errorf("%v:\n%s", err, printed())
	}
}
