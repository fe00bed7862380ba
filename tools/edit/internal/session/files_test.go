package session

import (
	"bytes"
	"encoding/json"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
)

const sprited = torch + "draw.sprite.file = \"dot.png\"\n"

// square returns a black image file.
func square(side int) string {
	var file strings.Builder
	png.Encode(&file, image.NewGray(image.Rect(0, 0, side, side)))
	return file.String()
}

func (d *desk) awaitSprite(image string) {
	d.t.Helper()
	d.await("other sprite", func() bool { return string(d.Doc.Effect().Emitters[0].Draw.Sprite.Data) == image })
}

func TestAChangedSpriteIsReloadedAndIsNoEdit(t *testing.T) {
	for name, text := range map[string]string{"a.toml": sprited, "a.txt": embers, "a.plist": flower} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, name, text)
			for side := 1; side <= 2; side++ { // it appears, and then changes
				d.write("dot.png", square(side))
				d.awaitSprite(square(side))
			}
			if d.Doc.Dirty() || d.Doc.CanUndo() {
				t.Error("reloading was an edit")
			}
			d.must(os.Mkdir("art", 0o777))
			d.write("art/other.png", square(3))
			d.must(d.Open("art/other.png"))
			d.write("art/other.png", square(4))
			d.awaitSprite(square(4))
			d.write("dot.png", square(5))
			if d.Undo(); !bytes.Equal(d.Doc.Effect().Emitters[0].Draw.Sprite.Data, []byte(square(5))) {
				t.Error("Undo brought back an image that no file holds")
			}
		})
	}
}

func TestNothingIsWrittenOverWhatTheDocumentReads(t *testing.T) {
	d := newDesk(t, "a.json", sprited)
	d.write("dot.png", square(1))
	d.write("new.png", square(2))
	d.must(d.Close())
	d.start("a.json")
	d.must(d.Open("new.png"))
	copyAsGD := func() { d.SaveCopy("gd", ".txt") }
	for i, ask := range []func(){d.ExportSheet, d.ExportGIF, d.ExportAPNG, d.ExportExecutable, copyAsGD, d.SaveAs} {
		paths := []string{"dot.png", "./new.png", "a.json", "a.png"} // whose atlas is a.json
		for _, path := range paths[:[]int{4, 3, 3, 3, 3, 2}[i]] {
			ask()
			if d.enterPath(path); d.Prompt == nil || d.Prompt.Err == nil || !strings.Contains(d.Prompt.Err.Error(), "would be lost") {
				t.Fatalf("writer %d accepts %s", i, path)
			}
		}
	}
}

func TestASheetHasTheLayoutThatWasAskedFor(t *testing.T) {
	d := newDesk(t, "a.toml", torch)
	d.ExportSheet()
	o := d.Prompt.Clip
	if !o.Loop || o.Once {
		t.Errorf("an endless effect is offered as %+v", o)
	}
	o.W, o.H, o.Frames, o.FPS, o.Columns, o.Padding = 20, 10, 6, 10, 2, 3
	d.Accept()
	d.await("sheet", func() bool { return d.Notice.Text == "Wrote a.png" })
	var atlas struct {
		Meta struct{ Size struct{ W, H int } }
	}
	data, _ := os.ReadFile("a.json")
	if d.must(json.Unmarshal(data, &atlas)); atlas.Meta.Size.W != 2*(20+2*3) || atlas.Meta.Size.H != 3*(10+2*3) {
		t.Errorf("the sheet's size is %+v", atlas.Meta.Size)
	}
}

func TestAGIFOfAnEndlessEffectHasNoSeam(t *testing.T) {
	d := newDesk(t, "a.toml", starter)
	d.ExportGIF()
	d.Prompt.Clip.W, d.Prompt.Clip.H, d.Prompt.Clip.Frames = 48, 48, 30
	d.Accept()
	d.await("GIF", func() bool { return d.Notice.Text == "Wrote a.gif" })
	data, _ := os.ReadFile("a.gif")
	g, err := gif.DecodeAll(bytes.NewReader(data))
	d.must(err)
	screen := image.NewGray(image.Rect(0, 0, 48, 48))
	var frames [][]byte
	for _, frame := range g.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		frames = append(frames, bytes.Clone(screen.Pix))
	}
	changes := make([]int, len(frames)) // the last is at the seam
	for i, frame := range frames {
		for j, next := range frames[(i+1)%len(frames)] {
			changes[i] += int(max(frame[j], next) - min(frame[j], next))
		}
	}
	if seam, most := changes[len(frames)-1], slices.Max(changes[:len(frames)-1]); seam == 0 || seam > most*5/4 {
		t.Errorf("the picture changes by %d at the seam, and by at most %d elsewhere", seam, most)
	}
}
