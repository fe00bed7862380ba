//go:build ignore

// TestLoopOnASimulatedHost runs these.

package screen

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mote4k/mote/draw"
)

const (
	ms       = time.Millisecond
	stepTime = time.Second / StepsPerSecond
	gulp     = 512 // samples that the device takes at once
)

// A machine is a host in which time passes only when it is spent.
type machine struct {
	speed   float64 // of the sound device; 0 if there is none
	present time.Duration
	refresh time.Duration // what present waits for, if set

	now, nextGulp  time.Duration
	channels       int
	queued, played int
	silence, gaps  int // samples of silence since the last that were played, and breaks before that
	shown          []time.Duration
}

var m *machine

func (m *machine) spend(d time.Duration) {
	for m.now += d; m.channels != 0 && m.nextGulp <= m.now; m.nextGulp += time.Duration(gulp * float64(time.Second) / SampleRate / m.speed) {
		taken := min(gulp, m.queued)
		if taken > 0 && m.played > 0 && m.silence > 0 {
			m.gaps++
		}
		if taken > 0 {
			m.silence = 0
		}
		m.queued, m.played, m.silence = m.queued-taken, m.played+taken, m.silence+gulp-taken
	}
}

func openWindow(*Show) {}
func closeWindow()     {}

func present() {
	if m.spend(m.present); m.refresh != 0 {
		m.spend(m.refresh - m.now%m.refresh)
	}
	m.shown = append(m.shown, m.now)
}

func wait() bool {
	m.spend(ms)
	return m.now < time.Hour
}

// The ticks wrap a second after the start.
func milliseconds() uint32 { return uint32(m.now.Milliseconds()) - 1000 }

func openSound(channels int) {
	if m.speed != 0 {
		m.channels, m.nextGulp = channels, m.now
	}
}

func closeSound() { m.channels = 0 }

func queueSound(samples []int16) {
	if m.channels != 0 {
		m.queued += len(samples) / m.channels
	}
}

func queuedSound() int                    { return m.queued }
func pointer() (x, y float32, known bool) { return 0, 0, false }
func buttonHeld(Button) bool              { return false }
func keyHeld(k Key) bool                  { return k == 'W' }

// lasted checks that the machine has run for so many steps, by its sound device's clock.
func (m *machine) lasted(t *testing.T, steps int, within time.Duration) {
	t.Helper()
	took := m.now
	if m.speed != 0 {
		took = time.Duration(float64(took) * m.speed)
	}
	if want := time.Duration(steps) * stepTime; (took - want).Abs() > within {
		t.Errorf("with speed %g and %v to present: it took %v, want %v", m.speed, m.present, took, want)
	}
}

func (m *machine) playedThrough(t *testing.T, steps int) {
	t.Helper()
	if m.gaps != 0 || m.played != steps*SamplesPerStep {
		t.Errorf("with speed %g and %v to present: %d gaps in %d samples, want none in %d", m.speed, m.present, m.gaps, m.played, steps*SamplesPerStep)
	}
}

// SDL's disk driver runs 5.5% fast.
var speeds = []float64{1, 0.99, 1.055}

func TestMusicPlaysThroughAndThePictureKeepsToIt(t *testing.T) {
	const steps = 60 * StepsPerSecond
	for _, speed := range speeds {
		for _, cost := range []time.Duration{0, 5 * ms, 25 * ms, 50 * ms, 500 * ms, 3000 * ms} {
			m = &machine{speed: speed, present: cost}
			made, taken := 0, 0
			Show{Steps: steps,
				Music: func([]int16) { made++ },
				Step: func() {
					if taken++; taken > made || m.queued > (musicAhead+1)*SamplesPerStep {
						t.Fatalf("step %d has %d steps of music, and %d samples are queued", taken, made, m.queued)
					}
				},
				Draw: func(*draw.Canvas) {
					// The step that is being heard is the last one taken.
					if off := taken - 1 - m.played/SamplesPerStep; off < -2 || off > 2 {
						t.Fatalf("with speed %g and %v to present: step %d is %d off the music", speed, cost, taken, off)
					}
				},
			}.Run()
			m.playedThrough(t, steps)
			m.lasted(t, steps, max(2*cost, 50*ms))
			if taken != steps || made != steps {
				t.Errorf("%d steps and %d of music, want %d", taken, made, steps)
			}
		}
	}
}

