package render

import (
	"encoding/json"
	"image"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/tools/internal/export"
)

func writeEffect(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "effect.toml")
	if err := os.WriteFile(path, []byte("version = 1\n"+text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// burst lasts for 60 steps, and its fastest particles leave the usual framing.
const burst = `[[emitter]]
emit.burst = 200
life = 1
launch = { speed = [20, 300], angle = [0, 360] }
look.size = 10`

type cell struct {
	Frame         struct{ X, Y, W, H int }
	Pivot, Anchor struct{ X, Y float64 }
}

func (c cell) of(sheet *draw.Canvas) *draw.Canvas {
	return sheet.Crop(c.Frame.X, c.Frame.Y, c.Frame.W, c.Frame.H)
}

// sheetOf returns a transparent sheet, and its cells in order.
func sheetOf(t *testing.T, args ...string) (sheet *draw.Canvas, cells []cell) {
	t.Helper()
	path := renderTo(t, "s.png", append(args, "--sheet", "--transparent")...)
	sheet, err := picture.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	var atlas struct {
		Frames     map[string]cell
		Animations struct{ S []string }
	}
	text, _ := os.ReadFile(export.AtlasPath(path))
	if err := json.Unmarshal(text, &atlas); err != nil {
		t.Fatal(err)
	}
	for _, name := range atlas.Animations.S {
		cells = append(cells, atlas.Frames[name])
	}
	return sheet, cells
}

// covered returns the box round the pixels whose alpha is at least a byte.
func covered(c *draw.Canvas, alpha draw.Color) (box image.Rectangle) {
	for i, color := range c.Pix {
		if color>>24 >= alpha {
			box = box.Union(image.Rect(i%c.W, i/c.W, i%c.W+1, i/c.W+1))
		}
	}
	return box
}

func TestCellsCannotBleed(t *testing.T) {
	for flag, padding := range map[string]int{"--seed=1": 2, "--padding=5": 5, "--padding=0": 0} {
		sheet, cells := sheetOf(t, writeEffect(t, burst), "--size=64x48", "--frames=30", "--columns=4", flag)
		w, h := 64+2*padding, 48+2*padding
		if sheet.W != 4*w || sheet.H != 8*h || len(cells) != 30 {
			t.Fatalf("%s: %d cells on %d×%d", flag, len(cells), sheet.W, sheet.H)
		}
		for i, c := range cells {
			inner := image.Rect(0, 0, 64, 48).Add(image.Pt(padding, padding))
			drawn := covered(sheet.Crop(i%4*w, i/4*h, w, h), 1)
			if c.Frame.X != i%4*w+padding || c.Frame.Y != i/4*h+padding || drawn.Empty() || !drawn.In(inner) {
				t.Errorf("%s: cell %d is at %+v, and covers %v", flag, i, c.Frame, drawn)
			}
		}
	}
}

func TestThePivotIsWhereTheSourceIs(t *testing.T) {
	// A dot stays at the source, and a later jet draws the framing to one side.
	const dotAndJet = `[[emitter]]
emit.burst = 1
life = 1
look.size = 10
[[emitter]]
emit = { burst = 50, delay = 0.25 }
life = 1
launch = { speed = [20, 100], angle = [10, 50] }
look.size = 10`
	for _, flag := range []string{"--crop=false", "--crop"} {
		sheet, cells := sheetOf(t, writeEffect(t, dotAndJet), "--size=64x48", "--scale=2", flag)
		first := cells[0]
		dot := covered(first.of(sheet), 1)
		x, y := float64(dot.Min.X+dot.Max.X)/2, float64(dot.Min.Y+dot.Max.Y)/2
		if math.Hypot(x-128*first.Pivot.X, y-96*first.Pivot.Y) > 2 || first.Pivot.X > 0.4 || first.Anchor != first.Pivot {
			t.Errorf("%s: the dot is at %g, %g in %+v", flag, x, y, first)
		}
	}
}

func TestACropFillsTheCellAndCutsNothing(t *testing.T) {
	for _, args := range [][]string{
		{writeEffect(t, burst)}, {writeEffect(t, burst), "--frames=3"}, {writeEffect(t, "view.radius = 2000\n"+burst)},
		{"smoke", "--loop", "--frames=10"}, {"tornado", "--frames=4"},
	} {
		sheet, cells := sheetOf(t, append(args, "--size=64x64", "--crop")...)
		var box image.Rectangle
		for _, c := range cells {
			box = box.Union(covered(c.of(sheet), 10))
		}
		if max(box.Dx(), box.Dy()) < 56 || !box.In(image.Rect(1, 1, 63, 63)) {
			t.Errorf("%v covers %v", args, box)
		}
	}
}
