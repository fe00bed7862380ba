//go:build !motepack

package screen

import (
	"math"
	"testing"
	"time"
)

// play runs a clock against a display whose Present returns at its next
// refresh, and counts the steps in ten seconds, in which the ticks wrap.
func play(hertz time.Duration) (steps, mostAtOnce int) {
	var c Clock
	refresh := time.Second / hertz
	for now := time.Duration(0); now < 10*time.Second; {
		due := c.deal(math.MaxUint32-5000+uint32(now.Milliseconds())*ticksPerMillisecond, 0)
		steps, mostAtOnce = steps+due, max(mostAtOnce, due)
		if due == 0 {
			now += time.Millisecond
		} else {
			now = (now/refresh + 1) * refresh
		}
	}
	return steps, mostAtOnce
}

func TestSameSpeedOnAnyDisplay(t *testing.T) {
	for hertz, wantAtOnce := range map[time.Duration]int{25: 3, 50: 2, 60: 1, 75: 1, 144: 1, 1000: 1} {
		if steps, atOnce := play(hertz); steps < 598 || steps > 602 || atOnce != wantAtOnce {
			t.Errorf("%d Hz: %d steps, up to %d at once; want 600 and %d", hertz, steps, atOnce, wantAtOnce)
		}
	}
}

func TestAStallIsNotCaughtUpWith(t *testing.T) {
	var c Clock
	c.deal(0, 0)
	const stall = 24 * 60 * 60 * 1000
	for _, turn := range []struct {
		now   uint32
		steps int
	}{{stall, 4}, {stall + 16, 0}, {stall + 17, 1}} {
		if steps := c.deal(turn.now*ticksPerMillisecond, 0); steps != turn.steps {
			t.Errorf("%d ms after the stall: %d steps, want %d", turn.now-stall, steps, turn.steps)
		}
	}
}
