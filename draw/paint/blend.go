package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// blendOf returns nil for the blends that [draw.Color.Over] can do, given the
// right tint.
func blendOf(style *fx.Draw) draw.Blend {
	if mix := style.Mix; mix != nil {
		if isSum(mix) {
			return nil
		}
		return func(color, background draw.Color) draw.Color { return apply(mix, color, background) }
	}
	if style.Blend == fx.BlendDarken {
		return darken
	}
	return nil
}

func isSum(mix *fx.Mix) bool { return mix.Source == fx.FactorOne && mix.Dest == fx.FactorOne }

// tint returns the particle's colour, in the form that its blend takes.
func (p *Painter) tint() draw.Color { return tint(p.style, &p.particle) }

func tint(style *fx.Draw, particle *fx.Particle) draw.Color {
	c, alpha := &particle.Color, particle.Alpha
	if mix := style.Mix; mix != nil {
		// A mix is given colour and alpha apart, not multiplied together.
		color := draw.RGBA(c.R, c.G, c.B, 1).Light()
		if isSum(mix) {
			return color
		}
		return color | draw.Color(float32(fmath.Clamp(alpha, 0, 1)*255)+0.5)<<24
	}
	color := draw.RGBA(c.R, c.G, c.B, alpha)
	if style.Blend == fx.BlendAdd {
		return color.Light()
	}
	return color
}

func darken(color, background draw.Color) draw.Color { return filter(background, ^color) }

func apply(mix *fx.Mix, color, background draw.Color) draw.Color {
	light := color.Tint(factor(mix.Source, color, background)).Light()
	return light.Add(filter(background, factor(mix.Dest, color, background)))
}

// filter keeps a share of each channel of the background. What it takes away
// counts as cover, so that a shadow shows on a transparent canvas too.
func filter(background, keep draw.Color) draw.Color {
	keep = keep.Light() | keep>>8<<24 // green stands for all three
	return (background ^ draw.Black).Tint(keep) ^ draw.Black
}

func factor(f fx.Factor, color, background draw.Color) (weights draw.Color) {
	// The factors come in pairs, each followed by one minus itself.
	switch f &^ 1 {
	case fx.FactorColor:
		weights = color
	case fx.FactorAlpha:
		weights = color >> 24 * 0x010101
	case fx.FactorDest:
		weights = background
	}
	if f&1 != 0 {
		return ^weights
	}
	return weights
}
