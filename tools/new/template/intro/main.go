// An intro of half a minute: dust gathers into a word and into three knots,
// beats with the drum and blows away. Change any number, and save.
package main

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/finish"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/shape"
	"github.com/mote4k/mote/psys/synth"
	"github.com/mote4k/mote/psys/timeline"
)

const tempo timeline.BPM = 125

const beats = 72

// What happens when, in beats.
var (
	lengths = timeline.Scenes{16, 16, 16, 16, 8}
	opening = timeline.Track{{Beat: 0, Value: 128}, {Beat: 32, Value: 2048}, {Beat: 72, Value: 128}} // hertz
	fade    = timeline.Track{{Beat: 64}, {Beat: 72, Value: 1}}
)

// In each scene the dust gathers on a word, or on a coil.
var scenes = [...]struct {
	word string
	coil shape.Coil
}{
	{word: "HELLO"},
	{coil: shape.Coil{Radius: 8, Width: 4, Height: 4, Around: 2, Through: 3}},
	{coil: shape.Coil{Width: 8, Height: 8, Around: 4, Through: 3}},
	{coil: shape.Coil{Radius: 8, Width: 4, Height: 4, Around: 3, Through: 8}},
	{word: "WORLD"},
}

// Short names, so that a pattern reads like a row of a tracker.
const (
	__, xx                 = synth.Rest, synth.E1 // nothing, and a drum
	f2, g2, a2, c3         = synth.F2, synth.G2, synth.A2, synth.C3
	f3, g3, a3, c4, d4, e4 = synth.F3, synth.G3, synth.A3, synth.C4, synth.D4, synth.E4
	g4, a4, b4, c5, d5, e5 = synth.G4, synth.A4, synth.B4, synth.C5, synth.D5, synth.E5
)

const (
	arpeggio = iota
	melody
	kick
	hat
)

// song goes round A minor, F, C and G. Levels and Order have a character for
// each bar of four beats: how loud the voice is, and which pattern it plays.
var song = synth.Song{BPM: tempo, Feedback: 0.5, Room: 3, Follow: follow, Voices: []synth.Voice{
	arpeggio: {
		Levels: "57999999999999999",
		Order:  "ABCD",
		Patterns: [][]synth.Note{
			{a2, a3, e4, a2, a3, c4, a2, e4},
			{f2, f3, c4, f2, f3, a3, f2, c4},
			{c3, g3, e4, c3, g3, c4, c3, e4},
			{g2, g3, d4, g2, g3, d4, g2, g4},
		},
		Wave: synth.Saw, Detune: 1. / 256, Decay: 0.125, Sweep: 1024, Resonance: 0.5,
		Gain: 0.1875, Pan: -0.25, Echo: 0.5, Reverb: 0.5,
	},
	melody: {
		Levels: "........999999999",
		Order:  "AABB",
		Patterns: [][]synth.Note{
			{e5, __, __, d5, c5, __, d5, e5, c5, __, __, a4, __, __, c5, d5},
			{e5, __, __, d5, c5, __, g4, __, b4, __, __, __, __, __, c5, d5},
		}, Hold: 1,
		Wave: synth.Saw, Detune: 1. / 256, Decay: 0.5, Sweep: 4096,
		Gain: 0.1875, Pan: 0.25, Echo: 0.5, Reverb: 1,
	},
	kick: {
		Levels: "....999999999999",
		Notes:  []synth.Note{xx}, Hold: 3,
		Wave: synth.Sine, Bend: 4, Decay: 0.125, Sweep: 1024, Gain: 0.25,
	},
	hat: {
		Levels: "..35799999999999",
		Notes:  []synth.Note{__, __, xx, __, __, __, xx, xx},
		Wave:   synth.Noise, Decay: 0.03125, Sweep: 16384, Gain: 0.125, Pan: 0.5, Reverb: 0.5,
	},
}}

// follow turns the knobs as the song plays.
func follow(s *synth.Song, beat float32) { s.Voices[arpeggio].Cutoff = opening.At(beat) }

// A particle lives for so many steps: half of them at home as ice, and half as fire.
const life = 128

var (
	ice  = finish.Light{X: 0.03125, Y: 0.5, Z: 2}
	fire = finish.Light{X: 2, Y: 0.25, Z: 0.03125}
)

var (
	particles [1 << 15]psys.Particle
	dust      = psys.System{Particles: particles[:], Box: psys.Vec{X: 32, Y: 32, Z: 32}, MinLife: life, MaxLife: life, Steer: steer}
	film      = finish.Film{Trails: 0.5, Glow: 2}
	camera    draw.Camera
	player    synth.Player

	steps, scene int
	beat, thump  float32 // the time, and how loud the kick is
)

// music runs some seconds ahead of the picture, so that it never breaks.
func music(samples []int16) { player.PlayStereo(&song, samples) }

// step runs 60 times for each second of music, on any machine.
func step() {
	beat, thump = tempo.Beat(steps), player.EnvelopeAt(kick, steps)
	scene, _ = lengths.At(beat)
	dust.Step()
	steps++
}

// steer pulls a young particle home, and gives an old one to the wind.
func steer(slot int, p *psys.Particle) {
	if p.Age < life/2 {
		r := psys.Rand(slot * slot) // the same in every step, so that a particle keeps its home
		home := shape.Word(scenes[scene].word, &r).Add(scenes[scene].coil.At(r.Float(), 0))
		shape.Gather(p, home, 0.25)
	} else {
		p.Vel = shape.Swirl(p.Pos.Scale(16), 32*beat).Scale(0.0625)
		shape.Burst(p, 1./128)
	}
}

// picture is left out when it would be late.
func picture(c *draw.Canvas) {
	camera.Distance = 26 - 2*thump
	camera.Orbit(5.625*beat-32, 24) // once round in 64 beats
	dust.Each(func(p *psys.Particle) {
		x, y, _ := camera.Project(c, p.Pos)
		light := fire
		if p.Age < life/2 {
			light = ice
		}
		t := p.Progress()
		film.Add(x, y, light.Scale(t*(1-t)))
	})
	film.Fade = fade.At(beat)
	film.Develop(c)
}

func main() {
	screen.Show{Title: "untitled", Steps: tempo.Steps(beats), Music: music, Step: step, Draw: picture}.Run()
}
