package gd

import (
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
	list := make([]lossy.Field, 0, fieldCount)
	whole := func(name string, v *float32) { list = append(list, lossy.Whole(name, v)) }
	real := func(name string, v *float32) { list = append(list, lossy.Real(name, v)) }
	spread := func(add func(string, *float32), name string, v *designer.Spread) {
		add(name, &v.Value)
		add(name+"Var", &v.Variance)
	}
	color := func(name string, c *designer.Color) {
		spread(real, name+"R", &c.R)
		spread(real, name+"G", &c.G)
		spread(real, name+"B", &c.B)
		spread(real, name+"A", &c.A)
	}

	list = append(list, lossy.Pool("MaxParticles", &s.Pool)) // 1
	real("Duration", &s.Duration)
	spread(real, "Lifetime", &s.Life)
	whole("Emission", &s.Rate)
	spread(whole, "Angle", &s.Angle)
	spread(whole, "Speed", &s.Speed)
	whole("PosVarX", &s.Box.X) // 10
	whole("PosVarY", &s.Box.Y)
	whole("GravityX", &s.Gravity.X)
	whole("GravityY", &s.Gravity.Y)
	spread(whole, "AccelRad", &s.Radial)
	spread(whole, "AccelTan", &s.Tangential)
	spread(whole, "StartSize", &s.Size.Start)
	spread(whole, "StartSpin", &s.Spin.Start) // 20
	color("Start", &s.StartColor)
	spread(whole, "EndSize", &s.Size.End) // 30
	spread(whole, "EndSpin", &s.Spin.End)
	color("End", &s.EndColor)
	spread(real, "FadeIn", &s.fadeIn) // 42
	spread(real, "FadeOut", &s.fadeOut)
	spread(whole, "StartRad", &s.Radius.Start)
	spread(whole, "EndRad", &s.Radius.End)
	spread(whole, "RotSec", &s.Orbit) // 50
	whole("Mode", &s.Mode)
	whole("PositionType", &s.position)
	whole("Additive", &s.additive)
	whole("EndSpinRelative", &s.relativeSpin)
	whole("StartRotIsDir", &s.faceLaunch)
	whole("DynamicRotation", &s.faceMotion)
	whole("Texture", &s.texture)
	whole("UniformColor", &s.uniformColor)
	spread(real, "FrictionP", &s.friction) // 60
	spread(real, "Respawn", &s.respawn)
	whole("OrderSensitive", &s.keepOrder)
	whole("EndSizeRelative", &s.relativeSize)
	whole("EndRadRelative", &s.relativeRadius)
	whole("StartRGBSync", &s.syncStart)
	whole("EndRGBSync", &s.syncEnd)
	spread(real, "FrictionS", &s.sizeFriction)
	spread(real, "FrictionR", &s.spinFriction) // 71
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
