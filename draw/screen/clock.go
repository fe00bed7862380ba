//go:build !motepack

package screen

import "time"

// OpenSpeaker returns the default sound device for mono samples, or nil if there is none.
func OpenSpeaker() *Speaker { return openSpeaker(1) }

// OpenStereoSpeaker is like OpenSpeaker, for samples that go left, right, left and so on.
func OpenStereoSpeaker() *Speaker { return openSpeaker(2) }

// A Clock deals out 60 steps a second. The zero value is ready for use.
type Clock struct {
	// Speaker, if set, has the last word: steps keep pace with its sound.
	Speaker *Speaker
	// Ahead is how many more steps of sound the Speaker has been given than
	// have been taken. Leave it 0 if each step makes its own.
	Ahead int

	beat    metronome
	started bool
}

// Wait sleeps until a step is due, and returns how many are: one, or a few
// after a slow frame.
func (c *Clock) Wait() (steps int) {
	for {
		if steps = c.deal(uptime(), c.Speaker.queued()); steps > 0 {
			return steps
		}
		time.Sleep(time.Millisecond)
	}
}

func (c *Clock) deal(now uint32, queued int) (steps int) {
	if !c.started {
		c.beat.next, c.started = now*ticksPerMillisecond, true
	}
	switch steps = c.beat.due(now); {
	case steps == 0:
		return 0
	case c.Ahead > 0:
		return min(followSound(steps, queued, c.Ahead), maxSteps)
	case c.Speaker != nil && queued == 0:
		steps = max(steps, 2) // one would be played before the next is due
	}
	return min(followSound(steps, queued, soundAhead), maxFrames)
}
