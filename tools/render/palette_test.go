package render

import (
	"image"
	"image/color"
	_ "image/gif"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/tools/internal/cli/clitest"
)

func renderPaletted(t *testing.T, line string) *image.Paletted {
	t.Helper()
	args := strings.Fields(line)
	if result := clitest.Run(Command, args...); result.Status != 0 {
		t.Fatalf("%s: %+v", line, result)
	}
	file, _ := os.Open(args[len(args)-1])
	defer file.Close()
	img, _, err := image.Decode(file)
	paletted, ok := img.(*image.Paletted)
	if !ok {
		t.Fatalf("%s wrote a %T: %v", line, img, err)
	}
	return paletted
}

func TestAPictureHasExactlyItsPalette(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("p.hex", []byte("000000\n800000\nff8000\nffffff\n"), 0o666)
	want := []color.Color{color.RGBA{0, 0, 0, 255}, color.RGBA{128, 0, 0, 255}, color.RGBA{255, 128, 0, 255}, color.RGBA{255, 255, 255, 255}}
	for _, line := range []string{"fire -o a.png", "fire --frames 2 -o a.png", "fire --frames 2 -o a.gif", "explosion --frames 2 -o a.gif", "hit -o a.png"} {
		got := renderPaletted(t, "--palette p.hex --dither --from 9 "+line)
		if !slices.Equal(got.Palette, want) || slices.Max(got.Pix) < 2 {
			t.Errorf("%s has the colours %v, of which it uses up to number %d", line, got.Palette, slices.Max(got.Pix))
		}
	}
	for _, out := range []string{"a.png", "a.gif"} {
		got := renderPaletted(t, "hit --transparent --from 5 --frames 1 -o "+out)
		_, _, _, corner := got.At(0, 0).RGBA()
		if _, _, _, middle := got.At(320, 180).RGBA(); corner != 0 || middle != 0xffff {
			t.Errorf("%s has an alpha of %d in its corner and %d in its middle", out, corner, middle)
		}
	}
	if result := clitest.Run(Command, "fire", "--palette", "a.png", "-o", "a.png"); result.Status != 1 {
		t.Errorf("it wrote over its palette: %+v", result)
	}
}

// A sprite 3 wide on a picture of 9 lines, at 10 pixels to a line, is a block of 30 × 30.
func TestPixelArtKeepsToWholePixels(t *testing.T) {
	t.Chdir(t.TempDir())
	os.WriteFile("block.toml", []byte(`version = 1
view = { radius = 4.5, background = "black", retro = { palette = "cga", lines = 9, snap = true } }
[[emitter]]
emit.burst = 1
place.offset = [1.3, 0.2]
look.size = 3.2
draw.sprite = "square"
`), 0o666)
	got := renderPaletted(t, "block.toml --from 3 --size 160x90 -o a.png")
	var box image.Rectangle
	lit := 0
	for i, index := range got.Pix {
		if index != 0 {
			box, lit = box.Union(image.Rect(i%160, i/160, i%160+1, i/160+1)), lit+int(index)
		}
	}
	const white = 3
	if box.Size() != image.Pt(30, 30) || box.Min.X%10 != 0 || box.Min.Y%10 != 0 || lit != 900*white {
		t.Errorf("it lights %v, with a sum of %d", box, lit)
	}
}
