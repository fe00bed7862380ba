package synth

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/timeline"
)

// strikes returns the samples at which the first voice is struck, and the pitches.
func strikes(song *Song, from, to int) (times []int, pitches []float32) {
	var c channel
	for now := from; now < to; now++ {
		if c.play(&song.Voices[0], song.moment(uint64(now))); c.strike != 0 {
			times, pitches = append(times, now), append(pitches, c.pitch)
			c.strike = 0
		}
	}
	return times, pitches
}

func TestAnyTempoKeepsTime(t *testing.T) {
	for _, bpm := range []timeline.BPM{0, 20, 125, 133.25, 140, 174} {
		song := Song{BPM: bpm, Voices: []Voice{{Notes: []Note{A4}, Levels: strings.Repeat("9", 3000)}}}
		if bpm == 0 {
			bpm = 120
		}
		for _, from := range []int{0, 3600 * SampleRate} {
			var want []int
			for row := 0.0; ; row++ {
				at := int(math.Ceil(row * 15 * SampleRate / float64(bpm)))
				if at >= from+2*SampleRate {
					break
				} else if at >= from {
					want = append(want, at)
				}
			}
			if got, _ := strikes(&song, from, from+2*SampleRate); !slices.Equal(got, want) {
				t.Errorf("at %v beats a minute rows start at %v, want %v", bpm, got, want)
			}
		}
	}
}

func TestEchoKeepsToAnyTempo(t *testing.T) {
	v := tone(A5)
	v.Decay, v.Echo = 0.001, 1
	for bpm, beats := range map[timeline.BPM]float64{125: 0.75, 20: 0.375} {
		sound := render(&Song{BPM: bpm, Voices: []Voice{v}}, 2*SampleRate)
		delay := int(beats * 60 * SampleRate / float64(bpm))
		near(t, "the echo's difference", rms(difference(sound[:200], sound[delay:])), 0, 1e-4)
	}
}

func TestOrderPlaysPatterns(t *testing.T) {
	// An entry lasts half a bar, so the patterns are 1, 1½ and ½ a bar long.
	const o = Rest
	patterns := [][]Note{{C4, D4}, {E4, F4, G4}, {A4}}
	for _, test := range []struct {
		order, levels string
		want          []Note
	}{
		{"ACA", "", []Note{C4, D4, A4, A4, C4, D4}},
		{"ABBAB", "", []Note{C4, D4, E4, F4, G4, E4, C4, D4, E4, F4}},
		{"c.Za", "", []Note{A4, A4, o, o, o, o, C4, D4}},
		{"AB", "9.599", []Note{C4, D4, o, o, C4, D4, E4, F4, C4, D4}},
		{"", "9", []Note{B4, B4}},
	} {
		song := Song{Tempo: 1, Voices: []Voice{{Notes: []Note{B4}, Patterns: patterns, Order: test.order, Levels: test.levels, Hold: 7}}}
		var wantTimes []int
		var wantPitches []float32
		for i, note := range test.want {
			if note != Rest {
				wantTimes, wantPitches = append(wantTimes, 2*i*samplesPerStep), append(wantPitches, note.Hertz())
			}
		}
		if times, pitches := strikes(&song, 0, 40*samplesPerStep); !slices.Equal(times, wantTimes) || !slices.Equal(pitches, wantPitches) {
			t.Errorf("%+v plays %v at %v", test, pitches, times)
		}
	}
}

func TestASettingFollowsATrack(t *testing.T) {
	swell := timeline.Track{{Beat: 0}, {Beat: 2, Value: 0.02}}
	v := tone(A4)
	v.Cutoff = 0
	follow := func(s *Song, beat float32) { s.Voices[0].Gain = swell.At(beat) }
	sound := render(&Song{BPM: 100, Voices: []Voice{v}, Follow: follow}, 2*SampleRate)
	for seconds, want := range map[float64]float64{0.3: 0.25, 0.9: 0.75, 1.5: 1} {
		at := int(seconds * SampleRate)
		near(t, fmt.Sprint("the loudness after ", seconds), amplitude(sound[at-200:at+201], 440)/toneHeight, want, 0.01)
	}

	closing := timeline.Track{{Beat: 0, Value: 5000}, {Beat: 1}}
	follow = func(s *Song, beat float32) { s.Voices[0].Cutoff = closing.At(beat) }
	sound = render(&Song{Voices: []Voice{v}, Follow: follow}, 2*SampleRate)
	near(t, "a tone under a cutoff that came down to 0", amplitude(sound[SampleRate:], 440)/toneHeight, 0, 0.01)
}

func TestEnvelopeAtRemembersEachStep(t *testing.T) {
	v := tone(A4)
	v.Hold, v.Decay = 2, 0.1
	song := &Song{Voices: []Voice{{}, v}}
	ahead, inStep := new(Player), new(Player)
	ahead.PlayStereo(song, make([]int16, 2*100*samplesPerStep))
	for step := range 100 {
		inStep.Play(song, make([]int16, samplesPerStep))
		if got, want := ahead.EnvelopeAt(1, step), inStep.Envelope(1); got != want || want == 0 {
			t.Fatalf("at step %d it is %v, want %v", step, got, want)
		}
	}
}
