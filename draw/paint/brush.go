package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
)

// A Brush is what one emitter's particles are drawn with.
type Brush struct {
	// Images holds a sprite for each [fx.Particle.Cell]. If it is
	// empty, one is made from Shape on first use.
	Images []*draw.Canvas
	Shape  draw.Shape
	Shaded bool // the shape is darker where it is thinner
	Hidden bool // the emitter is not drawn

	blend draw.Blend
}

// NativeSide is the width in pixels of a sprite made from a shape, for an
// emitter whose sizes multiply its image's.
const NativeSide = 16

// shapeSide is that for any other emitter.
const shapeSide = 64

func (b *Brush) prepare(style *fx.Draw) {
	if b.Shape != nil && len(b.Images) == 0 {
		side := shapeSide
		if style.Native {
			side = NativeSide
		}
		b.Images = []*draw.Canvas{draw.NewSprite(side, b.Shape)}
		if b.Shaded {
			shade(b.Images[0])
		}
	}
	if b.blend == nil {
		b.blend = blendOf(style)
	}
}

// shade multiplies a sprite's colours by its alpha.
func shade(sprite *draw.Canvas) {
	for i, color := range sprite.Pix {
		sprite.Pix[i] = color.Tint(color>>24*0x010101 | draw.Black)
	}
}
