package synth

import (
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"github.com/mote4k/mote/tools/alloctest"
)

// At 30 steps a beat a row is an eighth of a second, less the odd half sample.
const (
	testTempo = 30
	row       = SampleRate / 8
)

// tone is a voice that holds one note, quietly enough to pass the limiter
// unbent, through a filter that is too high to matter.
func tone(note Note) Voice {
	return Voice{Notes: []Note{note}, Hold: 63, Levels: "9", Wave: Sine, Decay: 1e6, Cutoff: 6000, Gain: 0.02}
}

// toneHeight is the amplitude of a tone's three oscillators.
const toneHeight = 3 * 0.02

// play returns the first n samples of a song, from -1 to 1.
func play(n int, feedback float32, voices ...Voice) []float64 {
	return render(&Song{Voices: voices, Tempo: testTempo, Feedback: feedback}, n)
}

func render(song *Song, n int) []float64 {
	samples := make([]int16, n)
	new(Player).Play(song, samples)
	return fractions(samples)
}

func fractions(samples []int16) (sound []float64) {
	for _, s := range samples {
		sound = append(sound, float64(s)/32767)
	}
	return sound
}

func rms(sound []float64) float64 {
	var sum float64
	for _, s := range sound {
		sum += s * s
	}
	return math.Sqrt(sum / float64(len(sound)))
}

// difference returns a less b, for as long as a lasts.
func difference(a, b []float64) (sound []float64) {
	for i := range a {
		sound = append(sound, a[i]-b[i])
	}
	return sound
}

// amplitude returns how much of one frequency a sound holds.
func amplitude(sound []float64, hertz float64) float64 {
	var sum complex128
	for i, s := range sound {
		sum += cmplx.Rect(s, 2*math.Pi*hertz*float64(i)/SampleRate)
	}
	return 2 * cmplx.Abs(sum) / float64(len(sound))
}

// frequency measures a pure tone from its first rise through zero to its last.
func frequency(sound []float64) float64 {
	var rises []float64
	for i := 1; i < len(sound); i++ {
		if a, b := sound[i-1], sound[i]; a < 0 && b >= 0 {
			rises = append(rises, float64(i)-b/(b-a))
		}
	}
	return SampleRate * float64(len(rises)-1) / (rises[len(rises)-1] - rises[0])
}

func near(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.6g, want %.6g ± %.2g", what, got, want, tolerance)
	}
}

func TestPitchIsEqualTemperament(t *testing.T) {
	for note := C1; note <= B6; note++ {
		want := 440 * math.Exp2(float64(int(note)-69)/12)
		cents := 1200 * math.Log2(frequency(play(SampleRate/4, 0, tone(note)))/want)
		near(t, "the error in cents", cents, 0, 0.1)
	}
}

func TestNoteNames(t *testing.T) {
	for note, hertz := range map[Note]float64{E1: 41.203, G2: 97.999, D3: 146.83, C4: 261.63, A4: 440, F5: 698.46, B6: 1975.5} {
		near(t, "the frequency", float64(note.Hertz()), hertz, hertz/1e4)
	}
}

func TestBendLiftsThePitch(t *testing.T) {
	v := tone(A3)
	v.Bend = 1
	near(t, "the frequency", frequency(play(SampleRate/4, 0, v)), 440, 0.1)
}

func TestDetuneSpreadsThreeOscillators(t *testing.T) {
	v := tone(A4)
	v.Detune = 0.05
	sound := play(SampleRate, 0, v)
	for _, hertz := range []float64{418, 440, 462} {
		near(t, "an oscillator's amplitude", amplitude(sound, hertz), toneHeight/3, 0.001)
	}
}

func TestWavesHaveTheirFourierSeries(t *testing.T) {
	for name, test := range map[string]struct {
		wave      Wave
		harmonics []float64
	}{
		"Sine":   {Sine, []float64{1, 0, 0}},
		"Saw":    {Saw, []float64{2 / math.Pi, 1 / math.Pi, 2 / math.Pi / 3}},
		"Square": {Square, []float64{4 / math.Pi, 0, 4 / math.Pi / 3}},
		"Noise":  {Noise, []float64{0, 0, 0}},
	} {
		v := tone(A2)
		v.Wave = test.wave
		sound := play(SampleRate, 0, v)
		for i, want := range test.harmonics {
			near(t, name+"'s harmonic", amplitude(sound, 110*float64(i+1))/toneHeight, want, 0.02)
		}
	}
}

