//go:build linux && cgo

package edit

import (
	"encoding/binary"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/tools/edit/internal/ui"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

// TestMain lets the test's own executable stand in for "mote edit". It has no
// engine to pack, which would only take time.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "edit" {
		os.Exit(Command.Run(&cli.Env{Stdout: os.Stdout, Stderr: os.Stderr, Engine: os.DirFS("none")}, os.Args[2:]))
	}
	m.Run()
}

// block is one square that stands still in the middle of the preview.
const block = `# A test card.
version = 1
view = { radius = 100, background = "black" }

[[emitter]]
life = "forever"
emit.burst = 1
draw.sprite = "square"
look.size = 20 # small
look.color = "#ff0000"
`

// Places in a window of 1280 × 720, for xdotool.
const (
	lookTab   = "1092 41"
	colorWell = "1100 107"
	sizeValue = "1100 191"
)

// A desktop is a display with the editor on it.
type desktop struct {
	*testing.T
	editor *exec.Cmd
	pixels func() []byte
}

func (d *desktop) awaitTitle(title string) {
	d.Helper()
	clitest.Await(d.T, title, func() bool {
		return clitest.Xdotool("search --onlyvisible --name mote getwindowname") == "mote edit: "+title
	})
}

func (d *desktop) open(path string) {
	self, _ := os.Executable()
	d.editor = exec.CommandContext(d.Context(), self, "edit", path)
	if d.editor.Stderr = os.Stderr; d.editor.Start() != nil {
		d.Fatal("the editor did not start")
	}
	d.awaitTitle(path)
	clitest.Xdotool("search --onlyvisible --name mote windowfocus --sync")
}

var pauseButton = image.Pt(253, 656)

func (d *desktop) at(p image.Point) uint32 { return pixel(d.pixels(), p.X, p.Y) }

func pixel(pixels []byte, x, y int) uint32 {
	return binary.NativeEndian.Uint32(pixels[(y*1280+x)*4:]) & 0xffffff
}

// run returns how many pixels have a colour on a line across the preview.
func (d *desktop) run(color uint32) (n int) {
	const y, left, right = 345, 220, 900 // just under the mark on the source
	pixels := d.pixels()
	for x := left; x < right; x++ {
		if pixel(pixels, x, y) == color {
			n++
		}
	}
	return n
}

func TestTheWindow(t *testing.T) {
	const red, blue = 0xff0000, 0x0000ff
	dir := t.TempDir()
	t.Chdir(dir)
	t.Setenv("XDG_STATE_HOME", dir)
	os.WriteFile("card.toml", []byte(block), 0o666)
	d := desktop{T: t, pixels: clitest.Display(t)}
	d.open("card.toml")
	clitest.Await(d.T, "a red square", func() bool { return d.run(red) > 30 })
	clitest.Xdotool("key space") // paused, the picture has all its detail however busy the machine is
	clitest.Await(d.T, "the pause", func() bool { return d.at(pauseButton) == uint32(ui.Amber.Light()) })
	small := d.run(red)

	clitest.Xdotool("mousemove " + lookTab + " click 1 mousemove " + sizeValue + " mousedown 1 mousemove_relative 25 0 mousemove_relative 25 0 mouseup 1")
	clitest.Await(d.T, "a drag to widen it", func() bool { return d.run(red) > 2*small })
	d.awaitTitle("card.toml *")
	clitest.Xdotool("key ctrl+z")
	clitest.Await(d.T, "one undo to take the drag back", func() bool { return d.run(red) == small })
	d.awaitTitle("card.toml")

	clitest.Xdotool("mousemove " + sizeValue + " click 1 key 6 0 Return mousemove " + colorWell + " click 1 key Tab Tab Return b l u e Return Escape")
	clitest.Await(d.T, "a blue square, three times as wide", func() bool { return d.run(blue) >= 3*small-9 && d.run(blue) <= 3*small+12 })

	clitest.Await(d.T, "a draft of it", func() bool {
		drafts, _ := filepath.Glob("mote/drafts/*.toml")
		e, err := format.Load(strings.Join(drafts, ""))
		return err == nil && e.Emitters[0].Look.Color.Start.Min.R == 0
	})
	d.editor.Process.Kill()
	d.editor.Wait()
	d.open("card.toml")
	clitest.Xdotool("key Return") // Recover
	d.awaitTitle("card.toml *")
	clitest.Xdotool("key ctrl+q Escape ctrl+s")
	d.awaitTitle("card.toml")
	clitest.Xdotool("key ctrl+q")
	if err := d.editor.Wait(); err != nil {
		t.Error(err)
	}
	want := strings.NewReplacer("size = 20", "size = 60", "#ff0000", "#0000ff").Replace(block)
	if got, _ := os.ReadFile("card.toml"); string(got) != want {
		t.Errorf("the file holds:\n%s\nwant:\n%s", got, want)
	}
}
