package paint

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
)

func TestAnOblongFlipbookShowsEachCellInTurn(t *testing.T) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 12, 8))
	for i := range 12 * 8 {
		sheet.Set(i%12, i/12, color.NRGBA{R: uint8(40 * (i%12/4 + i/12/4*3)), G: 255, A: 255})
	}
	var data bytes.Buffer
	png.Encode(&data, sheet)
	for _, shape := range []fx.Shape{fx.ShapeSprite, fx.ShapeFlat} {
		effect := &fx.Effect{Emitters: []fx.Emitter{{
			Emit: fx.Emit{Burst: fx.Exactly(1)},
			Look: fx.Look{Size: fx.Track{Start: new(fx.Exactly(10))}, Width: &fx.Track{Start: new(fx.Exactly(3))}},
			Draw: fx.Draw{Shape: shape, Sprite: fx.Sprite{Data: data.Bytes(), Sheet: &fx.Sheet{Columns: 3, Rows: 2}}},
		}}}
		painter, err := New(effect)
		if err != nil {
			t.Fatal(err)
		}
		in, c := fx.New(effect, 1), draw.NewCanvas(40, 40)
		for frame := range 6 {
			in.Seek(10*frame + 5)
			c.Clear(0)
			painter.Draw(c, in, View{X: 20, Y: 20, Scale: 1})
			for i, got := range c.Pix {
				var want draw.Color
				if x, y := i%40, i/40; x >= 5 && x < 35 && y >= 15 && y < 25 {
					want = 0xff00ff00 | draw.Color(40*frame)<<16
				}
				if got != want {
					t.Fatalf("shape %d, frame %d: (%d, %d) is %08x, want %08x", shape, frame, i%40, i/40, got, want)
				}
			}
		}
	}
}
