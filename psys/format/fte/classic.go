package fte

import "github.com/mote4k/mote/psys/fx"

// classicFields holds the fields that the old ParticleFields page describes
// otherwise than today's engine reads them. Nil marks one that it rules out.
// The differences that are not in the reading of a field test script.classic.
var classicFields = map[string]field{
	"count":      func(l *layer, a *args) { l.count, l.spacing, l.stepped = a.num(0), inverse(a.num(0)), false },
	"die":        oneArgument(die),
	"scale":      oneArgument(scale),
	"alpha":      oneArgument(alpha),
	"veladd":     oneArgument(velAdd),
	"colorindex": oneArgument(colorIndex),
	"spawnmode":  oneArgument(spawnMode),
	"alphadelta": nil,

	"rotationstart": func(l *layer, a *args) { l.angle = fx.Range{Min: a.num(0), Max: a.num(0) + a.num(1)} },
	"rotationspeed": func(l *layer, a *args) { l.spin = fx.Range{Min: a.num(0), Max: a.num(0) + a.num(1)} },
	"randomvel": func(l *layer, a *args) {
		across, along := a.pair()
		l.velRand = fx.Vec{X: across, Y: across, Z: along}
	},
	"citracer": func(l *layer, a *args) { l.tracer = a.num(0) != 0 },
	"stains": func(l *layer, a *args) {
		if l.stains = 0; a.num(0) != 0 {
			l.stains = 1
		}
	},

	"type":     func(l *layer, a *args) { l.kind = a.keyword([]string{"normal", "beam", "decal"}, "normal") },
	"rampmode": func(l *layer, a *args) { l.rampMode = a.keyword([]string{"none", "absolute", "delta"}, "delta") },
	"ramp":     func(l *layer, a *args) { ramp(l, a, l.scale) },
	"rampindex": func(l *layer, a *args) {
		index := a.whole(0)
		if a.has(1) {
			index &= 255 // a written alpha is not halved
		}
		rampIndex(l, index, a.numOr(1, 1), a.numOr(2, l.scale))
	},
}

// oneArgument returns a field that hides all but the first argument from f.
func oneArgument(f field) field {
	return func(l *layer, a *args) {
		all := a.words
		a.words = all[:min(1, len(all))]
		f(l, a)
		a.words, a.used = all, 1
	}
}
