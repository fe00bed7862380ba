//go:build linux && amd64

package packtest

// The host for Windows, under Wine.

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

func TestAWindowOnWindowsShowsReadsInputAndEnds(t *testing.T) {
	clitest.WineForGo(t)
	const blue, red, green, yellow, white = 0x0000ff, 0xff0000, 0x00ff00, 0xffff00, 0xffffff
	noCompiler := &File{Path: filepath.Join(t.TempDir(), "input.exe")}
	build := exec.Command("go", "build", "-o", noCompiler.Path, "./testdata/input")
	build.Env = append(os.Environ(), "GOOS=windows", "CGO_ENABLED=0")
	check(t, build.Run())

	for _, build := range []struct{ flags, lastKey string }{
		{fullscreen, "Escape"}, {fullscreen + " --aligned", "alt+F4"}, {windowed, "alt+F4"}, {"", "Escape"},
	} {
		t.Run(build.flags, func(t *testing.T) {
			f := noCompiler
			if build.flags != "" {
				f = Pack(t, append(strings.Fields(build.flags), "testdata/input", "--os=windows", "--effort=0")...)
			}
			display, picture := clitest.StartDisplay(t, 24)
			p := f.startUnderWine(t, display)
			at := func(pixels []byte, i int) draw.Color {
				return draw.Color(binary.LittleEndian.Uint32(pixels[4*i:])).Light()
			}
			// await returns a pixel that is some way into the first area of a colour.
			await := func(want draw.Color) (x, y int) {
				t.Helper()
				p.await(t, fmt.Sprintf("%06x was shown", want), func() bool {
					for pixels, i := picture(), 0; i < 1280*690; i++ {
						if at(pixels, i) == want && at(pixels, i+1280*20+50) == want {
							x, y = i%1280+25, i/1280+10
							return true
						}
					}
					return false
				})
				return x, y
			}
			x, y := await(blue)
			if slices.Contains(f.args, fullscreen) {
				p.await(t, "there were bars of 40 pixels", func() bool {
					pixels := picture()
					return at(pixels, 39*1280+5) == 0 && at(pixels, 40*1280+5) == blue && at(pixels, 679*1280+1275) == blue && at(pixels, 680*1280+5) == 0
				})
			}
			xdotool(t, display, fmt.Sprint("mousemove ", x, " ", y, " click 1")) // with no window manager, for the focus
			p.await(t, "the pointer was followed", func() bool { return at(picture(), y*1280+x) == white })
			for _, held := range []struct {
				device, name string
				color        draw.Color
			}{{"mouse", "3", red}, {"key", "w", green}, {"key", "Up", yellow}} {
				xdotool(t, display, held.device+"down "+held.name)
				await(held.color)
				xdotool(t, display, held.device+"up "+held.name)
				await(blue)
			}
			xdotool(t, display, "key "+build.lastKey)
			p.awaitCleanEnd(t)
		})
	}
}

func TestOpenGLOnWindows(t *testing.T) {
	clitest.Wine(t)
	for _, args := range []string{"../../new/template/gpu", "fire --gpu"} {
		t.Run(args, func(t *testing.T) { Pack(t, append(strings.Fields(args), forWindows, "--effort=0")...).Watch(t) })
	}
}
