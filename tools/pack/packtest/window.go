//go:build linux

package packtest

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// Watch runs the file in a real window, on a display of its own. It waits for
// the picture to move, presses Esc, and expects status 0.
func (f *File) Watch(t *testing.T) {
	t.Helper()
	need(t, "Xvfb", "xdotool")
	display, picture := startDisplay(t)
	p := f.start(t, display)
	last, changes := picture(), 0
	p.await(t, "the picture moved", func() bool {
		if now := picture(); !bytes.Equal(now, last) {
			last, changes = now, changes+1
		}
		return changes >= 20 // more than a window's opening makes
	})
	// With no window manager, keys go to the window under the pointer.
	press := exec.Command("xdotool", "mousemove", "640", "360", "key", "Escape")
	press.Env = append(os.Environ(), display)
	check(t, press.Run())
	p.awaitCleanEnd(t)
}

// startDisplay returns the setting that names a new display, and a way to see it.
func startDisplay(t *testing.T) (setting string, picture func() []byte) {
	t.Helper()
	dir := t.TempDir()
	server := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", dir, "-screen", "0", "1280x720x24")
	out, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() {
		server.Process.Signal(syscall.SIGTERM)
		server.Wait()
	})
	var number int
	_, err = fmt.Fscan(out, &number)
	check(t, err)
	return fmt.Sprint("DISPLAY=:", number), func() []byte {
		pixels, err := os.ReadFile(filepath.Join(dir, "Xvfb_screen0"))
		check(t, err)
		return pixels
	}
}
