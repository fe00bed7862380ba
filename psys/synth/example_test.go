package synth_test

import (
	"fmt"

	"github.com/mote4k/mote/psys/synth"
)

// A kick drum on every beat, whose envelope could drive a picture.
func Example() {
	song := synth.Song{Tempo: 30, Voices: []synth.Voice{{
		Levels: "9999",
		Notes:  []synth.Note{synth.E1, synth.Rest, synth.Rest, synth.Rest},
		Wave:   synth.Sine, Bend: 3, Decay: 0.25, Cutoff: 1000, Gain: 0.3,
	}}}
	var player synth.Player
	samples := make([]int16, synth.SampleRate/4)
	for range 4 {
		player.Play(&song, samples)
		fmt.Printf("%.2f\n", player.Envelope(0))
	}
	// Output:
	// 0.37
	// 0.14
	// 0.37
	// 0.14
}
