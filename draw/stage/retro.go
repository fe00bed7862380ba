package stage

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/psys/fx"
)

// PaletteOf returns the colours of a named palette, or nil for none.
func PaletteOf(name fx.Palette) draw.Palette {
	return map[fx.Palette]draw.Palette{
		fx.PalettePico8: draw.PICO8, fx.PaletteC64: draw.C64, fx.PaletteCga: draw.CGA, fx.PaletteEga: draw.EGA, fx.PaletteGameboy: draw.GameBoy,
	}[name]
}

// retro returns the screen that an effect and the options ask for, or nil.
func retro(own *fx.Retro, o Options) *player.Retro {
	r := &player.Retro{Palette: o.Palette, Dither: o.Dither}
	if own != nil {
		r.Dither, r.Lines = r.Dither || own.Dither, own.Lines
	}
	if own != nil && r.Palette == nil {
		r.Palette = append(r.Palette, PaletteOf(own.Palette)...)
		for _, c := range own.Colors {
			r.Palette = append(r.Palette, draw.RGBA(c.R, c.G, c.B, 1).Light())
		}
	}
	if r.Palette == nil && r.Lines == 0 {
		return nil
	}
	return r
}
