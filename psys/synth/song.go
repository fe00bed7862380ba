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
}

// A moment is a time in a song, with the lengths of a sample and of a row. All
// are in ticks, which are short enough to make them whole, so nothing drifts.
type moment struct{ time, sample, row uint64 }

func (m moment) beat() float32 { return float32(m.time) / float32(m.row*rowsPerBeat) }

// moment returns the time after so many samples.
func (s *Song) moment(samples uint64) moment {
	const fine, fastest = 1 << 16, 10000
	sample, row := uint64(rowsPerBeat), uint64(SampleRate/2)
	switch {
	case s.BPM > 0:
		sample, row = uint64(within(float32(s.BPM), 1, fastest)*(rowsPerBeat*fine)), 60*SampleRate*fine
	case s.Tempo > 0:
		row = uint64(s.Tempo) * samplesPerStep
	}
	return moment{samples * sample, sample, row}
}

// wide reports whether the song may sound different on the two sides.
func (s *Song) wide() bool {
	for i := range s.Voices {
		if v := &s.Voices[i]; v.Pan != 0 || v.Reverb != 0 || v.Follow != nil {
			return true
		}
	}
	return false
}

// play strikes the voice's note for this moment, if it has one.
func (c *channel) play(v *Voice, at moment) {
	bar, levels, notes := at.time/(at.row*rowsPerBar), v.Levels, v.Notes
	if v.Order != "" {
		var first uint64
		notes, first = v.pattern(bar)
		at.time -= first * at.row * rowsPerBar
		if levels == "" && bar < uint64(len(v.Order)) {
			levels, bar = "9", 0
		}
	}
	length := at.row * v.rows()
	if at.time%length >= at.sample || bar >= uint64(len(levels)) || levels[bar] <= '0' || len(notes) == 0 {
		return
	}
	if note := notes[at.time/length%uint64(len(notes))]; note != Rest {
		c.pitch, c.strike = note.Hertz(), float32(min(levels[bar]-'0', 9))/9
	}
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
