package fte

import (
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/fx"
)

// A field applies a statement's arguments to a layer. Order matters: some
// fields overwrite others, and some read what has been set so far.
type field func(l *layer, a *args)

var (
	modes     = []string{"box", "circle", "ball", "spiral", "tracer", "distball", "uniformcircle", "telebox", "lavasplash", "syncfield"}
	rampModes = []string{"none", "absolute", "delta", "nearest", "lerp"}
	kinds     = []string{"normal", "beam", "decal", "vbeam", "cdecal", "udecal", "texturedspark", "spark", "linespark", "sparkfan", "trianglefan"}
	blends    = []string{
		"blendalpha", "premul_blend", "merge", "rtsmoke", "add", "adda", "premul_add", "premul_subtract",
		"subtract", "invmod", "invmoda", "invmodc", "addc", "blendcolour", "blendcolor",
	}
)

// fields holds every field that today's engine knows.
var fields = map[string]field{
	"count":         count,
	"step":          step,
	"die":           die,
	"diesubrand":    func(l *layer, a *args) { l.dieRand = a.num(0) },
	"spawnchance":   func(l *layer, a *args) { l.chance = a.num(0) },
	"spawntime":     func(l *layer, a *args) { l.spawnTime = a.num(0) },
	"rainfrequency": func(l *layer, a *args) { l.rainFrequency = a.num(0) },
	"averageout":    func(l *layer, a *args) { l.averageOut = true },
	"nospreadfirst": func(l *layer, a *args) { l.noSpreadFirst = true },
	"nospreadlast":  func(l *layer, a *args) { l.noSpreadLast = true },
	"nostate":       func(l *layer, a *args) { l.noState = true },
	"perframe":      func(l *layer, a *args) { l.perFrame = true },
	"underwater":    func(l *layer, a *args) { l.underwater = true; liquids(l, a) },
	"notunderwater": func(l *layer, a *args) { l.notUnderwater = true; liquids(l, a) },
	"placeholder":   func(l *layer, a *args) { l.mode = placeholder },
	"model":         func(l *layer, a *args) { l.silent = true; unplayed("game models are not drawn")(l, a) },

	"spawnmode":        spawnMode,
	"spawnparam1":      func(l *layer, a *args) { l.param1 = a.num(0) },
	"spawnparam2":      func(l *layer, a *args) { l.param2 = a.num(0) },
	"spawnorg":         func(l *layer, a *args) { l.org.across, l.org.along = a.pair() },
	"spawnvel":         func(l *layer, a *args) { l.vel.across, l.vel.along = a.pair() },
	"areaspread":       func(l *layer, a *args) { l.org.across = a.num(0) },
	"areaspreadvert":   func(l *layer, a *args) { l.org.along = a.num(0) },
	"offsetspread":     func(l *layer, a *args) { l.vel.across = a.num(0) },
	"offsetspreadvert": func(l *layer, a *args) { l.vel.along = a.num(0) },
	"orgadd":           func(l *layer, a *args) { l.orgAdd.Min, l.orgAdd.Max = a.pair() },
	"veladd":           velAdd,
	"orgbias":          func(l *layer, a *args) { l.orgBias = a.vec() },
	"up":               func(l *layer, a *args) { l.orgBias.Z = a.num(0) },
	"velbias":          func(l *layer, a *args) { l.velBias = a.vec() },
	"orgwrand":         func(l *layer, a *args) { l.orgRand = a.vec() },
	"velwrand":         func(l *layer, a *args) { l.velRand = a.vec() },
	"randomvel":        randomVel,
	"gravity":          func(l *layer, a *args) { l.gravity = a.num(0) },
	"friction":         friction,
	"flurry":           func(l *layer, a *args) { l.flurry = a.num(0) },
	"rotationstart":    func(l *layer, a *args) { l.angle.Min, l.angle.Max = a.pair() },
	"rotationspeed":    func(l *layer, a *args) { l.spin.Min, l.spin.Max = a.pair() },
	"rotation":         rotation,

	"scale":       scale,
	"scalerand":   func(l *layer, a *args) { l.scaleRand = a.num(0) },
	"scalefactor": func(l *layer, a *args) { l.scaleFactor = a.num(0) },
	"scaledelta":  func(l *layer, a *args) { l.scaleDelta = a.num(0) },
	"alpha":       alpha,
	"alpharand":   func(l *layer, a *args) { l.alphaRand = a.num(0) },
	"alphadelta":  func(l *layer, a *args) { l.alphaChange, l.alphaIsRate = a.num(0), true },
	"alphachange": func(l *layer, a *args) { l.alphaChange = a.num(0) },

	"rgb":           func(l *layer, a *args) { l.color = a.channels(1) },
	"rgbf":          func(l *layer, a *args) { l.color = a.channels(255) },
	"red":           func(l *layer, a *args) { l.color[0] = a.num(0) },
	"green":         func(l *layer, a *args) { l.color[1] = a.num(0) },
	"blue":          func(l *layer, a *args) { l.color[2] = a.num(0) },
	"rgbrand":       func(l *layer, a *args) { l.colorRand = a.channels(1) },
	"rgbrandf":      func(l *layer, a *args) { l.colorRand = a.channels(255) },
	"redrand":       func(l *layer, a *args) { l.colorRand[0] = a.num(0) },
	"greenrand":     func(l *layer, a *args) { l.colorRand[1] = a.num(0) },
	"bluerand":      func(l *layer, a *args) { l.colorRand[2] = a.num(0) },
	"rgbrandsync":   func(l *layer, a *args) { l.colorSync = a.channels(1) },
	"redrandsync":   func(l *layer, a *args) { l.colorSync[0] = a.num(0) },
	"greenrandsync": func(l *layer, a *args) { l.colorSync[1] = a.num(0) },
	"bluerandsync":  func(l *layer, a *args) { l.colorSync[2] = a.num(0) },
	"rgbdelta":      func(l *layer, a *args) { l.colorDelta = a.channels(1); l.limitColorTime() },
	"rgbdeltaf":     func(l *layer, a *args) { l.colorDelta = a.channels(255); l.limitColorTime() },
	"reddelta":      func(l *layer, a *args) { l.colorDelta[0] = a.num(0); l.limitColorTime() },
	"greendelta":    func(l *layer, a *args) { l.colorDelta[1] = a.num(0); l.limitColorTime() },
	"bluedelta":     func(l *layer, a *args) { l.colorDelta[2] = a.num(0); l.limitColorTime() },
	"rgbdeltatime":  colorTime,
	"rgbchangetime": colorTime,
	"colorindex":    colorIndex,
	"colorrand":     func(l *layer, a *args) { l.indexRand = a.whole(0) },
	"citracer":      func(l *layer, a *args) { l.tracer = true; a.word(0) },

	"rampmode":      func(l *layer, a *args) { l.rampMode = a.keyword(rampModes, "delta") },
	"ramp":          func(l *layer, a *args) { ramp(l, a, l.scaleDelta) },
	"rampindex":     func(l *layer, a *args) { rampIndex(l, a.whole(0), a.numOr(1, 1), a.numOr(2, l.scale)) },
	"rampindexlist": rampIndexList,

	"type":            func(l *layer, a *args) { l.kind = a.keyword(kinds, "normal") },
	"isbeam":          func(l *layer, a *args) { l.kind = "beam" },
	"clippeddecal":    func(l *layer, a *args) { l.kind = "decal"; unplayed("a decal marks any surface")(l, a) },
	"blend":           func(l *layer, a *args) { l.blend = a.keyword(blends, "blendalpha") },
	"texture":         texture,
	"linear_texture":  texture,
	"nearest_texture": nearestTexture,
	"nearesttexture":  nearestTexture,
	"shader":          shader,
	"tcoords":         tcoords,
	"atlas":           atlas,
	"stretchfactor":   func(l *layer, a *args) { l.stretch, l.minStretch = a.num(0), a.num(1) },
	"beamtexstep":     func(l *layer, a *args) { l.beamStep = a.num(0) },
	"beamtexspeed":    func(l *layer, a *args) { l.beamSpeed = a.num(0) },

	"assoc":            func(l *layer, a *args) { l.assoc = a.reference() },
	"inwater":          func(l *layer, a *args) { l.inWater = a.reference() },
	"emit":             func(l *layer, a *args) { l.emit = a.reference() },
	"emitstart":        func(l *layer, a *args) { l.emitStart = a.num(0) },
	"emitinterval":     func(l *layer, a *args) { l.emitInterval = a.num(0) },
	"emitintervalrand": func(l *layer, a *args) { l.emitRand = a.num(0) },
	"cliptype":         func(l *layer, a *args) { l.clip, l.bounces = a.reference(), false },
	"clipcount":        func(l *layer, a *args) { l.clipCount = a.num(0) },
	"clipbounce":       clipBounce,
	"bounce":           func(l *layer, a *args) { l.clip, l.bounces, l.clipBounce = reference{}, true, a.num(0) },
	"stains":           func(l *layer, a *args) { l.stains = a.num(0) },

	"sound":           unplayed("sounds are not played"),
	"spawnstain":      unplayed("only particles that hit a surface stain it"),
	"viewspace":       unplayed("particles do not follow the camera"),
	"lightradius":     light,
	"lightradiusfade": light,
	"lightrgb":        light,
	"lightrgbfade":    light,
	"lighttime":       light,
	"lightshadows":    light,
	"lightcorona":     light,
	"lightcubemap":    light,
	"lightscales":     light,
	"lightstyle":      light,
}

