package synth

import (
	"encoding/binary"
	"hash/crc32"
	"testing"

	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/timeline"
)

// The sum is that of the first release, over songs that use all that it had.
func TestReleasedSongsGiveTheSameSamples(t *testing.T) {
	r, sum := psys.Rand(1), crc32.NewIEEE()
	upTo := func(most float32) float32 { return float32(most * r.Float()) }
	for range 24 {
		song := Song{Tempo: timeline.Tempo(r.Between(1, 118)), Feedback: upTo(1)}
		for _, wave := range []Wave{Saw, Square, Sine, Noise} {
			song.Voices = append(song.Voices, Voice{
				Notes:  []Note{Note(r.Between(24, 95)), Rest, Note(r.Between(24, 95))},
				Levels: "95.1799"[r.Between(0, 3):], Wave: wave, Hold: int(r.Between(0, 5)),
				Detune: upTo(0.02), Bend: upTo(4), Attack: upTo(0.05), Decay: upTo(1),
				Cutoff: upTo(4200), Sweep: upTo(4200), Resonance: upTo(0.99), Treble: upTo(1),
				Gain: upTo(0.3), Echo: upTo(1), Duck: upTo(1),
			})
		}
		p, samples := &Player{Time: int(r.Between(0, 99999))}, make([]int16, 2*SampleRate)
		p.Play(&song, samples)
		binary.Write(sum, binary.LittleEndian, samples)
	}
	if got := sum.Sum32(); got != 0x66562b35 {
		t.Errorf("the samples' sum is %#x", got)
	}
}
