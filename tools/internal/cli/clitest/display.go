package clitest

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// Display gives the test an X display of 1280 × 720 to itself, or skips it if
// there is no Xvfb to show one or no xdotool to work it. It returns a way
// to read the display: four bytes a pixel, row by row.
func Display(t *testing.T) (pixels func() []byte) {
	name, pixels := StartDisplay(t, 24)
	t.Setenv("DISPLAY", name)
	t.Setenv("SDL_VIDEODRIVER", "x11")
	t.Setenv("SDL_RENDER_DRIVER", "software") // which starts sooner than OpenGL in software
	t.Setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
	return pixels
}

// StartDisplay is like Display, but leaves the environment alone, as a parallel test must.
// The depth is 24 bits, or 16 for two bytes a pixel.
func StartDisplay(t testing.TB, depth int) (name string, pixels func() []byte) {
	Need(t, "Xvfb", "xdotool")
	dir := t.TempDir()
	server := exec.Command("Xvfb", "-fbdir", dir, "-displayfd", "1", "-screen", "0", fmt.Sprint("1280x720x", depth), "-nolisten", "tcp", "-noreset")
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Process.Signal(syscall.SIGTERM); server.Wait() })
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	return ":" + strings.TrimSpace(number), func() []byte {
		dump, err := os.ReadFile(filepath.Join(dir, "Xvfb_screen0"))
		if err != nil {
			t.Fatal(err)
		}
		return dump[len(dump)-1280*720*((depth+15)/16*2):] // after the header of an XWD file
	}
}

// Xdotool works the test's [Display], and returns what the commands print.
func Xdotool(commands string) string {
	out, _ := exec.Command("xdotool", strings.Fields(commands)...).Output() // a search fails until its window is there
	return strings.TrimSpace(string(out))
}