var light = unplayed("dynamic lights are not drawn")

// unplayed returns a field that has no effect here. Files use such fields by
// the hundred, so each is noted only once.
func unplayed(why string) field {
	return func(_ *layer, a *args) {
		a.words = nil
		if !a.noted[a.field] {
			a.noted[a.field] = true
			a.ignoref("ignored throughout: %s", why)
		}
	}
}

// placeholder is the spawn mode of an effect that is yet to be written.
const placeholder = "placeholder"

func liquids(l *layer, a *args) {
	if l.underwater && l.notUnderwater {
		l.underwater = false
		a.ignoref("with both underwater and notunderwater, the engine keeps only notunderwater")
	}
	if a.has(0) {
		unplayed("the kinds of liquid, since all count alike")(nil, a)
	}
}

func count(l *layer, a *args) {
	l.count, l.countRand, l.countExtra = a.num(0), a.numOr(1, l.countRand), a.numOr(2, l.countExtra)
	l.spacing, l.stepped = 0, false
}

func step(l *layer, a *args) {
	l.spacing, l.count, l.stepped = a.num(0), inverse(a.num(0)), true
	if a.has(1) {
		l.spacingRand, l.countRand = a.num(1), inverse(a.num(1))
	}
	l.countExtra = a.numOr(2, l.countExtra)
}

