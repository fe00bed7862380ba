// Package clitest runs a command inside a test.
package clitest

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/mote4k/mote/tools/internal/cli"
)

// A Result is what a command did.
type Result struct {
	Status         int
	Stdout, Stderr string
}

// Root is the project's top folder, found before any test changes folder.
var Root = func() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			break
		}
	}
	return dir
}()

// Engine stands in for the source that the mote command embeds.
func Engine() fs.FS { return os.DirFS(Root) }

// Run runs c with nothing on standard input.
func Run(c cli.Command, args ...string) Result { return Pipe("", c, args...) }

// Pipe runs c with the given text on standard input.
func Pipe(stdin string, c cli.Command, args ...string) Result {
	var stdout, stderr strings.Builder
	status := c.Run(&cli.Env{Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr, Engine: Engine()}, args)
	return Result{status, stdout.String(), stderr.String()}
}

// Await returns once something has happened, or fails the test after two minutes.
func Await(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !happened(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for ", what)
		}
	}
}

// NeedLong skips the test unless the long ones are asked for.
func NeedLong(t *testing.T) {
	t.Helper()
	if os.Getenv("MOTE_LONG") == "" {
		t.Skip("runs with MOTE_LONG=1")
	}
}

// Need skips the test unless all the programs are on the PATH.
func Need(t testing.TB, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			t.Skip("needs", program)
		}
	}
}
