package synth

import "math"

const walls = 16

// A room is a reverb: a ring of delays. At each, what comes round the ring and
// what comes out of the delay are mixed half and half, which loses nothing and
// doubles the reflections.
type room struct {
	used   bool
	ring   float32
	dulled [walls]float32
	delays [walls][echoSize]float32
}

// sample takes in a sample, and returns a mix with the room's answer added.
func (r *room) sample(now uint64, in, seconds, middle, side float32) (float32, float32) {
	// What a delay keeps, for the sound to lose 60 dB in so many seconds.
	const loss = 3.45 * 2200 / SampleRate
	keep := 1 - 2*loss/(seconds+loss)

	for i := range uint64(walls) {
		r.dulled[i] += float32((r.delays[i][uint16(now)] - r.dulled[i]) * 0.75)
		heard := r.dulled[i]
		// Uneven lengths, from 25 to 75 ms, so that reflections do not fall together.
		r.delays[i][uint16(now+1103+i*(i*3+97))] = float32((r.ring-heard)*(keep/math.Sqrt2)) + in + silence
		r.ring = (r.ring + heard) * (1 / math.Sqrt2)
		// The middle and the side hear different walls, which makes the sound wide.
		middle, side = side, float32(heard/8)-middle
	}
	return middle, side
}
