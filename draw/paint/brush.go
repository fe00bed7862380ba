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
	Snap   bool // the shape has a hard edge, and sprites keep to whole pixels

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
		if b.Snap {
			harden(b.Images[0])
		} else if b.Shaded {
			shade(b.Images[0])
		}
	}
	if b.blend == nil {
		b.blend = blendOf(style)
	}
}

// harden makes a shape solid wherever it is a quarter so.
func harden(sprite *draw.Canvas) {
	for i, color := range sprite.Pix {
		if sprite.Pix[i] = 0; color >= 0x40<<24 {
			sprite.Pix[i] = draw.White
		}
	}
}

// shade multiplies a sprite's colours by its alpha.
func shade(sprite *draw.Canvas) {
	for i, color := range sprite.Pix {
		sprite.Pix[i] = color.Tint(color>>24*0x010101 | draw.Black)
	}
}
