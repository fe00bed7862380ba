package cocos

import (
	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/designer"
	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/fx"
)

// The keys that are named outside the table.
const (
	keyPool        = "maxParticles"
	keyMode        = "emitterType"
	keyRate        = "emissionRate"
	keyBlend       = "blendFuncSource"
	keyPosition    = "positionType"
	keyFacing      = "rotationIsDir"
	keyFlipped     = "yCoordFlipped"
	keyTextureName = "textureFileName"
	keyTextureData = "textureImageData"
)

// settings are the numbers in a file. The Rate is 0 unless the file gives one.
type settings struct {
	designer.Config
	blendSource, blendDest float32
	position, faceLaunch   float32
	flipped                float32
	source                 fx.Vec // where the author's screen had it
	yDown                  bool
}

func (s *settings) fields() []lossy.Field {
	const birth, motion, look, sprite = codec.Birth, codec.Motion, codec.Look, codec.Sprite
	list := []lossy.Field{lossy.Pool(keyPool, &s.Pool, birth.Number("", 0, 2000, "The most particles alive at once. So many are born in each lifespan."))}
	one := func(name string, v *float32, about codec.Field) { list = append(list, lossy.Real(name, v, about)) }
	two := func(name, variance string, v *designer.Spread, about codec.Field) {
		one(name, &v.Value, about)
		one(variance, &v.Variance, designer.Variance(about))
	}
	spread := func(name string, v *designer.Spread, about codec.Field) { two(name, name+"Variance", v, about) }
	point := func(name string, v *fx.Vec, about codec.Field) {
		one(name+"x", &v.X, about)
		one(name+"y", &v.Y, about)
	}
	color := func(name string, c *designer.Color, channel, alpha codec.Field) {
		two(name+"Red", name+"VarianceRed", &c.R, channel)
		two(name+"Green", name+"VarianceGreen", &c.G, channel)
		two(name+"Blue", name+"VarianceBlue", &c.B, channel)
		two(name+"Alpha", name+"VarianceAlpha", &c.A, alpha)
	}

	one("duration", &s.Duration, designer.Duration)
	one(keyRate, &s.Rate, birth.Number("/s", 0, 2000, "If above 0, births in a second. Cocos Creator reads it; cocos2d-x does not."))
	one(keyMode, &s.Mode, designer.Mode)
	spread("particleLifespan", &s.Life, designer.Life)
	spread("angle", &s.Angle, designer.Angle)
	spread("speed", &s.Speed, designer.Speed)
	point("sourcePosition", &s.source, birth.Number("px", 0, 1000, "Where the emitter is."))
	point("sourcePositionVariance", &s.Box, designer.Box)
	point("gravity", &s.Gravity, designer.Gravity)
	two("radialAcceleration", "radialAccelVariance", &s.Radial, designer.Radial)
	two("tangentialAcceleration", "tangentialAccelVariance", &s.Tangential, designer.Tangential)
	spread("maxRadius", &s.Radius.Start, designer.StartRadius)
	spread("minRadius", &s.Radius.End, motion.Number("px", -1, 500, "The radius of the orbit at death. -1 keeps the start."))
	spread("rotatePerSecond", &s.Orbit, designer.Orbit)
	spread("startParticleSize", &s.Size.Start, designer.StartSize)
	spread("finishParticleSize", &s.Size.End, look.Number("px", -1, 300, "The side of the sprite at death. -1 keeps the start."))
	spread("rotationStart", &s.Spin.Start, designer.StartSpin)
	spread("rotationEnd", &s.Spin.End, designer.EndSpin)
	color("startColor", &s.StartColor, designer.StartChannel, designer.StartAlpha)
	color("finishColor", &s.EndColor, designer.EndChannel, designer.EndAlpha)
	one(keyBlend, &s.blendSource, sprite.Choice(blendChoices, "OpenGL's factor for the particle."))
	one("blendFuncDestination", &s.blendDest, sprite.Choice(blendChoices, "OpenGL's factor for the picture: ONE adds light, 1 - SRC_ALPHA covers it."))
	one(keyPosition, &s.position, birth.Choice(designer.Positions, "Grouped particles move with the source. Cocos Creator reads it; cocos2d-x does not."))
	one(keyFacing, &s.faceLaunch, look.Switch("The sprite's right side faces the launch."))
	one(keyFlipped, &s.flipped, motion.Choice(flipChoices, "Which way y runs."))
	return list
}

var (
	flipChoices  = map[float32]string{1: "y is up", -1: "flipped"}
	blendChoices = map[float32]string{
		glZero: "ZERO", glOne: "ONE", glSrcAlphaSaturate: "SATURATE",
		glSrcColor: "SRC_COLOR", glOneMinusSrcColor: "1 - SRC_COLOR", glSrcAlpha: "SRC_ALPHA", glOneMinusSrcAlpha: "1 - SRC_ALPHA",
		glDstColor: "DST_COLOR", glOneMinusDstColor: "1 - DST_COLOR", glDstAlpha: "DST_ALPHA", glOneMinusDstAlpha: "1 - DST_ALPHA",
	}
)

// idle returns why a field plays no part, given the others, or "" if it does.
func (s *settings) idle(field *float32) string {
	switch field {
	case &s.source.X, &s.source.Y:
		return "it only places the emitter on its author's screen"
	case &s.Speed.Value, &s.Speed.Variance, &s.Box.X, &s.Box.Y, &s.Gravity.X, &s.Gravity.Y, &s.faceLaunch,
		&s.Radial.Value, &s.Radial.Variance, &s.Tangential.Value, &s.Tangential.Variance:
		if s.radiusMode() {
			return "the emitter is in radius mode"
		}
	case &s.Radius.Start.Value, &s.Radius.Start.Variance, &s.Radius.End.Value, &s.Radius.End.Variance,
		&s.Orbit.Value, &s.Orbit.Variance:
		if !s.radiusMode() {
			return "the emitter is in gravity mode"
		}
	}
	if field == &s.Size.End.Variance && s.Size.End.Value == constant || field == &s.Radius.End.Variance && s.Radius.End.Value == constant {
		return "an end of -1 keeps the start"
	}
	return ""
}

func (s *settings) radiusMode() bool { return int(s.Mode) == designer.ModeRadius }
