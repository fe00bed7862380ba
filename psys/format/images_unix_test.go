//go:build unix

package format_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

func TestPipesAndDevicesAreNotOpened(t *testing.T) {
	dir := t.TempDir()
	if err := syscall.Mkfifo(filepath.Join(dir, "pipe.png"), 0o666); err != nil {
		t.Skip(err)
	}
	os.Symlink("pipe.png", filepath.Join(dir, "link.png"))
	for _, image := range []string{"pipe.png", "link.png", os.DevNull} {
		refuses(t, dir, image, "not a regular file")
	}
	refuses(t, dir, "pipe.png/inside.png", "not found")
}
