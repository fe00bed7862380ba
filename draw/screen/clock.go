//go:build !motepack

package screen

import "time"

// OpenSpeaker returns the default sound device for mono samples, or nil if there is none.
func OpenSpeaker() *Speaker { return new(Speaker).open(1) }

// OpenStereoSpeaker is like OpenSpeaker, for samples that go left, right, left and so on.
func OpenStereoSpeaker() *Speaker { return new(Speaker).open(2) }

// A Clock deals out 60 steps a second. The zero value is ready for use.
type Clock struct {
	// Speaker, if set, has the last word: steps keep pace with its sound.
	Speaker *Speaker
	// Ahead is how many more steps of sound the Speaker has been given than
	// have been taken. Leave it 0 if each step makes its own.
	Ahead int

	last    uint32 // when the latest step was due
	started bool
}

// Wait sleeps until a step is due, and returns how many are: one, or a few
// after a slow frame.
func (c *Clock) Wait() (steps int) {
	for {
		if steps = c.deal(uptime()*ticksPerMillisecond, c.Speaker.Queued()); steps > 0 {
			return steps
		}
		time.Sleep(time.Millisecond)
	}
}

func (c *Clock) deal(now uint32, queued int) (steps int) {
	const few = 4
	if !c.started {
		c.last, c.started = now-ticksPerStep, true
	}
	owed := now - c.last
	switch {
	case owed < ticksPerStep:
		return 0
	case c.Ahead > 0:
		owed = followSound(owed, queued, c.Ahead, maxSteps)
	case c.Speaker != nil && queued == 0:
		owed = max(owed, 2*ticksPerStep) // one would be played before the next is due
	default:
		owed = followSound(owed, queued, soundAhead, few)
	}
	c.last = now - owed%ticksPerStep
	if steps = int(owed / ticksPerStep); c.Ahead > 0 {
		return min(steps, maxSteps)
	}
	return min(steps, few)
}
