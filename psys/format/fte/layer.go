package fte

import "github.com/mote4k/mote/psys/fx"

// A layer is one r_part block, in the engine's own terms and units.
type layer struct {
	name  name
	title string // the name as written
	line  int

	// When and how many.
	count, countRand, countExtra float32
	spacing, spacingRand         float32
	chance, spawnTime            float32
	rainFrequency                float32
	underwater, notUnderwater    bool
	stepped                      bool // spacing came from step
	averageOut, noState          bool
	noSpreadFirst, noSpreadLast  bool
	perFrame, silent             bool // a silent layer spawns models
	die, dieRand                 float32

	// Where and how fast.
	mode             string
	param1, param2   float32
	org, vel         extent
	orgAdd, velAdd   fx.Range
	orgBias, velBias fx.Vec
	orgRand, velRand fx.Vec
	gravity, flurry  float32
	friction         fx.Vec
	angle, spin      fx.Range

	// Looks.
	scale, scaleRand, scaleFactor, scaleDelta float32
	alpha, alphaRand, alphaChange             float32
	alphaIsRate                               bool // alphaChange came from alphadelta
	color, colorRand, colorSync, colorDelta   rgb
	colorTime                                 float32
	colorTimeGiven                            bool
	index, indexRand                          int
	tracer                                    bool
	rampMode                                  string
	ramp                                      []rampEntry

	// Drawing.
	kind, blend, texture string
	nearest              bool
	region               fx.Region
	stretch, minStretch  float32
	beamStep, beamSpeed  float32

	// Other effects.
	next                              *layer // added by r_part +name
	assoc, emit, clip, inWater        reference
	emitStart, emitInterval, emitRand float32
	bounces                           bool // it is its own cliptype, whatever its name
	clipCount, clipBounce, stains     float32
}

// An rgb is a colour on the scale of 0 to 255, or an amount for each channel.
type rgb [3]float32

// An extent is a size across a direction, and along it.
type extent struct{ across, along float32 }

type rampEntry struct {
	color        rgb
	alpha, scale float32
}

// A reference names an effect, which need not exist.
type reference struct {
	name name
	line int
}

func (r reference) given() bool { return r.line > 0 }

func newLayer(n name, title string, line int) *layer {
	return &layer{
		name: n, title: title, line: line,
		chance: 1, rainFrequency: 1, mode: "box", angle: fx.Range{Min: -180, Max: 180},
		alpha: 1, alphaChange: 1, index: -1, rampMode: "none",
		blend: "blendalpha", region: wholeImage, beamStep: 128,
		clipCount: 1, clipBounce: 0.8,
	}
}
