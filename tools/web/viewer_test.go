package web

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	checkcommand "github.com/mote4k/mote/tools/check"
	"github.com/mote4k/mote/tools/convert"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/render"
)

func (b tab) drop(paths ...string) {
	b.Helper()
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, stage := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		_, err := chromedp.Call(b.ctx, input.DispatchDragEvent, input.DispatchDragEventParams{Type: stage, X: 600, Y: 300, Data: data})
		check(b.T, err)
	}
}

// awaitCheck waits for the messages that "mote check" gives for a file.
func (b tab) awaitCheck(path string) {
	b.Helper()
	result := clitest.Run(checkcommand.Command, path)
	b.await(`text("#report").trim() === ` + quote(strings.TrimSpace(result.Stdout+strings.TrimPrefix(result.Stderr, "mote:"))))
}

func TestTheViewerPlaysAndExportsBuiltIns(t *testing.T) {
	b := open(t, pageFile(t, 4, "--viewer"))
	b.sameAsRender(30, "fire")
	for _, name := range []string{"spray", "sparks"} {
		b.click(`#built-ins [title="` + name + `"]`)
		b.awaitText("#title", name)
		b.sameAsRender(30, name)
		b.click(`#exports [value="gif"]`)
		if !bytes.Equal(b.downloaded(name+".gif"), output(t, render.Command, "x.gif", name)) {
			t.Errorf("the GIF of %s is not that of mote render", name)
		}
	}
	b.click(`#exports [value="gd"]`)
	if !bytes.Equal(b.downloaded("sparks.txt"), output(t, convert.Command, "x.txt", "sparks", "--to-format=gd")) {
		t.Error("the conversion is not that of mote convert")
	}
	b.awaitText("#report", "lost: ")
	b.visit(b.sharedLink())
	b.awaitText("#title", "sparks")
}

func TestAViewerOnDiskSaysWhyItTakesNoFolder(t *testing.T) {
	b := open(t, pageFile(t, 4, "--viewer"))
	b.await("step() > 0")
	b.drop(write(t, "effect.toml", "version = 1\n"))
	b.awaitText("#status", "only to a page on a server")
}

func TestTheViewerTakesFilesWithTheirImages(t *testing.T) {
	b := open(t, serve(t, "--viewer"))
	const script = "r_part one\n{\ntexture \"dot\"\ncount 20\nscale 30\ndie 2\nrandomvel 40\n}\nr_part two\n{\ncount 50\ndie 1\nrandomvel 90\n}\n"
	image := string(output(t, render.Command, "dot.png", "fire", "--size=32x32"))
	sparks, err := os.ReadFile(filepath.Join(clitest.Root, "psys/format/testdata/sparks.txt"))
	check(t, err)
	dir := write(t, "game/particles/pair.cfg", script, "game/textures/dot.png", image, "flat/pair.cfg", script, "flat/dot.png", image,
		"bad.toml", "version = 1\n[[emitter]]\nlfie = 1\n", "pasted", string(sparks))

	t.Chdir(filepath.Join(dir, "flat"))
	b.drop(filepath.Join(dir, "flat/pair.cfg"))
	b.awaitText("#report", "stand-in")
	b.drop(filepath.Join(dir, "flat/dot.png"))
	b.awaitCheck("pair.cfg")
	b.sameAsRender(20, "pair.cfg")

	b.click(`#exports [value="toml"]`)
	converted := write(t, "one.toml", string(b.downloaded("one.toml")))
	b.sameAsRender(20, filepath.Join(converted, "one.toml")) // so it holds the image

	b.visit(b.sharedLink())
	b.awaitCheck("pair.cfg")
	b.sameAsRender(20, "pair.cfg")
	b.click("#effects :last-child")
	b.awaitText("#title", "two")
	b.sameAsRender(20, "pair.cfg", "--effect=two")

	t.Chdir(dir)
	b.drop(filepath.Join(dir, "game"))
	b.awaitCheck("game/particles/pair.cfg")
	b.sameAsRender(20, "game/particles/pair.cfg")

	b.do(chromedp.SetUploadFiles(chromedp.CSS("#chooser"), []string{filepath.Join(dir, "bad.toml")}))
	b.awaitCheck("bad.toml")

	eval[bool](b, `((data) => (data.setData("text", `+quote(string(sparks))+`), dispatchEvent(new ClipboardEvent("paste", { clipboardData: data })), true))(new DataTransfer())`)
	b.awaitCheck("pasted")
	b.sameAsRender(20, "pasted")
}
