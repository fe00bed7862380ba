package text

import (
	"image"
	"slices"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/mote4k/mote/draw"
)

func TestWriteMatchesTheFont(t *testing.T) {
	const line, scale, left, top = "Mote 4k, {jig}!", 3, -4, 2
	plain := image.NewAlpha(image.Rect(0, 0, len(line)*Width, Height))
	face := basicfont.Face7x13
	(&font.Drawer{Dst: plain, Src: image.Opaque, Face: face, Dot: fixed.P(0, face.Ascent)}).DrawString(line)

	c := &draw.Canvas{W: 300, H: 50, Pix: make([]draw.Color, 300*50)}
	pen := Pen{Color: 0xffffffff, Scale: scale, Clip: image.Rect(-9, 0, 250, 30)}
	if w, _ := pen.Measure(line); pen.Write(c, left, top, line) != left+w {
		t.Error("Write and Measure disagree")
	}
	for i, got := range c.Pix {
		x, y := i%c.W, i/c.W
		want := y >= top && image.Pt(x, y).In(pen.Clip) && plain.AlphaAt((x-left)/scale, (y-top)/scale).A != 0
		if (got != 0) != want {
			t.Fatalf("pixel %d,%d is %#x; want ink: %v", x, y, got, want)
		}
	}
}

func TestUnknownCharactersShow(t *testing.T) {
	for _, r := range "\x1b火°" {
		if glyphOf(r) == (glyph{}) {
			t.Errorf("%q is blank", r)
		}
	}
}

func TestWrap(t *testing.T) {
	for s, want := range map[string][]string{
		"":               {""},
		"one two three":  {"one two", "three"},
		"a\nb":           {"a", "b"},
		"an unbreakable": {"an", "unbreak", "able"},
		"°°°°°°°°":       {"°°°°°°°", "°"},
	} {
		if got := Wrap(s, 7); !slices.Equal(got, want) {
			t.Errorf("Wrap(%q) = %q, want %q", s, got, want)
		}
	}
}
