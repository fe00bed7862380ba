//go:build !motepack

package screen

import (
	"testing"
	"time"
)

// play runs a clock against a display whose Present returns at its next
// refresh, and counts the steps in ten seconds.
func play(hertz time.Duration) (steps, mostAtOnce int) {
	var c Clock
	refresh := time.Second / hertz
	for now := time.Duration(0); now < 10*time.Second; now = (now/refresh + 1) * refresh {
		pause, due := c.deal(now)
		now, steps, mostAtOnce = now+pause, steps+due, max(mostAtOnce, due)
	}
	return steps, mostAtOnce
}

func TestSameSpeedOnAnyDisplay(t *testing.T) {
	for hertz, wantAtOnce := range map[time.Duration]int{30: 2, 50: 2, 60: 1, 75: 1, 144: 1, 1000: 1} {
		if steps, atOnce := play(hertz); steps < 598 || steps > 602 || atOnce != wantAtOnce {
			t.Errorf("%d Hz: %d steps, up to %d at once; want 600 and %d", hertz, steps, atOnce, wantAtOnce)
		}
	}
}

func TestAStallIsNotCaughtUpWith(t *testing.T) {
	var c Clock
	c.deal(0)
	const stall = 30 * 24 * time.Hour
	if pause, steps := c.deal(stall); pause != 0 || steps != maxCatchUp {
		t.Errorf("after the stall: pause %v and %d steps", pause, steps)
	}
	if pause, steps := c.deal(stall); pause != time.Second/60 || steps != 1 {
		t.Errorf("then: pause %v and %d steps, want a sixtieth of a second and 1", pause, steps)
	}
}
