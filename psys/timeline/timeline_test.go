package timeline_test

import (
	"fmt"
	"testing"

	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/timeline"
)

func TestTrack(t *testing.T) {
	ramp := func(ease timeline.Ease) timeline.Track {
		return timeline.Track{{Beat: 4, Value: 10}, {Beat: 8, Value: 26, Ease: ease}}
	}
	cut := timeline.Track{{Beat: 0, Value: 0}, {Beat: 4, Value: 1}, {Beat: 4, Value: 5}, {Beat: 6, Value: 7}}
	for _, test := range []struct {
		name       string
		track      timeline.Track
		beat, want float32
	}{
		{"empty", nil, 3, 0},
		{"before the first key", ramp(nil), -1, 10},
		{"on the first key", ramp(nil), 4, 10},
		{"on the last key", ramp(nil), 8, 26},
		{"after the last key", ramp(nil), 1e9, 26},
		{"straight", ramp(nil), 5, 10 + 16./4},
		{"in", ramp(timeline.In), 5, 10 + 16./16},
		{"out", ramp(timeline.Out), 5, 10 + 16*7./16},
		{"smooth", ramp(timeline.Smooth), 5, 10 + 16*5./32},
		{"before a cut", cut, 3, 0.75},
		{"on a cut", cut, 4, 5},
		{"after a cut", cut, 5, 6},
	} {
		if got := test.track.At(test.beat); got != test.want {
			t.Errorf("%s: At(%v) = %v, want %v", test.name, test.beat, got, test.want)
		}
	}
}

func TestEasesRiseFromZeroToOne(t *testing.T) {
	const parts = 64
	for name, ease := range map[string]timeline.Ease{"In": timeline.In, "Out": timeline.Out, "Smooth": timeline.Smooth} {
		if ease(0) != 0 || ease(1) != 1 {
			t.Errorf("%s runs from %v to %v", name, ease(0), ease(1))
		}
		for i := range parts {
			if a, b := ease(float32(i)/parts), ease(float32(i+1)/parts); a >= b {
				t.Errorf("%s falls from %v to %v", name, a, b)
			}
		}
	}
}

func TestBPM(t *testing.T) {
	for _, bpm := range []timeline.BPM{60, 125, 140, 87.5} {
		if beats, steps := bpm.Beat(2*3600), bpm.Steps(2*float32(bpm)); beats != 2*float32(bpm) || steps != 2*3600 {
			t.Errorf("at %v, two minutes are %v beats and %v steps", bpm, beats, steps)
		}
	}
	if steps := timeline.BPM(125).Steps(1); steps != 28 {
		t.Errorf("a beat of 28.8 steps holds %d", steps)
	}
}

func TestScenes(t *testing.T) {
	scenes := timeline.Scenes{4, 0, 8, 2}
	for _, test := range []struct {
		beat  float32
		scene int
		since float32
	}{{-1, 0, -1}, {0, 0, 0}, {3.5, 0, 3.5}, {4, 2, 0}, {11, 2, 7}, {12, 3, 0}, {100, 3, 88}} {
		if scene, since := scenes.At(test.beat); scene != test.scene || since != test.since {
			t.Errorf("At(%v) = %v, %v, want %v, %v", test.beat, scene, since, test.scene, test.since)
		}
	}
	if scene, since := (timeline.Scenes{}).At(5); scene != 0 || since != 5 {
		t.Errorf("with no scenes At(5) = %v, %v", scene, since)
	}
}

// Gravity is turned up over the first bar, and cut off at the end of the second.
func Example() {
	const tempo timeline.Tempo = 30
	gravity := timeline.Track{{Beat: 0}, {Beat: 4, Value: 1, Ease: timeline.In}, {Beat: 8, Value: 1}, {Beat: 8}}

	var sparks psys.System
	for step := 0; step <= 240; step += 60 {
		sparks.Gravity.Y = gravity.At(tempo.Beat(step))
		fmt.Println(tempo.Beat(step), sparks.Gravity.Y)
	}
	// Output:
	// 0 0
	// 2 0.25
	// 4 1
	// 6 1
	// 8 0
}
