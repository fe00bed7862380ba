package designer

import "github.com/mote4k/mote/psys/format/internal/codec"

// What the fields that the formats share mean.
var (
	Duration = codec.Birth.Number("s", -1, 10, "How long particles are born for. -1 is endless.")
	Life     = codec.Birth.Number("s", 0, 10, "How long a particle lives.")
	Box      = codec.Birth.Number("px", 0, 500, "How far from the source, either way, a particle may be born.")

	Mode        = codec.Motion.Choice(map[float32]string{0: "gravity", ModeRadius: "radius"}, "Whether particles are thrown, or carried round the source.")
	Angle       = codec.Motion.Number("°", -360, 360, "The direction of the launch, or the first place on the orbit.")
	Speed       = codec.Motion.Number("px/s", -1000, 1000, "The speed at launch.")
	Gravity     = codec.Motion.Number("px/s²", -2000, 2000, "A steady acceleration.")
	Radial      = codec.Motion.Number("px/s²", -2000, 2000, "The acceleration away from the source.")
	Tangential  = codec.Motion.Number("px/s²", -2000, 2000, "The acceleration round the source.")
	StartRadius = codec.Motion.Number("px", 0, 500, "The radius of the orbit at birth.")
	Orbit       = codec.Motion.Number("°/s", -720, 720, "The speed along the orbit.")

	StartSize    = codec.Look.Number("px", 0, 300, "The side of the sprite at birth.")
	StartSpin    = codec.Look.Number("°", -720, 720, "The sprite's angle at birth, clockwise.")
	EndSpin      = codec.Look.Number("°", -720, 720, "The sprite's angle at death.")
	StartChannel = codec.Look.Channel("The colour at birth.")
	EndChannel   = codec.Look.Channel("The colour at death.")
	StartAlpha   = codec.Look.Number("", 0, 1, "The opacity at birth.")
	EndAlpha     = codec.Look.Number("", 0, 1, "The opacity at death.")
)

// Positions are the names of the position types.
var Positions = map[float32]string{0: "free", 1: "relative", 2: "grouped"}

// Variance describes the variance of a field.
func Variance(of codec.Field) codec.Field {
	of.Help, of.Min, of.Channel, of.Variance = "How far, either way, it varies at random.", 0, false, true
	return of
}
