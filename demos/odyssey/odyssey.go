// Package odyssey is a journey through six places, drawn by the GPU, that packs
// into 4096 bytes with its music.
//
// This file is the Go that runs on the processor: it plays the music and steps
// the fountain. All that is seen is worked out from the time, in places.go.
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

	thump float32 // how loud the drum is
)

var (
	drops [1 << 16]psys.Particle
	jets  = psys.System{
		Particles: drops[:],
		Gravity:   psys.Vec{Y: -1.0 / 1024},
		Direction: psys.Vec{Y: 1.0 / 8},
		Spread:    psys.Vec{X: 1.0 / 512, Y: 1.0 / 512},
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
	thump = player.EnvelopeAt(kick, taken)
	taken++
	jets.Step()
}

// Draw draws the layers of the latest step.
func Draw() {
	gpu.Pixels(sky)
	gpu.Particles(rows*rowLength, grain)
	gpu.System(&jets, drop)
}
