//go:build linux

package packtest

import (
	"bytes"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// Wine gives a long test a Windows of its own, for --verify.
func Wine(t *testing.T) { clitest.Wine(t) }

// Watch runs the file in a real window, on a display of its own. It waits for
// the picture to move, presses Esc, and expects status 0.
func (f *File) Watch(t *testing.T) {
	t.Helper()
	display, picture := clitest.StartDisplay(t, 24)
	var p *process
	if slices.Contains(f.args, forWindows) {
		p = f.startUnderWine(t, display)
	} else {
		p = f.start(t, "DISPLAY="+display)
	}
	last, changes := picture(), 0
	p.await(t, "the picture moved", func() bool {
		if now := picture(); !bytes.Equal(now, last) {
			last, changes = now, changes+1
		}
		return changes >= 20 // more than a window's opening makes
	})
	// With no window manager, keys go to the window under the pointer, or for Wine the last clicked.
	xdotool(t, display, "mousemove 640 360 click 1 sleep 0.5 key Escape")
	p.awaitCleanEnd(t)
}

func xdotool(t *testing.T, display, commands string) string {
	t.Helper()
	command := exec.Command("xdotool", strings.Fields(commands)...)
	command.Env = append(os.Environ(), "DISPLAY="+display)
	out, err := command.Output()
	check(t, err)
	return string(out)
}
