package synth

import "github.com/mote4k/mote/psys/timeline"

const (
	rowsPerBeat = 4
	rowsPerBar  = 4 * rowsPerBeat
)

// A Song is a piece of music. With neither BPM nor Tempo it has 120 beats a minute.
type Song struct {
	Voices   []Voice
	Tempo    timeline.Tempo // steps in a beat
	Feedback float32        // below 1: how much of each echo comes round again
	BPM      timeline.BPM   // beats in a minute; if set, Tempo is not read
	Room     float32        // seconds in which the reverb falls by 60 dB; 0 means 2

	// Follow, if set, may change the song before each sample. That is how a
	// setting follows a track: s.Voices[lead].Cutoff = opening.At(beat).
	Follow func(s *Song, beat float32)
}

func (s *Song) follow(at moment) {
	for i := range s.Voices {
		if v := &s.Voices[i]; v.unfiltered() {
			v.Cutoff = highest // so that a track which comes down to 0 shuts the filter
		}
	}
	s.Follow(s, float32(int64(at.time))/float32(at.row*rowsPerBeat))
}

// A moment is a time in a song, with the lengths of a sample and of a row. All
// are in ticks, which are short enough to make them whole, so nothing drifts.
type moment struct{ time, sample, row uint64 }

// echoDelay returns the samples in a dotted eighth, which falls between the
// notes. In a very slow song it is halved until it fits.
func (m moment) echoDelay() uint64 {
	delay := 3 * m.row / m.sample
	for delay > echoSize {
		delay /= 2
	}
	return delay
}

// moment returns the time after so many samples.
func (s *Song) moment(samples uint64) moment {
	const fine, fastest = 1 << 8, 10000
	sample, row := uint64(rowsPerBeat), uint64(SampleRate/2)
	switch {
	case s.BPM > 0:
		sample, row = uint64(within(float32(s.BPM), 1, fastest)*(rowsPerBeat*fine)), 60*SampleRate*fine
	case s.Tempo > 0:
		row = uint64(s.Tempo) * samplesPerStep
	}
	return moment{samples * sample, sample, row}
}

// play strikes the voice's note for this moment, if it has one.
func (c *channel) play(v *Voice, at moment) {
	notes, first := v.Notes, uint64(0)
	if v.Order != "" {
		notes, first = v.pattern(at.time / at.row / rowsPerBar)
	}
	since, length := at.time-first*rowsPerBar*at.row, v.rows()*at.row
	entry := since / length
	if since%length >= at.sample || len(notes) == 0 {
		return
	}
	level := v.level(first + entry*v.rows()/rowsPerBar)
	if note := notes[entry%uint64(len(notes))]; note != Rest && level > '0' {
		c.pitch, c.strike = note.Hertz(), float32(min(level-'0', 9))/9
	}
}

// level returns the character that says how hard a bar is played.
func (v *Voice) level(bar uint64) byte {
	switch {
	case bar < uint64(len(v.Levels)):
		return v.Levels[bar]
	case v.Levels == "" && bar < uint64(len(v.Order)):
		return '9'
	}
	return 0
}

// rows returns how long an entry of the voice's pattern lasts.
func (v *Voice) rows() uint64 {
	const most = 1 << 24 // which is weeks, and cannot overflow as ticks
	switch {
	case v.Hold < 0:
		return 1
	case v.Hold > most:
		return most
	}
	return uint64(v.Hold) + 1
}

// pattern returns the pattern that Order names for a bar, and the bar in which it began.
func (v *Voice) pattern(bar uint64) (notes []Note, first uint64) {
	at := bar % uint64(len(v.Order))
	for ; at > 0 && v.Order[at-1] == v.Order[at]; at-- {
		bar--
	}
	const lowerCase = 'a' - 'A'
	if n := int(v.Order[at] | lowerCase - 'a'); n < len(v.Patterns) {
		notes = v.Patterns[n]
	}
	return notes, bar
}

// within returns the number from lo to hi that is nearest to a setting. The
// packer drops each test that no setting of a song fails.
func within(setting, lo, hi float32) float32 {
	if !(setting >= lo) {
		return lo
	}
	if setting > hi {
		return hi
	}
	return setting
}

// orElse returns a setting if it is above zero, and otherwise the usual value.
func orElse(setting, usual float32) float32 {
	if setting > 0 {
		return setting
	}
	return usual
}
