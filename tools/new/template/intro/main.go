// An intro of two scenes: sparks gather into a word, burst apart, and gather
// again into a sphere that beats with the drum.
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

const tempo timeline.Tempo = 30 // steps in a beat, so 120 beats a minute

const beats = 32

// What happens when, in beats.
var (
	scenes = timeline.Scenes{16, 16}
	pull   = timeline.Track{{Beat: 0}, {Beat: 6, Value: 0.125}, {Beat: 14, Value: 0.125}, {Beat: 14}, {Beat: 16}, {Beat: 20, Value: 0.125}}
	yaw    = timeline.Track{{Beat: 0, Value: -64}, {Beat: 14, Value: 16}, {Beat: 32, Value: 256}}
	fade   = timeline.Track{{Beat: 28}, {Beat: 32, Value: 1}}
)

const (
	bass = iota
	kick
)

// Levels has a digit for each bar of four beats.
var song = synth.Song{Tempo: tempo, Feedback: 0.5, Voices: []synth.Voice{
	bass: {
		Levels: "3579997", Notes: []synth.Note{synth.A2, synth.A3, synth.E3, synth.A2, synth.G3, synth.A2, synth.C4, synth.E3},
		Wave: synth.Saw, Detune: 1. / 256, Decay: 0.125, Sweep: 2048, Resonance: 0.5, Gain: 0.25, Echo: 0.5,
	},
	kick: {
		Levels: "....999", Notes: []synth.Note{synth.E1}, Hold: 3,
		Wave: synth.Sine, Bend: 4, Decay: 0.125, Sweep: 2048, Gain: 0.25,
	},
}}

var (
	sparks [1 << 15]psys.Particle
	camera = draw.Camera{Distance: 24}
	film   = finish.Film{Trails: 0.75, Glow: 2}
	player synth.Player
	step   int
)

func frame(c *draw.Canvas) {
	beat := tempo.Beat(step)
	step++
	scene, _ := scenes.At(beat)
	camera.Orbit(yaw.At(beat), 16)
	film.Fade = fade.At(beat)
	strength := pull.At(beat)

	for i := range sparks {
		p := &sparks[i]
		r := psys.Rand(i * i) // the same in every step, so that a spark keeps its home
		home, light := shape.Word("HELLO", &r), finish.Light{X: 0.25, Y: 0.0625, Z: 0.0078125}
		if scene == 1 {
			home, light = shape.Sphere(&r).Scale(8+2*player.Envelope(kick)), finish.Light{X: 0.0078125, Y: 0.03125, Z: 0.125}
		}
		if strength > 0 {
			shape.Gather(p, home, strength)
		} else {
			shape.Burst(p, 1./1024)
		}
		p.Pos = p.Pos.Add(p.Vel).Add(shape.Swirl(p.Pos.Scale(16), 64*beat).Scale(1. / 64))
		x, y, _ := camera.Project(c, p.Pos)
		film.Add(x, y, light)
	}
	film.Develop(c)
}

func sound(samples []int16) { player.Play(&song, samples) }

func main() {
	screen.Show{Title: "untitled", Steps: beats * int(tempo), Frame: frame, Sound: sound}.Run()
}
