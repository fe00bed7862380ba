package synth

import (
	"fmt"
	"math"
	"math/cmplx"
	"reflect"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/timeline"
)

func TestHighCutoffsAreBright(t *testing.T) {
	for _, cutoff := range []float64{9000, 12000, 20000} {
		v := tone(A3)
		v.Wave, v.Cutoff = Saw, float32(cutoff)
		sound := play(SampleRate, 0, v)
		for _, harmonic := range []float64{1, 20, 41, 60} {
			// Two poles, after the bilinear transform.
			s := complex(0, math.Tan(math.Pi*220*harmonic/SampleRate)/math.Tan(math.Pi*cutoff/SampleRate))
			want := 2 / math.Pi / harmonic / cmplx.Abs(s*s+s+1)
			near(t, fmt.Sprint("harmonic ", harmonic, " under ", cutoff), amplitude(sound, 220*harmonic)/toneHeight, want, want/20)
		}
	}
}

func TestUnsetFilterAndDecayAreHeard(t *testing.T) {
	sound := play(SampleRate, 0, Voice{Notes: []Note{A4}, Hold: 63, Levels: "9", Wave: Sine, Gain: 0.02})
	near(t, "the sound after a quarter second", amplitude(sound[SampleRate/4-200:][:401], 440)/toneHeight, 1/math.E, 0.01)
}

var extremes = []float32{
	0, 1e-30, 1, 1.5, 9000, 1e6, math.MaxFloat32, float32(math.Inf(1)),
	-1, -1. / SampleRate, -9000, float32(math.Inf(-1)), float32(math.NaN()),
}

// settings returns each float32 field of the song and its first voice, by name.
func settings(song *Song) (names []string, values []reflect.Value) {
	for _, record := range []reflect.Value{reflect.ValueOf(song).Elem(), reflect.ValueOf(&song.Voices[0]).Elem()} {
		for field, value := range record.Fields() {
			if value.CanFloat() {
				names, values = append(names, field.Name), append(values, value)
			}
		}
	}
	return names, values
}

func busySong() *Song {
	return &Song{Tempo: 2, Feedback: 0.5, Voices: []Voice{{
		Notes: []Note{A3, E4}, Levels: "99999999", Wave: Saw, Decay: 0.25, Cutoff: 1000, Sweep: 1000, Gain: 0.25, Echo: 0.5, Reverb: 0.5,
	}}}
}

// peak plays a song, and returns the largest sample of its second half.
func peak(t *testing.T, song *Song) (top float64) {
	t.Helper()
	const n = SampleRate / 4
	p := new(Player)
	for i := range n {
		middle, side := p.sample(song)
		if size := math.Abs(float64(middle)) + math.Abs(float64(side)); !(size < 1e18) { // whose square fits a float32
			t.Fatalf("sample %d is %v and %v in %+v", i, middle, side, *song)
		} else if i > n/2 {
			top = max(top, size)
		}
	}
	return top
}

func TestNoSettingGivesSilenceOrNaN(t *testing.T) {
	names, _ := settings(busySong())
	for i, name := range names {
		for _, x := range extremes {
			song := busySong()
			_, values := settings(song)
			values[i].SetFloat(float64(x))
			asksForQuiet := name == "Gain" && math.Abs(float64(x)) < 0.001 || name == "Decay" && x == 1e-30 || name == "Attack" && x > ample
			if top := peak(t, song); top < 0.001 && !asksForQuiet {
				t.Errorf("with %s %v the peak is %v", name, x, top)
			}
		}
	}
	for _, n := range []int{math.MinInt32, -1, 0, 119, math.MaxInt32} {
		song := busySong()
		song.Tempo, song.Voices[0].Hold, song.Voices[0].Levels = timeline.Tempo(n), n, "zz"
		if top := peak(t, song); top < 0.001 {
			t.Errorf("with Tempo and Hold %d the peak is %v", n, top)
		}
	}
}

func TestFastNotesDoNotPumpTheFilter(t *testing.T) {
	for _, resonance := range []float32{0.99, 0.9999999} {
		v := Voice{Notes: []Note{A3}, Levels: strings.Repeat("9", 99), Wave: Saw, Decay: 0.001, Sweep: 8000, Resonance: resonance, Gain: 0.1}
		if sound := render(&Song{Tempo: 1, Voices: []Voice{v}}, 6*SampleRate); !(rms(sound[5*SampleRate:]) > 0.001) {
			t.Errorf("at a resonance of %v it falls silent", resonance)
		}
	}
}

func TestNoMixOfSettingsGivesNaN(t *testing.T) {
	r := psys.Rand(1)
	for range 100 {
		song := busySong()
		_, values := settings(song)
		stir := func(*Song, float32) {
			values[r.Between(0, int32(len(values)-1))].SetFloat(float64(extremes[r.Between(0, int32(len(extremes)-1))]))
		}
		for range 8 {
			stir(nil, 0)
		}
		if r.Float() < 0.25 {
			song.Follow = stir
		}
		peak(t, song)
	}
}
