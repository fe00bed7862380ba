package gd

import (
	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/designer"
	"github.com/mote4k/mote/psys/format/internal/lossy"
)

// A string has all the fields, or in older levels at least the first 63.
const (
	fieldCount   = 72
	fewestFields = 63
)

// settings are the fields of a string. A switch is on unless it is 0.
type settings struct {
	designer.Config
	fadeIn, fadeOut, respawn             designer.Spread
	friction, sizeFriction, spinFriction designer.Spread
	position, texture                    float32

	additive, keepOrder, uniformColor          float32
	relativeSpin, relativeSize, relativeRadius float32
	faceLaunch, faceMotion                     float32
	syncStart, syncEnd                         float32
}

// fields lists the fields in the string's order.
func (s *settings) fields() []lossy.Field {
	const birth, motion, look, sprite = codec.Birth, codec.Motion, codec.Look, codec.Sprite
	list := make([]lossy.Field, 0, fieldCount)
	whole := func(name string, v *float32, about codec.Field) { list = append(list, lossy.Whole(name, v, about)) }
	real := func(name string, v *float32, about codec.Field) { list = append(list, lossy.Real(name, v, about)) }
	spread := func(add func(string, *float32, codec.Field), name string, v *designer.Spread, about codec.Field) {
		add(name, &v.Value, about)
		add(name+"Var", &v.Variance, designer.Variance(about))
	}
	color := func(name string, c *designer.Color, channel, alpha codec.Field) {
		spread(real, name+"R", &c.R, channel)
		spread(real, name+"G", &c.G, channel)
		spread(real, name+"B", &c.B, channel)
		spread(real, name+"A", &c.A, alpha)
	}

	list = append(list, lossy.Pool("MaxParticles", &s.Pool, birth.Number("", 0, 2000, "The most particles alive at once."))) // 1
	real("Duration", &s.Duration, designer.Duration)
	spread(real, "Lifetime", &s.Life, designer.Life)
	whole("Emission", &s.Rate, birth.Number("/s", -1, 2000, "Births in a second. -1 fills the pool in every step."))
	spread(whole, "Angle", &s.Angle, designer.Angle)
	spread(whole, "Speed", &s.Speed, designer.Speed)
	whole("PosVarX", &s.Box.X, designer.Box) // 10
	whole("PosVarY", &s.Box.Y, designer.Box)
	whole("GravityX", &s.Gravity.X, designer.Gravity)
	whole("GravityY", &s.Gravity.Y, designer.Gravity)
	spread(whole, "AccelRad", &s.Radial, designer.Radial)
	spread(whole, "AccelTan", &s.Tangential, designer.Tangential)
	spread(whole, "StartSize", &s.Size.Start, designer.StartSize)
	spread(whole, "StartSpin", &s.Spin.Start, designer.StartSpin) // 20
	color("Start", &s.StartColor, designer.StartChannel, designer.StartAlpha)
	spread(whole, "EndSize", &s.Size.End, look.Number("px", -100, 300, "The side of the sprite at death.")) // 30
	spread(whole, "EndSpin", &s.Spin.End, designer.EndSpin)
	color("End", &s.EndColor, designer.EndChannel, designer.EndAlpha)
	spread(real, "FadeIn", &s.fadeIn, look.Number("s", 0, 5, "How long a particle takes to appear.")) // 42
	spread(real, "FadeOut", &s.fadeOut, look.Number("s", 0, 5, "How long it takes to vanish."))
	spread(whole, "StartRad", &s.Radius.Start, designer.StartRadius)
	spread(whole, "EndRad", &s.Radius.End, motion.Number("px", -500, 500, "The radius of the orbit at death."))
	spread(whole, "RotSec", &s.Orbit, designer.Orbit) // 50
	whole("Mode", &s.Mode, designer.Mode)
	whole("PositionType", &s.position, birth.Choice(designer.Positions, "Living particles stay with the screen, the level or the source."))
	whole("Additive", &s.additive, sprite.Switch("Particles add light."))
	whole("EndSpinRelative", &s.relativeSpin, look.Switch("EndSpin is added to the start."))
	whole("StartRotIsDir", &s.faceLaunch, look.Switch("The sprite's top faces the launch."))
	whole("DynamicRotation", &s.faceMotion, look.Switch("The sprite's top keeps turning towards the motion."))
	whole("Texture", &s.texture, sprite.Number("", 0, 212, "The number of one of the game's sprites. A stand-in is drawn."))
	whole("UniformColor", &s.uniformColor, look.Switch("In the game, the object's colours are used. They have no variance."))
	spread(real, "FrictionP", &s.friction, motion.Number("/s", -10, 10, "Slows the motion.")) // 60
	spread(real, "Respawn", &s.respawn, birth.Number("s", 0, 10, "The wait before each run."))
	whole("OrderSensitive", &s.keepOrder, sprite.Switch("The newest particle is drawn on top."))
	whole("EndSizeRelative", &s.relativeSize, look.Switch("EndSize is added to the start."))
	whole("EndRadRelative", &s.relativeRadius, motion.Switch("EndRad is added to the start."))
	whole("StartRGBSync", &s.syncStart, look.Switch("At birth, green and blue share red's random offset."))
	whole("EndRGBSync", &s.syncEnd, look.Switch("At death, green and blue share red's random offset."))
	spread(real, "FrictionS", &s.sizeFriction, look.Number("/s", -10, 10, "Slows the change of size."))
	spread(real, "FrictionR", &s.spinFriction, look.Number("/s", -10, 10, "Slows the spin.")) // 71
	return list
}

// An idle group of fields, numbered from 1, plays no part for a reason.
type idle struct {
	when   bool
	reason string
	fields []int
}

// idleFields returns the fields that the other fields switch off.
func (s *settings) idleFields() []idle {
	radius := s.Mode == designer.ModeRadius
	return []idle{
		{radius, "in radius mode", []int{8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 60, 61}},
		{!radius, "in gravity mode", []int{46, 47, 48, 49, 50, 51, 66}},
		{s.Life.Value == forever, "when life is endless", []int{4}},
		{!s.loops(), "when the effect does not repeat", []int{62, 63}},
		{s.faceMotion != 0, "with DynamicRotation", []int{32, 33, 55, 56, 71, 72}},
		{s.uniformColor != 0, "with UniformColor", []int{23, 25, 27, 35, 37, 39, 67, 68}},
		{s.uniformColor == 0 && s.syncStart != 0, "with StartRGBSync", []int{25, 27}},
		{s.uniformColor == 0 && s.syncEnd != 0, "with EndRGBSync", []int{37, 39}},
		{s.additive != 0, "with Additive", []int{64}},
	}
}