func TestMusicOutlastsStepsThatAreTooSlow(t *testing.T) {
	m = &machine{speed: 1}
	Show{Steps: 1200, Music: func([]int16) {}, Step: func() { m.spend(40 * ms) }}.Run()
	m.playedThrough(t, 1200)
}

func TestWithNoDeviceTheClockKeepsTime(t *testing.T) {
	for _, show := range []Show{{Music: func([]int16) {}, Step: func() {}}, {Sound: func([]int16) {}, Frame: func(*draw.Canvas) {}}} {
		m, show.Steps = &machine{present: 50 * ms}, 600
		show.Run()
		m.lasted(t, 600, 100*ms)
	}
}

func TestFramesAreEven(t *testing.T) {
	for name, show := range map[string]Show{"silence": {}, "sound": {Sound: func([]int16) {}}, "music": {Music: func([]int16) {}}} {
		for _, speed := range []float64{1, 1.055} {
			m, show.Steps = &machine{speed: speed, present: 5 * ms}, 600
			show.Run()
			for i := 1; i < len(m.shown); i++ {
				if gap := m.shown[i] - m.shown[i-1]; (gap - stepTime).Abs() > ms {
					t.Fatalf("%s at speed %g: frame %d came after %v", name, speed, i, gap)
				}
			}
		}
	}
}

func TestEveryRefreshShowsOneStep(t *testing.T) {
	m = &machine{speed: 1, present: 5 * ms, refresh: stepTime}
	Show{Steps: 600, Music: func([]int16) {}}.Run()
	if len(m.shown) < 599 {
		t.Errorf("%d of 600 steps were shown", len(m.shown))
	}
}

func TestSoundAndFrameKeepTheirOrderAndSkipPresenting(t *testing.T) {
	const steps = 300
	for _, speed := range speeds {
		for _, cost := range []time.Duration{0, 30 * ms, 50 * ms} {
			m = &machine{speed: speed, present: cost}
			var calls strings.Builder
			Show{Steps: steps, Sound: func([]int16) { calls.WriteByte('s') }, Frame: func(*draw.Canvas) { calls.WriteByte('f') }}.Run()
			if calls.String() != strings.Repeat("sf", steps) {
				t.Errorf("the calls were %s", &calls)
			}
			m.playedThrough(t, steps)
			m.lasted(t, steps, 50*ms)
		}
	}
}

func TestASlowFrameIsStillShown(t *testing.T) {
	for _, show := range []Show{{}, {Sound: func([]int16) {}}} {
		m, show.Steps, show.Frame = &machine{speed: 1}, 300, func(*draw.Canvas) { m.spend(25 * ms) }
		if show.Run(); len(m.shown) < 300/maxFrames {
			t.Errorf("%d of 300 frames were shown", len(m.shown))
		}
	}
}

func TestAStallIsLetGo(t *testing.T) {
	m = &machine{}
	stalls := slices.Concat(make([]time.Duration, 10), []time.Duration{time.Minute}, make([]time.Duration, 49))
	Show{Steps: 60, Frame: func(*draw.Canvas) { m.spend(stalls[0]); stalls = stalls[1:] }}.Run()
	if m.lasted(t, 61*StepsPerSecond, 2*stepTime); len(m.shown) != 60 {
		t.Errorf("%d of 60 frames were shown", len(m.shown))
	}
}

func TestASecondShowHasItsOwnClockAndCanvas(t *testing.T) {
	m = &machine{}
	Show{Steps: 240, Frame: func(c *draw.Canvas) { c.Clear(draw.White) }}.Run()
	Show{Width: 4, Height: 2, Steps: 240, Frame: func(c *draw.Canvas) {
		if x, y := Pointer(); !slices.Equal(c.Pix, make([]draw.Color, 8)) || x != 2 || y != 1 {
			t.Fatalf("the canvas is %x, and the pointer at %g, %g", c.Pix, x, y)
		}
	}}.Run()
	if m.lasted(t, 480, stepTime); len(m.shown) != 480 {
		t.Errorf("%d of 480 frames were shown", len(m.shown))
	}
}

func TestALetterIsOneKeyInEitherCase(t *testing.T) {
	if !Key('w').Held() || !Key('W').Held() || Key('x').Held() {
		t.Error("only W is held")
	}
}
