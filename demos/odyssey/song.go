package odyssey

import "github.com/mote4k/mote/psys/synth"

// Short names, so that a pattern reads like a row of a tracker.
const (
	__                 = synth.Rest
	xx                 = synth.D1 // a drum
	c2, d2, f2, b1     = synth.C2, synth.D2, synth.F2, synth.B1 - 1
	c4, d4, e4, f4     = synth.C4, synth.D4, synth.E4, synth.F4
	g3, a3, b3         = synth.G3, synth.A3, synth.B3 - 1
	a4, c5, d5, e5, f5 = synth.A4, synth.C5, synth.D5, synth.E5, synth.F5
	g5, a5             = synth.G5, synth.A5
)

// The voices, in the order of the mix: the kick ducks those before it.
const (
	lowPad = iota
	highPad
	arpeggio
	bass
	lead
	crash
	kick
	hat
)

// song goes round D minor, B flat, F and C twice in each place. A digit of Levels is a bar.
var song = synth.Song{Tempo: tempo, Feedback: 0.5, Voices: []synth.Voice{
	lowPad: {
		Levels: "5555555577777777999999997777777755555555999999999",
		Notes:  []synth.Note{a3, b3, a3, g3}, Hold: 15,
		Wave: synth.Saw, Detune: 1. / 128, Attack: 0.5, Decay: 2, Sweep: 4096, Gain: 0.125, Pan: -0.5, Echo: 0.5,
	},
	highPad: {
		Levels: "5555555577777777999999997777777755555555999999999",
		Notes:  []synth.Note{f4, d4, c4, e4}, Hold: 15,
		Wave: synth.Saw, Detune: 1. / 128, Attack: 0.5, Decay: 2, Sweep: 4096, Gain: 0.125, Pan: 0.5, Echo: 0.5,
	},
	arpeggio: {
		Levels: "....555577777777555555557777777799999999999999995",
		Notes:  []synth.Note{d4, a4, d5, f5, a4, e5},
		Wave:   synth.Saw, Detune: 1. / 512, Attack: 1. / 512, Decay: 0.125, Sweep: 4096, Gain: 0.125, Pan: 0.5, Echo: 0.5,
	},
	bass: {
		Levels: "........55555555........999999999999999999999999",
		Notes:  []synth.Note{d2, b1, f2, c2}, Hold: 15,
		Wave: synth.Saw, Detune: 1. / 512, Attack: 1. / 512, Decay: 2, Sweep: 512, Gain: 0.25,
	},
	lead: {
		Levels: "................55555555....7777........999999999",
		Notes: []synth.Note{
			d5, __, a5, g5, f5, __, __, d5,
			c5, __, a5, f5, g5, __, e5, __,
		}, Hold: 3,
		Wave: synth.Saw, Detune: 1. / 128, Attack: 1. / 128, Decay: 0.5, Sweep: 4096, Gain: 0.125, Pan: -0.5, Echo: 0.5,
	},
	crash: {
		Levels: "........9.......9.......9.......9.......9.......9",
		Notes:  []synth.Note{xx}, Hold: 15,
		Wave: synth.Noise, Decay: 0.5, Sweep: 4096, Gain: 0.125, Echo: 0.5,
	},
	kick: {
		Levels: "........55555555........999999999999999.99999999",
		Notes:  []synth.Note{xx}, Hold: 3,
		Wave: synth.Saw, Bend: 4, Attack: 1. / 512, Decay: 0.125, Sweep: 512, Gain: 0.5, Duck: 0.5,
	},
	hat: {
		Levels: "........55555555........999999999999999.99999999",
		Notes:  []synth.Note{__, __, xx, xx},
		Wave:   synth.Noise, Decay: 1. / 32, Sweep: 4096, Gain: 0.125, Pan: -0.5,
	},
}}
