// Package standin draws sprites for effects that have no image of their own.
// Each is a [draw.Shape], so a packed program links only those that it names.
package standin

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fmath"
)

// Dot is a soft disc.
func Dot(x, y float32) float32 { return Glow(x, y) * fmath.Abs(Glow(x, y)) }

// Glow is a full, round ball of light.
func Glow(x, y float32) float32 { return 1 - float32(x*x) - float32(y*y) }

// Flare is a hot core in a wide halo.
func Flare(x, y float32) float32 { return Dot(x, y) / (20.8 - float32(20*Glow(x, y))) }

// Disc is a circle with a firm edge.
func Disc(x, y float32) float32 { return draw.Disc(x, y) }

// Ring is a soft, thin circle.
func Ring(x, y float32) float32 { return draw.Ring(x, y) }

// Bubble is a thin skin with a glint on it.
func Bubble(x, y float32) float32 {
	rim := 1 - Glow(x, y)
	skin := min(0.08+float32(0.7*rim*rim*rim), 12*Glow(x, y))
	return max(skin, Dot(float32(x*4)+1.5, float32(y*4)+1.7))
}

// Star is a bright core with four rays.
func Star(x, y float32) float32 { return draw.Star(x, y) }

// Square fills the sprite.
func Square(x, y float32) float32 { return 24 * (1 - max(fmath.Abs(x), fmath.Abs(y))) }

// Triangle points upward.
func Triangle(x, y float32) float32 {
	return 12 * min(y+0.9-float32(1.8*fmath.Abs(x)), 0.85-y)
}

// Puff is a lumpy ball of smoke.
func Puff(x, y float32) float32 {
	// Folded waves, each turned from the last, and finer and fainter.
	density, u, v := Glow(x, y)-0.3, float32(x*110), float32(y*110)
	for strength := float32(0.22); strength > 0.04; strength *= 0.72 {
		u, v = float32(u*0.5)+float32(v*1.3)+70, float32(v*0.5)-float32(u*1.3)
		density += float32(strength * (fmath.Abs(fmath.Sin(u+float32(40*fmath.Sin(v)))) - 0.4))
	}
	return density * fmath.Clamp(2*Glow(x, y), 0, 1)
}

// Flame is a soft tongue of fire that points upward.
func Flame(x, y float32) float32 {
	return 1.5 * Dot(teardrop(x+float32(0.07*(1-y)*fmath.Sin(y*200)), y), y)
}

// Drop is a firm teardrop that points upward.
func Drop(x, y float32) float32 { return Disc(teardrop(x, y), y) }

// teardrop stretches x, so that a circle narrows towards its top.
func teardrop(x, y float32) float32 { return float32(x * 2.1 / (1.2 + y)) }

// Line is a thin, upright bar.
func Line(x, y float32) float32 { return Square(float32(x*7), y) }

// Beam is a level band, brightest along its middle.
func Beam(_, y float32) float32 { return Glow(0, y) }

// Fan fades away from the top left corner.
func Fan(x, y float32) float32 { return -0.73 * (x + y + 1) }
