//go:build unix

package render

import (
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

func TestAHangUpLeavesNoFile(t *testing.T) {
	heard := make(chan os.Signal, 1)
	signal.Notify(heard, syscall.SIGHUP) // in case the tests run under nohup
	defer signal.Stop(heard)
	dir, done := t.TempDir(), make(chan clitest.Result, 1)
	files := func() int {
		entries, _ := os.ReadDir(dir)
		return len(entries)
	}
	go func() {
		done <- clitest.Run(Command, "fire", "--size=16x16", "--frames=20000", "-o", filepath.Join(dir, "f%d.png"))
	}()
	clitest.Await(t, "some frames", func() bool { return files() > 2 })
	syscall.Kill(os.Getpid(), syscall.SIGHUP)
	if got := <-done; got.Status != 130 || files() != 0 {
		t.Errorf("%+v, and %d files are left", got, files())
	}
}
