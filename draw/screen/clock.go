//go:build !motepack

package screen

import "time"

const (
	// After a stall, time is dropped rather than caught up with: steps taken
	// to catch up would make the next frame late too.
	maxCatchUp = 4

	// The steps of sound to keep queued: enough to ride out a late frame,
	// few enough for sound and picture to seem as one.
	minQueued, maxQueued = 2, 5
)

// A Clock deals out 60 steps a second. The zero value is ready for use.
type Clock struct {
	// Speaker, if set, has the last word: steps keep pace with its sound.
	Speaker *Speaker

	start time.Duration
	dealt int64
}

// Wait sleeps until a step is due, and returns how many are: one, or a few
// after a slow frame.
func (c *Clock) Wait() (steps int) {
	if c.dealt == 0 {
		c.start = uptime()
	}
	pause, steps := c.deal(uptime() - c.start)
	time.Sleep(pause)
	if c.Speaker != nil {
		if c.Speaker.queued() > maxQueued {
			c.start += time.Second / StepsPerSecond
		}
		steps = max(steps, minQueued-c.Speaker.queued())
	}
	return steps
}

// deal returns how long to wait from now, and the steps to take then.
func (c *Clock) deal(now time.Duration) (pause time.Duration, steps int) {
	next := time.Duration(c.dealt) * time.Second / StepsPerSecond
	due := max(int64(now*StepsPerSecond/time.Second)+1-c.dealt, 1)
	c.dealt += due
	return max(next-now, 0), int(min(due, maxCatchUp))
}
