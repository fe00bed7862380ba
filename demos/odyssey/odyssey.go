// Package odyssey is a journey through six places, drawn by the GPU, that packs
// into 4096 bytes with its music.
//
// This file is the Go that runs on the processor: it keeps time, moves the eye
// and steps the fountain. The shaders are in places.go, and read its variables.
package odyssey

import (
	"github.com/mote4k/mote/draw/gpu"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/synth"
	"github.com/mote4k/mote/psys/timeline"
)

const (
	tempo      timeline.Tempo = 36 // 100 beats a minute
	placeSteps                = 32 * int(tempo)

	// Steps is the length of the journey.
	Steps = 6*placeSteps + 8*int(tempo)
)

// The places, in the order that they are visited.
const (
	stars = iota
	rings
	sea
	canyon
	city
	fountain
)

var (
	taken  int
	player synth.Player

	place        float32 // its number, and as a fraction how far through it we are
	thump, flash float32 // how loud the drum and the cymbal are
	mirror       float32 // -1 while the fountain's reflection is drawn
)

var (
	drops [1 << 16]psys.Particle
	jets  = psys.System{
		Particles: drops[:],
		Gravity:   psys.Vec{Y: -1.0 / 1024},
		Spread:    psys.Vec{X: 1.0 / 256, Y: 1.0 / 256, Z: 1.0 / 256},
		MinLife:   128,
		MaxLife:   255,
	}
)

// Start goes back to the beginning. The journey is the same for every seed.
func Start(uint32) {
	taken, player = 0, synth.Player{}
	jets.Reset(0)
}

// Music fills in the next stereo samples. It may run ahead of the steps.
func Music(samples []int16) { player.PlayStereo(&song, samples) }

// Step takes one step.
func Step() {
	place = float32(taken) / float32(placeSteps)
	thump, flash = player.EnvelopeAt(kick, taken), player.EnvelopeAt(crash, taken)
	jets.Direction.Y = 3.0/32 + float32(thump/32) // so the water leaps with the drum
	if place > fountain-0.25 {
		jets.Step()
	}
	taken++
}

// Draw draws the layers of the latest step.
func Draw() {
	gpu.Pixels(sky)
	gpu.Particles(rows*rowLength, grain)
	for mirror = -1; place >= fountain && mirror < 2; mirror += 2 {
		gpu.System(&jets, drop)
	}
	gpu.Pixels(develop)
}
