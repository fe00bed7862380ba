package screen

// A tick is the longest time that divides both a millisecond and a step.
const ticksPerMillisecond, ticksPerStep = 3, 3 * 1000 / StepsPerSecond

// A metronome beats once a step.
type metronome struct {
	next uint32 // in ticks, which wrap
}

// due returns how many beats there have been since it was last asked.
func (m *metronome) due(milliseconds uint32) (beats int) {
	for ; int32(milliseconds*ticksPerMillisecond-m.next) >= 0; m.next += ticksPerStep {
		beats++
	}
	return beats
}

// followSound corrects the steps that are due by the clock, given the samples
// that are queued and the steps of them that should be. A device takes its
// samples in gulps, which would make frames uneven, so the clock has its way
// for as long as it is within a step of the sound.
func followSound(due, queued, ahead int) int {
	if queued == 0 {
		return due
	}
	behind := ahead - queued/SamplesPerStep
	return min(max(due, behind-1), behind+1)
}
