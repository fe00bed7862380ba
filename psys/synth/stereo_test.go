package synth

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

// stereo returns n samples of each side, played in pieces of so many.
func stereo(song *Song, n, piece int) (left, right []float64) {
	p, samples := new(Player), make([]int16, 2*n)
	for part := range slices.Chunk(samples, 2*piece) {
		p.PlayStereo(song, part)
	}
	for pair := range slices.Chunk(fractions(samples), 2) {
		left, right = append(left, pair[0]), append(right, pair[1])
	}
	return left, right
}

func TestPanSharesAVoiceOut(t *testing.T) {
	for _, pan := range []float64{-1, -0.5, 0, 0.25, 1} {
		v := tone(A3)
		v.Pan, v.Gain = float32(pan), v.Gain/2
		song := &Song{Voices: []Voice{v}}
		left, right := stereo(song, SampleRate/2, 735)
		near(t, "the left", amplitude(left, 220)/toneHeight, (1-pan)/2, 0.005)
		near(t, "the right", amplitude(right, 220)/toneHeight, (1+pan)/2, 0.005)
		near(t, "mono", amplitude(render(song, SampleRate/2), 220)/toneHeight, 0.5, 0.005)
	}
}

func TestTheMiddleIsMono(t *testing.T) {
	v := tone(A3)
	v.Echo, v.Duck = 0.5, 0.5
	// A silent voice at one side makes the player work out both.
	for _, pan := range []float32{0, 1} {
		song := &Song{Feedback: 0.5, Voices: []Voice{tone(C4), v, {Pan: pan}}}
		mono := render(song, SampleRate)
		if left, right := stereo(song, SampleRate, 1001); !slices.Equal(left, mono) || !slices.Equal(right, mono) {
			t.Errorf("the sides differ from mono, beside a pan of %v", pan)
		}
	}
}

func TestEchoCrossesOver(t *testing.T) {
	v := tone(A5)
	v.Decay, v.Echo, v.Pan = 0.01, 0.5, -1
	const delay = SampleRate * 3 / 8
	left, right := stereo(&Song{Feedback: 0.5, Voices: []Voice{v}}, 3*delay, 735)
	dry := rms(left[:delay])
	for i, want := range [][2]float64{{1, 0}, {0, 0.5}, {0.25, 0}} {
		near(t, "the left", rms(left[i*delay:][:delay])/dry, want[0], 0.01)
		near(t, "the right", rms(right[i*delay:][:delay])/dry, want[1], 0.01)
	}
}

func TestReverbDiesAwayInItsTime(t *testing.T) {
	// Low notes, which the walls do not dull.
	v := Voice{Notes: []Note{A3}, Hold: 63, Levels: "9", Wave: Noise, Decay: 0.005, Cutoff: 500, Gain: 4, Reverb: 1}
	for room, seconds := range map[float32]float64{0: 2, 1: 1, 4: 4} {
		quarter := int(seconds * SampleRate / 4)
		left, right := stereo(&Song{Room: room, Voices: []Voice{v}}, 3*quarter, 735)
		fall := 20 * math.Log10(rms(left[quarter:2*quarter])/rms(left[2*quarter:]))
		near(t, fmt.Sprint("the fall in a quarter of ", seconds, " s"), fall, 60./4, 2)

		// Unrelated sounds of one power differ by √2 times it.
		near(t, "the width", rms(difference(left[quarter:], right[quarter:]))/rms(left[quarter:]), math.Sqrt2, 0.25)
	}
}

func TestReverbIsDense(t *testing.T) {
	r := new(room)
	var tail []float64
	for in := float32(1); len(tail) < SampleRate; in = 0 {
		middle, _ := r.sample(uint64(len(tail)), in, 2, 0, 0)
		tail = append(tail, float64(middle))
	}
	// A flutter of separate echoes would peak far above noise, whose crest is about 4.
	if late := tail[SampleRate/2:][:SampleRate/20]; slices.Max(late) > 5*rms(late) {
		t.Errorf("its crest factor is %.1f", slices.Max(late)/rms(late))
	}
}
