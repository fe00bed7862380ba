package fte

import (
	"cmp"
	"math"
	"strings"

	"github.com/mote4k/mote/psys/fx"
)

func (l *layer) isBeam() bool  { return l.kind == "beam" || l.kind == "vbeam" }
func (l *layer) isDecal() bool { return l.kind == "decal" || l.kind == "cdecal" }

// isSpark reports whether the layer's particles are drawn along their velocity.
func (sc *script) isSpark(l *layer) bool {
	shape := sc.shape(l)
	return shape == fx.ShapeStreak || shape == fx.ShapeLine || shape == fx.ShapeFan
}

var shapes = map[string]fx.Shape{
	"normal": fx.ShapeSprite, "texturedspark": fx.ShapeStreak,
	"spark": fx.ShapeLine, "linespark": fx.ShapeLine, "sparkfan": fx.ShapeFan, "trianglefan": fx.ShapeFan,
	"beam": fx.ShapeRibbon, "vbeam": fx.ShapeRibbon, "decal": fx.ShapeFlat, "cdecal": fx.ShapeFlat, "udecal": fx.ShapeFlat,
}

func (sc *script) shape(l *layer) fx.Shape {
	switch shape := shapes[l.kind]; {
	case shape != fx.ShapeSprite || l.texture != "":
		return shape
	case sc.classic, l.kind == "" && l.scale == 0:
		return fx.ShapeLine
	case l.kind == "":
		return fx.ShapeFan
	}
	return fx.ShapeSprite
}

// draw translates a layer's type, texture and blend.
func (sc *script) draw(l *layer) fx.Draw {
	d := fx.Draw{Shape: sc.shape(l), Order: fx.OrderNewestFirst}
	d.Sprite = l.sprite(d.Shape)
	d.Blend, d.Mix = blend(l.blend)
	sc.game.applyTexture(&d)
	d.OnTop = d.Blend == fx.BlendAdd || d.Mix != nil && d.Mix.Dest == fx.FactorOne // the engine sorts light last
	switch d.Shape {
	case fx.ShapeSprite:
		// Corners lie 1.5 sizes from the centre, and at angle 0 make a diamond.
		d.Scale, d.Turn = 1.5*math.Sqrt2, -45
		if f := l.scaleFactor; f >= 1 {
			d.Scale /= 4
		} else {
			d.Depth = &fx.Depth{Base: 0.25, Near: f / 4, Growth: (1 - f) / 1000, Cutoff: 0.02}
		}
	case fx.ShapeStreak:
		stretch := cmp.Or(l.stretch, 0.05)
		d.Stretch, d.Length, d.MinLength = max(2*stretch, 0), max(-2*stretch, 0), max(l.minStretch, 0)
	case fx.ShapeLine:
		d.Stretch = 0.1
	case fx.ShapeFan:
		// The engine's fans lengthen with their scale; these keep the mean length at birth.
		start := l.startScale()
		d.Scale, d.Stretch = 2, 0.05+max(start.Min+start.Max, 0)/80
	case fx.ShapeRibbon:
		d.Scale, d.Repeat, d.Scroll = 2, max(l.beamStep, 0), l.beamSpeed
	case fx.ShapeFlat:
		if !l.isDecal() {
			d.Scale, d.Turn = math.Sqrt2, -45
		}
	}
	return d
}

// builtIn maps the textures that the engine makes for itself to their stand-ins.
var builtIn = map[string]string{"classicparticle": "disc", "fte_bloodparticle": "blot"}

func (l *layer) sprite(shape fx.Shape) fx.Sprite {
	name := strings.ToLower(l.texture)
	s := fx.Sprite{StandIn: builtIn[name], Nearest: l.nearest}
	switch {
	case shape == fx.ShapeLine:
		return fx.Sprite{}
	case s.StandIn != "":
		return s
	case shape == fx.ShapeRibbon:
		s.StandIn = "beam"
	case shape == fx.ShapeFan:
		s.StandIn = "fan"
	case shape == fx.ShapeStreak, strings.Contains(name, "ball"), strings.Contains(name, "glow"):
		s.StandIn = "glow"
	default:
		s.StandIn = "puff"
	}
	region := l.region
	if shape == fx.ShapeSprite { // the engine draws these with the first row lowest
		region.Top, region.Bottom = region.Bottom, region.Top
	}
	if s.File = l.texture; s.File != "" && region != wholeImage {
		s.Region = &region
	}
	return s
}

var wholeImage = fx.Region{Right: 1, Bottom: 1}

func blend(word string) (fx.Blend, *fx.Mix) {
	switch word {
	case "add", "adda", "premul_add":
		return fx.BlendAdd, nil
	case "premul_subtract":
		return fx.BlendDarken, nil
	case "subtract":
		return 0, &fx.Mix{Source: fx.FactorAlpha, Dest: fx.FactorInverseColor}
	case "invmod", "invmoda":
		return 0, &fx.Mix{Source: fx.FactorZero, Dest: fx.FactorInverseAlpha}
	case "invmodc":
		return 0, &fx.Mix{Source: fx.FactorZero, Dest: fx.FactorInverseColor}
	case "addc":
		return 0, &fx.Mix{Source: fx.FactorColor, Dest: fx.FactorOne}
	case "blendcolour", "blendcolor":
		return 0, &fx.Mix{Source: fx.FactorColor, Dest: fx.FactorInverseColor}
	}
	return fx.BlendOver, nil
}
