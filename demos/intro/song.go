package intro

import "github.com/mote4k/mote/psys/synth"

// Short names, so that a pattern reads like a row of a tracker.
const (
	__                     = synth.Rest
	xx                     = synth.A1 // a drum
	e1, f1, g1, a1         = synth.E1, synth.F1, synth.G1, synth.A1
	e2, f2, g2, a2         = synth.E2, synth.F2, synth.G2, synth.A2
	g3, a3, b3             = synth.G3, synth.A3, synth.B3
	c4, d4, e4, g4, a4, b4 = synth.C4, synth.D4, synth.E4, synth.G4, synth.A4, synth.B4
	c5, d5, e5, g5, a5, b5 = synth.C5, synth.D5, synth.E5, synth.G5, synth.A5, synth.B5
	c6                     = synth.C6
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
	snare
	hat
	roll
)

// song goes round A minor, F, G and E minor eight times, once for each scene.
var song = synth.Song{Tempo: tempo, Feedback: 0.5, Voices: []synth.Voice{
	lowPad: {
		Levels: "55557777777777775679999999999",
		Notes:  []synth.Note{a3, a3, b3, g3}, Hold: 15,
		Wave: synth.Saw, Detune: 1. / 128, Attack: 0.25, Decay: 2, Sweep: 3072, Gain: 0.125, Echo: 0.5,
	},
	highPad: {
		Levels: "55557777777777775679999999999",
		Notes:  []synth.Note{e4, c4, d4, e4}, Hold: 15,
		Wave: synth.Saw, Detune: 1. / 128, Attack: 0.25, Decay: 2, Sweep: 3072, Gain: 0.125, Echo: 0.5,
	},
	arpeggio: {
		Levels: "1234555577777777567999999999531",
		Notes:  []synth.Note{a4, c5, e5, a4, b4, e5, a4, g5},
		Wave:   synth.Saw, Detune: 1. / 512, Attack: 1. / 512, Decay: 0.125, Sweep: 4096, Resonance: 0.5, Gain: 0.125, Echo: 0.5,
	},
	bass: {
		Levels: "....555599999999....99999999",
		Notes: []synth.Note{
			a1, a2, a1, a2, a1, a2, a1, a2,
			f1, f2, f1, f2, f1, f2, f1, f2,
			g1, g2, g1, g2, g1, g2, g1, g2,
			e1, e2, e1, e2, e1, e2, e1, e2,
		}, Hold: 1,
		Wave: synth.Saw, Detune: 1. / 512, Attack: 1. / 512, Decay: 0.25, Sweep: 1024, Resonance: 0.5, Gain: 0.25,
	},
	lead: {
		Levels: "............5555....999999999",
		Notes: []synth.Note{
			a5, __, __, c6, __, b5, a5, __,
			c6, __, __, a5, __, __, g5, a5,
			b5, __, __, g5, __, __, d5, __,
			e5, __, __, g5, __, __, b5, __,
		}, Hold: 1,
		Wave: synth.Saw, Detune: 1. / 128, Attack: 1. / 128, Decay: 0.5, Sweep: 4096, Gain: 0.1875, Echo: 0.5,
	},
	crash: {
		Levels: "....7...7...7...7...9...9...9",
		Notes:  []synth.Note{xx},
		Hold:   15, Wave: synth.Noise, Decay: 0.5, Sweep: 4096, Gain: 0.25, Echo: 0.5,
	},
	kick: {
		Levels: "........99999999....99999999",
		Notes:  []synth.Note{e1}, Hold: 3,
		Wave: synth.Sine, Bend: 4, Attack: 1. / 512, Decay: 0.09375, Sweep: 4096, Gain: 0.375, Duck: 0.75,
	},
	snare: {
		Levels: "............7777....99999999",
		Notes:  []synth.Note{__, xx}, Hold: 3,
		Wave: synth.Noise, Decay: 0.09375, Sweep: 4096, Resonance: 0.5, Gain: 0.25, Echo: 0.25,
	},
	hat: {
		Levels: "......5599999999....99999999",
		Notes:  []synth.Note{__, __, xx, __, __, __, xx, xx},
		Wave:   synth.Noise, Decay: 1. / 32, Sweep: 4096, Treble: 1, Gain: 0.125,
	},
	roll: {
		Levels: "................2469",
		Notes:  []synth.Note{xx},
		Wave:   synth.Noise, Decay: 1. / 16, Sweep: 4096, Resonance: 0.5, Gain: 0.25, Echo: 0.5,
	},
}}
