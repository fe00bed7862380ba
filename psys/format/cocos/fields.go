package cocos

import (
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
	list := []lossy.Field{lossy.Pool(keyPool, &s.Pool)}
	one := func(name string, v *float32) { list = append(list, lossy.Real(name, v)) }
	two := func(name, variance string, v *designer.Spread) {
		one(name, &v.Value)
		one(variance, &v.Variance)
	}
	spread := func(name string, v *designer.Spread) { two(name, name+"Variance", v) }
	point := func(name string, v *fx.Vec) {
		one(name+"x", &v.X)
		one(name+"y", &v.Y)
	}
	color := func(name string, c *designer.Color) {
		two(name+"Red", name+"VarianceRed", &c.R)
		two(name+"Green", name+"VarianceGreen", &c.G)
		two(name+"Blue", name+"VarianceBlue", &c.B)
		two(name+"Alpha", name+"VarianceAlpha", &c.A)
	}

	one("duration", &s.Duration)
	one(keyRate, &s.Rate)
	one(keyMode, &s.Mode)
	spread("particleLifespan", &s.Life)
	spread("angle", &s.Angle)
	spread("speed", &s.Speed)
	point("sourcePosition", &s.source)
	point("sourcePositionVariance", &s.Box)
	point("gravity", &s.Gravity)
	two("radialAcceleration", "radialAccelVariance", &s.Radial)
	two("tangentialAcceleration", "tangentialAccelVariance", &s.Tangential)
	spread("maxRadius", &s.Radius.Start)
	spread("minRadius", &s.Radius.End)
	spread("rotatePerSecond", &s.Orbit)
	spread("startParticleSize", &s.Size.Start)
	spread("finishParticleSize", &s.Size.End)
	spread("rotationStart", &s.Spin.Start)
	spread("rotationEnd", &s.Spin.End)
	color("startColor", &s.StartColor)
	color("finishColor", &s.EndColor)
	one(keyBlend, &s.blendSource)
	one("blendFuncDestination", &s.blendDest)
	one(keyPosition, &s.position)
	one("rotationIsDir", &s.faceLaunch)
	one(keyFlipped, &s.flipped)
	return list
}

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
