package cocos

import (
	"strings"

	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/fx"
)

// OpenGL's blend factors.
const (
	glZero             = 0
	glOne              = 1
	glSrcColor         = 768
	glOneMinusSrcColor = 769
	glSrcAlpha         = 770
	glOneMinusSrcAlpha = 771
	glDstAlpha         = 772
	glOneMinusDstAlpha = 773
	glDstColor         = 774
	glOneMinusDstColor = 775
	glSrcAlphaSaturate = 776
)

// factors gives each its meaning on an opaque screen. The first of two that
// mean the same is the one to write.
var factors = []struct {
	gl     float32
	factor fx.Factor
}{
	{glZero, fx.FactorZero}, {glOne, fx.FactorOne},
	{glSrcColor, fx.FactorColor}, {glOneMinusSrcColor, fx.FactorInverseColor},
	{glSrcAlpha, fx.FactorAlpha}, {glOneMinusSrcAlpha, fx.FactorInverseAlpha},
	{glDstColor, fx.FactorDest}, {glOneMinusDstColor, fx.FactorInverseDest},
	{glDstAlpha, fx.FactorOne}, {glOneMinusDstAlpha, fx.FactorZero}, {glSrcAlphaSaturate, fx.FactorZero},
}

// factorNames are the words that some editors write in place of the numbers,
// once [shorten] has made OpenGL's and Flash's alike.
var (
	factorNames = map[string]float32{
		"zero": glZero, "one": glOne,
		"srccolor": glSrcColor, "oneminussrccolor": glOneMinusSrcColor,
		"srcalpha": glSrcAlpha, "oneminussrcalpha": glOneMinusSrcAlpha,
		"dstcolor": glDstColor, "oneminusdstcolor": glOneMinusDstColor,
		"dstalpha": glDstAlpha, "oneminusdstalpha": glOneMinusDstAlpha,
	}
	shorten = strings.NewReplacer("gl_", "", "_", "", "source", "src", "destination", "dst").Replace
)

var (
	mixAdd  = fx.Mix{Source: fx.FactorAlpha, Dest: fx.FactorOne}
	mixOver = fx.Mix{Source: fx.FactorAlpha, Dest: fx.FactorInverseAlpha}
)

// mix returns the file's blend or, if that is not usable, the commonest.
func (s *settings) mix() (m fx.Mix, usable bool) {
	found := 0
	for _, f := range factors {
		if f.gl == s.blendSource {
			m.Source, found = f.factor, found+1
		}
		if f.gl == s.blendDest {
			m.Dest, found = f.factor, found+1
		}
	}
	if found < 2 || s.blendSource == glZero && s.blendDest == glZero {
		return mixAdd, false
	}
	return m, true
}

// blend follows the engine, which premultiplies every texture but allows for
// that only in the pair that means "over".
func (s *settings) blend(d *fx.Draw) {
	if s.blendSource == glOne && s.blendDest == glOneMinusSrcAlpha {
		return
	}
	d.Sprite.Premultiply = true
	switch m, _ := s.mix(); m {
	case mixAdd:
		d.Blend = fx.BlendAdd
	case mixOver:
	default:
		d.Mix = &m
	}
}

func (s *settings) takeBlend(d *lossy.Draft) {
	blend, mix := lossy.Take(&d.Draw.Blend), lossy.Take(&d.Draw.Mix)
	premultiplied := lossy.Take(&d.Draw.Sprite.Premultiply)
	d.Look.FadeColor = false
	if d.Draw.Order == fx.OrderAny || blend == fx.BlendAdd {
		d.Draw.Order = fx.OrderOldestFirst
	}
	switch {
	case mix != nil:
	case blend == fx.BlendAdd:
		mix = &mixAdd
	case blend == fx.BlendDarken:
		mix = &fx.Mix{Source: fx.FactorZero, Dest: fx.FactorInverseColor}
	case premultiplied:
		mix = &mixOver
	default:
		s.blendSource, s.blendDest = glOne, glOneMinusSrcAlpha
		return
	}
	if !premultiplied {
		d.Lose("draw.blend", "the image's alpha now counts twice, so its edge is softer")
	}
	s.blendSource, s.blendDest = glOf(mix.Source), glOf(mix.Dest)
	if s.blendSource == glOne && s.blendDest == glOneMinusSrcAlpha {
		s.blendSource = glDstAlpha // also 1, but does not ask for "over"
	}
}

func glOf(factor fx.Factor) float32 {
	for _, f := range factors {
		if f.factor == factor {
			return f.gl
		}
	}
	return glOne
}