// inverse returns 1/x, or 0 where that would be endless.
func inverse(x float32) float32 {
	if max(x, -x) < 1e-20 {
		return 0
	}
	return 1 / x
}

func die(l *layer, a *args) {
	first, second := a.pair()
	if l.die = max(first, second); a.has(1) {
		l.dieRand = l.die - min(first, second)
	}
}

func spawnMode(l *layer, a *args) {
	if l.mode = a.keyword(modes, "box"); l.mode == "syncfield" {
		l.param1, l.param2 = 16, 0
	}
	l.param1, l.param2 = a.numOr(1, l.param1), a.numOr(2, l.param2)
}

func velAdd(l *layer, a *args) { l.velAdd.Min, l.velAdd.Max = a.pair() }

func randomVel(l *layer, a *args) {
	across, along := a.pair()
	l.velBias = fx.Vec{}
	if a.has(2) {
		along, l.velBias.Z = (a.num(2)-along)/2, (a.num(2)+along)/2
	}
	l.velRand = fx.Vec{X: across, Y: across, Z: along}
}

func friction(l *layer, a *args) {
	if a.has(2) {
		l.friction = a.vec()
		return
	}
	level, upright := a.pair()
	l.friction = fx.Vec{X: level, Y: level, Z: upright}
}

func rotation(l *layer, a *args) {
	l.angle.Min, l.angle.Max = a.pair()
	l.spin.Min = a.num(2)
	l.spin.Max = a.numOr(3, l.spin.Min)
}

