package synth

// A Voice is an instrument and the part that it plays, one note at a time.
// Its sound runs from the oscillators through the filter to the envelope.
type Voice struct {
	// Notes is the pattern, which repeats for as long as the song lasts.
	Notes []Note
	// Patterns take the place of Notes if there is an Order.
	Patterns [][]Note
	// Order has a letter for each bar, which names its pattern: 'A' is the
	// first, and '.' is none. A pattern starts afresh where the letter changes,
	// and runs on or repeats while it stays. Order repeats while Levels lasts.
	Order string
	// Levels has a digit for each bar of the song: how hard the notes in that
	// bar are struck, from 1 to 9. With a '.', and after the last, none is.
	// With no Levels, an Order is played once, at 9.
	Levels string
	// Wave is the oscillators' shape. With none the voice is silent, but its
	// envelope can still drive a picture.
	Wave Wave
	// Hold is the number of extra rows that each entry of a pattern lasts.
	Hold int

	Detune float32 // how far the outer two of the three oscillators are off pitch: 0.01 is 1%
	Bend   float32 // how far the envelope lifts the pitch: 1 is an octave at its top

	Attack float32 // seconds in which the envelope goes 63% of the way up
	Decay  float32 // and down; 0 means a quarter

	Cutoff    float32 // the filter's corner in hertz, with the envelope at rest
	Sweep     float32 // the hertz that the envelope adds; with neither, the filter is wide open
	Resonance float32 // from 0 to 1: how much the filter rings at its corner
	Treble    float32 // 0 keeps what is below the corner, 1 what is above it

	Gain   float32 // loudness
	Pan    float32 // from -1, which is left, to 1; the mean of the sides stays the same
	Echo   float32 // how much of the voice goes to the echo, which crosses from side to side
	Reverb float32 // how much of it goes to the reverb
	Duck   float32 // from 0 to 1: how far its envelope turns down the voices listed before it
}

// A channel is the state of one voice.
type channel struct {
	pitch    float32 // hertz
	strike   float32 // jumps up with each note, then dies away
	envelope float32 // follows strike, so that it never jumps
	filter   filter
	phases   [3]uint32
}

const (
	// silence is where an envelope comes to rest. Sinking on towards zero would
	// reach the denormal numbers, on which processors are a hundred times slower.
	silence = 1.0 / (1 << 20)
	// These bound the settings that have no natural end, so that no mix overflows.
	ample, loudest = 256, 1 << 16
)

// sample returns the voice's next sample. A moving voice may change its settings.
func (c *channel) sample(v *Voice, moving bool) float32 {
	c.strike = approach(c.strike, silence, orElse(v.Decay, 0.25))
	c.envelope = approach(c.envelope, c.strike, within(v.Attack, 0, ample))

	var in float32
	speed := c.pitch * (1 + float32(within(v.Bend, -ample, ample)*c.envelope)) * (1 << 32 / float32(SampleRate))
	for i := range c.phases {
		c.phases[i] += uint32(int64(speed * (1 + float32(within(v.Detune, -ample, ample)*float32(i-1)))))
		if v.Wave != nil {
			in += v.Wave(c.phases[i])
		}
	}
	return float32(c.filter.sample(v, in, c.envelope, moving) * c.envelope * within(v.Gain, -loudest, loudest))
}

// approach moves x one sample's way towards a goal.
func approach(x, goal, seconds float32) float32 {
	return x + (goal-x)/(1+float32(seconds*SampleRate))
}
