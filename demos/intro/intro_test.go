package intro

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/synth"
)

const samplesPerBar = 4 * int(tempo) * samplesPerStep

func meanAndRMS(samples []int16) (mean, rms float64) {
	for _, s := range samples {
		x := float64(s) / 32768
		mean += x / float64(len(samples))
		rms += x * x / float64(len(samples))
	}
	return mean, math.Sqrt(rms)
}

func TestSong(t *testing.T) {
	Start(1)
	samples := make([]int16, Steps*samplesPerStep)
	Sound(samples)
	loudness := func(firstBar, lastBar int) float64 {
		_, rms := meanAndRMS(samples[firstBar*samplesPerBar : (lastBar+1)*samplesPerBar])
		return 20 * math.Log10(rms)
	}

	if seconds := len(samples) / synth.SampleRate; seconds < 55 || seconds > 65 {
		t.Errorf("it lasts %d s", seconds)
	}
	if peak := max(int(slices.Max(samples)), -int(slices.Min(samples))); peak > 31000 || peak < 16384 {
		t.Errorf("its peak is %d: it should be within 6 dB of full scale, and half a dB clear of it", peak)
	}
	if mean, _ := meanAndRMS(samples); math.Abs(mean) > 0.001 {
		t.Errorf("its DC offset is %v", mean)
	}
	for bar := range 32 {
		if mean, _ := meanAndRMS(samples[bar*samplesPerBar:][:samplesPerBar]); math.Abs(mean) > 0.005 {
			t.Errorf("the DC offset in bar %d is %v", bar, mean)
		}
	}
	if opening, groove := loudness(0, 3), loudness(8, 11); groove < opening+6 {
		t.Errorf("it opens at %.1f dB and builds to only %.1f", opening, groove)
	}
	if low, rising, top := loudness(17, 17), loudness(19, 19), loudness(20, 27); rising < low+2 || top < rising+2 {
		t.Errorf("the build-up goes through %.1f, %.1f and %.1f dB", low, rising, top)
	}
	if _, rms := meanAndRMS(samples[len(samples)-synth.SampleRate/10:]); rms > 0.01 {
		t.Errorf("it is cut off while still at %.1f dB", 20*math.Log10(rms))
	}
}

func TestSkipGivesTheSameFrameAndSound(t *testing.T) {
	// Both runs start late in one scene and end early in the next.
	const from, steps = 46 * int(tempo), life + afterglow + 20
	run := func(advance func(*draw.Canvas, []int16)) ([]draw.Color, []int16) {
		c, samples := draw.NewCanvas(160, 90), make([]int16, samplesPerStep)
		Start(1)
		taken, player.Time = from, from*samplesPerStep
		advance(c, samples)
		Sound(samples)
		Frame(c)
		return c.Pix, samples
	}
	wantPix, wantSamples := run(func(c *draw.Canvas, samples []int16) {
		for range steps {
			Sound(samples)
			Frame(c)
		}
	})
	pix, samples := run(func(c *draw.Canvas, _ []int16) { Skip(c, steps) })
	if !slices.Equal(pix, wantPix) || !slices.Equal(samples, wantSamples) {
		t.Errorf("same frame: %v; same sound: %v", slices.Equal(pix, wantPix), slices.Equal(samples, wantSamples))
	}
}

func TestMusicIsSoundOnBothSides(t *testing.T) {
	mono, stereo := make([]int16, samplesPerBar), make([]int16, 2*samplesPerBar)
	Start(1)
	Sound(mono)
	Start(1)
	Music(stereo)
	for i, s := range stereo {
		if s != mono[i/2] {
			t.Fatalf("sample %d is %d, want %d", i, s, mono[i/2])
		}
	}
}

// A slow machine draws every third step, with the music far ahead.
func TestLongStridesGiveMuchTheSamePicture(t *testing.T) {
	const from, steps, blocks = 36 * int(tempo), 3 * 48, 8
	picture := func(stride int) (light [blocks * blocks]float64) {
		c := draw.NewCanvas(160, 90)
		Start(1)
		taken, player.Time = from, from*samplesPerStep
		Music(make([]int16, 2*2*steps*samplesPerStep))
		for i := 1; i <= steps; i++ {
			if Step(); i%stride == 0 {
				Draw(c)
			}
		}
		for i, color := range c.Pix {
			r, g, b, _ := color.Channels()
			light[i/c.W*blocks/c.H*blocks+i%c.W*blocks/c.W] += (float64(r) + float64(g) + float64(b)) / 3 * blocks * blocks / float64(len(c.Pix))
		}
		return light
	}
	want := picture(1)
	if slices.Max(want[:]) < 64 {
		t.Fatal("the picture is dark")
	}
	for i, got := range picture(3) {
		if math.Abs(got-want[i]) > 255./20 {
			t.Errorf("block %d has a brightness of %.0f, want %.0f", i, got, want[i])
		}
	}
}

func TestSkipFromTheStartReachesEveryScene(t *testing.T) {
	if os.Getenv("MOTE_LONG") == "" {
		t.Skip("runs with MOTE_LONG=1")
	}
	const stride = 16*int(tempo) + 9 // so just after each cut, where the old scene still glows
	c := draw.NewCanvas(640, 360)
	var played [][]draw.Color
	Start(1)
	for range Steps / stride {
		for range stride {
			Skip(c, 1)
		}
		played = append(played, slices.Clone(c.Pix))
	}
	for i, want := range played {
		Start(1)
		if Skip(c, (i+1)*stride); !slices.Equal(c.Pix, want) {
			t.Errorf("step %d differs", (i+1)*stride)
		}
	}
}

func TestStartForgetsTheLastRun(t *testing.T) {
	opening := func() []draw.Color {
		c := draw.NewCanvas(160, 90)
		Start(1)
		Skip(c, 3)
		return c.Pix
	}
	clear(pool[:])
	first := opening()
	Skip(draw.NewCanvas(160, 90), 20)
	if !slices.Equal(opening(), first) {
		t.Error("a second run opens differently")
	}
}
