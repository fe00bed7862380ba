package screen

var samples [2 * SamplesPerStep]int16

// play is the loop of every show, on every host.
func (s *Show) play(present func()) {
	taken, made := 0, 0     // steps of the picture, and of the music
	last := uint32(1 << 31) // when the latest step was due; long ago, so it starts as after a stall
turns:
	for wait() {
		now, owed := uint32(0), uint32(ticksPerStep)
		if !s.clockless() {
			now = milliseconds() * ticksPerMillisecond
			if owed = now - last; owed < ticksPerStep {
				continue
			}
			if owed = s.toCatchUp(owed, made-taken); s.channels() != 0 && owed == 0 {
				last = now
				continue
			}
		} else if s.Sound != nil && queuedSound() > soundAhead*SamplesPerStep {
			continue
		}
		for late := true; late; late = !s.clockless() && owed >= ticksPerStep {
			if s.endsAt(taken) {
				if !bare && s.channels() != 0 && queuedSound() != 0 {
					continue turns
				}
				return
			}
			for ; s.wantsMusic(taken, made); made++ {
				s.Music(samples[:])
				queueSound(samples[:])
			}
			if s.channels() == 1 {
				s.Sound(samples[:SamplesPerStep])
				queueSound(samples[:SamplesPerStep])
			}
			if s.Step != nil {
				s.Step()
			}
			if s.Frame != nil {
				s.Frame(&canvas)
			}
			taken++
			owed -= ticksPerStep
		}
		last = now - owed
		if s.Draw != nil {
			s.Draw(&canvas)
		}
		present()
	}
}

// clockless reports whether only the host's wait, or the sound's queue, sets the pace.
func (s *Show) clockless() bool { return bare && s.Music == nil }

func (s *Show) endsAt(step int) bool { return s.Steps > 0 && step == s.Steps }

// toCatchUp returns the ticks to take steps for before the next picture, when so
// many are owed by the clock and the music has been made so many steps further.
func (s *Show) toCatchUp(owed uint32, ahead int) uint32 {
	most := maxSteps
	if s.Frame != nil {
		most = maxFrames
	}
	if exact || owed > uint32(most)*ticksPerStep { // a stall is let go
		owed = ticksPerStep
		if !exact && s.channels() == 1 {
			owed *= soundAhead // to fill the queue
		}
	}
	if exact || s.channels() == 0 {
		return owed
	}
	if s.Music == nil {
		ahead = soundAhead
	}
	return followSound(owed, queuedSound(), ahead, most)
}

func (s *Show) wantsMusic(taken, made int) bool {
	if s.Music == nil || s.endsAt(made) {
		return false
	}
	// With no device nothing is ever queued, and the music keeps to the steps.
	queued := queuedSound()
	return made == taken || 0 < queued && queued < musicAhead*SamplesPerStep
}
