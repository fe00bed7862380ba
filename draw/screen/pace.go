package screen

// Time is counted in ticks, the longest time that divides both a millisecond
// and a step. They wrap, so only differences mean anything.
const ticksPerMillisecond, ticksPerStep = 3, 3 * 1000 / StepsPerSecond

// All in steps.
const (
	// musicAhead is how much Music is kept queued, and so the longest that one
	// picture may take.
	musicAhead = 4 * StepsPerSecond
	// soundAhead is the same for Sound, whose picture is that much early: enough
	// to ride out a late frame, and little enough for the two to seem as one.
	soundAhead = 5

	// The most that is caught up with between two pictures. Each Frame taken to
	// catch up makes the next picture later still, while a Step should be cheap.
	maxFrames, maxSteps = 8, musicAhead
)

// followSound corrects the ticks that the picture is behind by the clock, given
// the samples that are queued and the steps of them that should be. A device
// takes its samples in gulps, which would make frames uneven, so the clock has
// its way for as long as it is within a step of the sound.
func followSound(owed uint32, queued, ahead, most int) uint32 {
	if queued == 0 {
		return owed
	}
	behind := int32(ahead-int(uint32(queued)/SamplesPerStep)) * ticksPerStep
	if early := int32(owed) - behind; -ticksPerStep <= early && early < 2*ticksPerStep {
		return owed
	}
	return uint32(min(max(behind, 0), int32(most)*ticksPerStep))
}
