package synth

const (
	walls    = 8
	roomSize = 1 << 12
	wet      = 0.25
)

// A room is a reverb: a network of delays, each of which feeds all the others.
type room struct {
	used   bool
	now    uint
	delays [roomSize][walls]float32
	dulled [walls]float32
}

// sample takes in a sample, and returns the room's answer on each side.
func (r *room) sample(in, seconds float32) (left, right float32) {
	r.now++
	heard := &r.delays[r.now%roomSize]
	// Taking twice their mean from all the reflections mixes them and loses nothing.
	shared := in + silence
	for _, x := range heard {
		shared -= float32(x * (2. / walls))
	}
	for i, x := range heard {
		// Each side hears other walls, which makes the sound wide.
		left, right = right, float32(x*wet)-left
		r.dulled[i] += float32((x + shared - r.dulled[i]) * 0.75)

		// Uneven lengths, from 25 to 80 ms, so that reflections do not fall together.
		length := uint(1103 + i*(i*23+181))
		// The gain is close to that of 60 dB in so many seconds, and is never above 1.
		loss := float32(length) * (3.45 / SampleRate)
		gain := 1 - 2*loss/(seconds+loss)
		r.delays[(r.now+length)%roomSize][(i+1)%walls] = r.dulled[i] * gain
	}
	return left, right
}
