package gosource

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fx"
)

// maxPixels is the most that a program's sprites may hold: about 12 MB of source.
const maxPixels = 1 << 20

// declareSprites returns a variable for each distinct image of p's brushes, and
// has the writer refer to them by name.
func (w *writer) declareSprites(p *player.Player) (string, error) {
	var text strings.Builder
	var distinct []*draw.Canvas
	pixels := 0
	for _, brush := range p.Painter.Brushes {
		for _, image := range brush.Images {
			n := slices.IndexFunc(distinct, func(c *draw.Canvas) bool { return c.W == image.W && slices.Equal(c.Pix, image.Pix) })
			if n < 0 {
				if pixels += len(image.Pix); pixels > maxPixels {
					return "", fmt.Errorf("the effect's images hold over %d pixels, too many for a program; use smaller ones, or --stand-ins", maxPixels)
				}
				n, distinct = len(distinct), append(distinct, image)
				writeSprite(&text, n+1, image)
			}
			w.names[image] = fmt.Sprintf("&sprite%d", n+1)
		}
	}
	return text.String(), nil
}

func writeSprite(text *strings.Builder, n int, image *draw.Canvas) {
	const perLine = 8
	fmt.Fprintf(text, "\nvar sprite%d = draw.Canvas{W: %d, H: %d, Pix: []draw.Color{\n", n, image.W, image.H)
	for line := range slices.Chunk(image.Pix, perLine) {
		for _, color := range line {
			fmt.Fprintf(text, "%#08x, ", uint32(color))
		}
		text.WriteString("\n")
	}
	text.WriteString("}}\n")
}

// HasImages reports whether an effect's program would hold pixels.
func HasImages(e *fx.Effect) bool {
	return slices.ContainsFunc(e.Emitters, func(e fx.Emitter) bool { return len(e.Draw.Sprite.Data) > 0 })
}
