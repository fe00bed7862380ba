package screen

// All in steps.
const (
	// musicAhead is how much Music is kept queued, and so the longest that one
	// picture may take.
	musicAhead = 4 * StepsPerSecond
	// soundAhead is the same for Sound, whose picture is that much early: enough
	// to ride out a late frame, and little enough for the two to seem as one.
	soundAhead = 5

	// The most that is caught up with between two pictures; the rest of the time
	// is let go. Each Frame taken to catch up makes the next picture later still,
	// while a Step is meant to be cheap.
	maxFrames, maxSteps = 4, 2 * StepsPerSecond
)

var samples [2 * SamplesPerStep]int16

// play is the loop of every show, on every host.
func (s *Show) play() {
	beat := metronome{next: milliseconds() * ticksPerMillisecond}
	taken, made := 0, 0 // steps of the picture, and of the sound
	for wait() {
		due := beat.due(milliseconds())
		if due == 0 {
			continue
		}
		batch := 0
		for ; batch < s.maxBatch() && s.isDue(due-batch, made-taken); batch++ {
			if s.endsAt(taken) {
				for s.channels() != 0 && queuedSound() != 0 && wait() {
				}
				return
			}
			for s.wantsSound(taken, made) {
				s.makeSound()
				made++
			}
			if s.Step != nil {
				s.Step()
			}
			if s.Frame != nil {
				s.Frame(&canvas)
			}
			taken++
		}
		if batch == 0 {
			continue
		}
		if s.Draw != nil {
			s.Draw(&canvas)
		}
		present()
	}
}

func (s *Show) endsAt(step int) bool { return s.Steps > 0 && step == s.Steps }

func (s *Show) maxBatch() int {
	switch {
	case exact:
		return 1
	case s.Frame != nil:
		return maxFrames
	}
	return maxSteps
}

// isDue reports whether to take a step, when the clock has so many due and the
// sound has been made so many further.
func (s *Show) isDue(due, ahead int) bool {
	if s.Music == nil {
		ahead = soundAhead
	}
	if s.channels() != 0 && !exact {
		due = followSound(due, queuedSound(), ahead)
	}
	return due > 0
}

func (s *Show) wantsSound(taken, made int) bool {
	if s.Music == nil || s.endsAt(made) {
		return s.Sound != nil && made == taken
	}
	// With no device nothing is ever queued, and the music keeps to the steps.
	queued := queuedSound()
	return made == taken || 0 < queued && queued < musicAhead*SamplesPerStep
}

func (s *Show) makeSound() {
	if s.Music != nil {
		s.Music(samples[:])
	} else {
		s.Sound(samples[:SamplesPerStep])
	}
	queueSound(samples[:s.channels()*SamplesPerStep])
}