func TestEnvelope(t *testing.T) {
	after := func(seconds float64, v Voice) float64 {
		p := new(Player)
		p.Play(&Song{Voices: []Voice{v}, Tempo: testTempo}, make([]int16, int(seconds*SampleRate)))
		return float64(p.Envelope(0))
	}
	rising, falling, soft := tone(A4), tone(A4), tone(A4)
	rising.Attack, falling.Decay, soft.Levels = 0.1, 0.1, "3"
	for _, s := range []float64{0.01, 0.1, 0.3} {
		near(t, "the attack", after(s, rising), 1-math.Exp(-s/0.1), 0.001)
		near(t, "the decay", after(s, falling), math.Exp(-s/0.1), 0.001)
	}
	near(t, "a note of level 3", after(0.1, soft), 3./9, 0.001)

	heard := amplitude(play(SampleRate, 0, falling)[SampleRate/10-200:SampleRate/10+201], 440)
	near(t, "the sound after one Decay", heard/toneHeight, 1/math.E, 0.01)
}

func TestNotesStartOnTheirSample(t *testing.T) {
	// An entry lasts four rows, so a bar has four and the pattern drifts across it.
	song := Song{Tempo: testTempo, Voices: []Voice{
		{Notes: []Note{A4, Rest, C5}, Hold: 3, Levels: "9.9", Wave: Sine, Decay: 0.01},
	}}
	var starts []int
	p := new(Player)
	for p.Time < 5*16*row {
		before := p.Envelope(0)
		if p.Play(&song, make([]int16, 1)); p.Envelope(0) > before+0.5 {
			starts = append(starts, p.Time-1)
		}
	}
	const beat = SampleRate / 2
	if want := []int{0, 2 * beat, 3 * beat, 8 * beat, 9 * beat, 11 * beat}; !slices.Equal(starts, want) {
		t.Errorf("notes start at samples %v, want %v", starts, want)
	}
}

func TestFilter(t *testing.T) {
	for _, test := range []struct {
		name                             string
		cutoff, sweep, resonance, treble float32
	}{
		{"low-pass below its corner", 880, 0, 0, 0},
		{"low-pass above its corner", 110, 0, 0, 0},
		{"high-pass below its corner", 880, 0, 0, 1},
		{"high-pass above its corner", 110, 0, 0, 1},
		{"ringing", 220, 0, 0.5, 0},
		{"swept", 10, 100, 0, 0},
	} {
		v := tone(A3)
		v.Cutoff, v.Sweep, v.Resonance, v.Treble = test.cutoff, test.sweep, test.resonance, test.treble
		// The response of an analogue filter with two poles.
		s := complex(0, 220/float64(test.cutoff+test.sweep))
		want := 1 / cmplx.Abs(s*s+s*complex(1-float64(test.resonance), 0)+1)
		if test.treble == 1 {
			want *= cmplx.Abs(s * s)
		}
		near(t, test.name, amplitude(play(SampleRate, 0, v)[SampleRate/2:], 220)/toneHeight, want, want/25)
	}
}

func TestEchoRepeatsEveryThreeRows(t *testing.T) {
	v := tone(A5)
	v.Decay, v.Echo = 0.01, 0.5
	const delay = SampleRate * 3 / 8
	sound := play(3*delay, 0.25, v)
	for i, dry := range sound[:delay] {
		if math.Abs(sound[delay+i]-dry*0.5) > 1e-4 || math.Abs(sound[2*delay+i]-dry*0.5*0.25) > 1e-4 {
			t.Fatalf("sample %d is %v, and its echoes %v and %v", i, dry, sound[delay+i], sound[2*delay+i])
		}
	}
}

func TestDuckTurnsDownEarlierVoicesOnly(t *testing.T) {
	ducker := tone(A1)
	ducker.Duck = 0.75
	sound := play(SampleRate, 0, tone(A3), ducker, tone(A4))
	near(t, "the voice before", amplitude(sound, 220)/toneHeight, 0.25, 0.01)
	near(t, "the voice after", amplitude(sound, 440)/toneHeight, 1, 0.01)
}

func TestLoudMixDoesNotWrapRound(t *testing.T) {
	loud := tone(A2)
	loud.Gain = 1e4
	quiet := play(SampleRate/10, 0, tone(A2))
	for i, s := range play(SampleRate/10, 0, loud) {
		if s*quiet[i] < 0 {
			t.Fatalf("sample %d is %v when loud and %v when quiet", i, s, quiet[i])
		}
	}
}

func TestUnfinishedSongsAreSilent(t *testing.T) {
	noNotes, noLevels, noWave := tone(A4), tone(A4), tone(A4)
	noNotes.Notes, noLevels.Levels, noWave.Wave = nil, "", nil
	for name, sound := range map[string][]float64{
		"no voices": play(row, 0), "an empty voice": play(row, 0, Voice{}),
		"no notes": play(row, 0, noNotes), "no levels": play(row, 0, noLevels), "no wave": play(row, 0, noWave),
	} {
		if slices.Max(sound) != 0 || slices.Min(sound) != 0 {
			t.Errorf("a song with %s makes a sound", name)
		}
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	p, song, out := new(Player), busySong(), make([]int16, 2*735)
	song.Follow = func(s *Song, beat float32) { s.Voices[0].Pan = beat }
	if err := alloctest.None(10, func() { p.Play(song, out); p.PlayStereo(song, out) }); err != nil {
		t.Error(err)
	}
}