func scale(l *layer, a *args) {
	if l.scale = a.num(0); a.has(1) {
		l.scaleRand = a.num(1) - l.scale
	}
}

func alpha(l *layer, a *args) {
	if l.alpha = a.num(0); a.has(1) {
		l.alphaRand = a.num(1) - l.alpha
	}
	if a.has(2) {
		l.alphaChange, l.alphaIsRate = a.num(2), true
	}
}

// limitColorTime takes the life as read so far, which may still be 0.
func (l *layer) limitColorTime() {
	if l.colorTime == 0 {
		l.colorTime = l.die
	}
}

func colorTime(l *layer, a *args) { l.colorTime, l.colorTimeGiven = a.num(0), true }

func colorIndex(l *layer, a *args) {
	if l.index = a.anyBase(0); a.has(1) {
		l.indexRand = a.anyBase(1)
	}
}

func ramp(l *layer, a *args, defaultScale float32) {
	l.ramp = append(l.ramp, rampEntry{a.channels(1), a.numOr(3, l.alpha), a.numOr(4, defaultScale)})
}

// rampIndex adds an entry from the palette, whose second round is translucent.
func rampIndex(l *layer, index int, alpha, scale float32) {
	if index > 255 {
		alpha /= 2
	}
	l.ramp = append(l.ramp, rampEntry{paletteColor(index), alpha, scale})
}

func rampIndexList(l *layer, a *args) {
	for i := range min(len(a.words), longestRamp+1) {
		rampIndex(l, a.whole(i), 1, l.scale)
	}
}

func texture(l *layer, a *args)        { l.texture, l.nearest = a.word(0), false }
func nearestTexture(l *layer, a *args) { l.texture, l.nearest = a.word(0), true }

func shader(l *layer, a *args) {
	if l.texture = a.word(0); l.texture == "" {
		l.texture = l.title
	}
	unplayed("shaders are not run; only their image and blend are played")(l, a)
}

func tcoords(l *layer, a *args) {
	unit := inverse(a.num(4))
	if unit <= 0 {
		unit = 1
	}
	l.region = fx.Region{Left: a.num(0) * unit, Top: a.num(1) * unit, Right: a.num(2) * unit, Bottom: a.num(3) * unit}
	l.setCells(a.whole(5), a.numOr(6, unit))
}

func atlas(l *layer, a *args) {
	across, first := max(a.whole(0), 1), max(a.whole(1), 0)
	column, row, last := first%across, first/across, first
	if a.has(2) {
		last = a.whole(2)
	}
	unit := 1 / float32(across)
	s, t := float32(float32(column)*unit), float32(float32(row)*unit)
	l.region = fx.Region{Left: s, Top: t, Right: s + unit, Bottom: t + unit}
	l.setCells(min(last-first+1, across-column), unit)
}

// setCells gives the region alternatives, unless they all wrap round to itself.
func (l *layer) setCells(n int, stride float32) {
	const mostCells = 256
	if n > 1 && stride != fmath.Floor(stride) {
		l.region.Cells, l.region.Stride = min(n, mostCells), stride
	}
}

func clipBounce(l *layer, a *args) {
	if l.clipBounce = a.num(0); l.clipBounce < 0 && !l.clip.given() {
		l.bounces = true
	}
}
