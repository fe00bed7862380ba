package export

import (
	"image"
	"image/color"

	"github.com/mote4k/mote/draw"
)

// indexed reports whether the clip's own palette can be the file's. A clear entry takes a place in it.
func (clip *Clip) indexed() bool {
	return clip.Palette != nil && (!clip.Transparent || len(clip.Palette) <= clearIndex)
}

func (clip *Clip) colors() (all color.Palette) {
	for _, c := range clip.Palette {
		r, g, b, _ := c.Channels()
		all = append(all, color.NRGBA{r, g, b, 255})
	}
	if clip.Transparent {
		all = append(all, color.NRGBA{})
	}
	return all
}

// indexer returns what finds a pixel's place in colors.
func (clip *Clip) indexer() func(draw.Color) uint8 {
	places := map[draw.Color]uint8{}
	for i, c := range clip.Palette {
		places[c.Light()] = uint8(i)
	}
	return func(pixel draw.Color) uint8 {
		if clip.Transparent && pixel == 0 {
			return uint8(len(clip.Palette))
		}
		return places[pixel.Light()]
	}
}

func (clip *Clip) paletted(c *draw.Canvas) *image.Paletted {
	out, index := image.NewPaletted(image.Rect(0, 0, c.W, c.H), clip.colors()), clip.indexer()
	for i, pixel := range c.Pix {
		out.Pix[i] = index(pixel)
	}
	return out
}
