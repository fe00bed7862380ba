// Package synth is a small synthesiser and pattern player.
//
// A [Song] is a table of voices. Each [Voice] repeats a pattern of notes, one
// to a row; four rows make a beat and sixteen a bar. A [Player] turns the song
// into 16-bit mono samples, the same on every processor, and tells the
// pictures how loud each voice is just now. Nothing here allocates.
package synth

import (
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/timeline"
)

const (
	// SampleRate is the number of samples in a second.
	SampleRate = 44100
	// MaxVoices is the most voices that a song may have.
	MaxVoices = 16

	rowsPerBeat = 4
	beatsPerBar = 4
	echoRows    = 3 // a dotted eighth, which falls between the notes
)

// A Song is a piece of music.
type Song struct {
	Voices   []Voice
	Tempo    timeline.Tempo // from 1 to 118 steps a beat
	Feedback float32        // below 1: how much of each echo comes round again
}

// A Player plays a song. It is large, so make it a global variable.
type Player struct {
	// Time is the number of samples played. Set it to jump in the song: each
	// voice comes in with its next note.
	Time int

	channels [MaxVoices]channel
	echo     [1 << 16]float32
}

// Play fills out with the song's next samples.
func (p *Player) Play(song *Song, out []int16) {
	for i := range out {
		out[i] = p.sample(song)
	}
}

// Envelope returns how loud the song's nth voice is, from 0 to 1.
func (p *Player) Envelope(n int) float32 { return p.channels[n].envelope }

func (p *Player) sample(song *Song) int16 {
	beat := uint(song.Tempo) * (SampleRate / 60)
	now := uint(p.Time)
	p.Time++

	mix := p.echo[uint16(now)]
	send := float32(mix * song.Feedback)
	for i := range song.Voices {
		v, c := &song.Voices[i], &p.channels[i]
		// A row need not be a whole number of samples, so count in quarter samples.
		if length := beat * uint(v.Hold+1); now*rowsPerBeat%length < rowsPerBeat {
			c.play(v, now*rowsPerBeat/length, now/beat/beatsPerBar)
		}
		sound := c.sample(v)
		mix = float32(mix*(1-float32(v.Duck*c.envelope))) + sound
		send += float32(sound * v.Echo)
	}
	p.echo[uint16(now+beat*echoRows/rowsPerBeat)] = send

	// A loud mix is bent smoothly into range, where a cut would crackle.
	return int16(32767 * mix / fmath.Sqrt(1+float32(mix*mix)))
}

// play strikes an entry of the voice's pattern, if that is a note and the
// voice plays in this bar.
func (c *channel) play(v *Voice, entry, bar uint) {
	if bar >= uint(len(v.Levels)) || v.Levels[bar] <= '0' || len(v.Notes) == 0 {
		return
	}
	if note := v.Notes[entry%uint(len(v.Notes))]; note != Rest {
		c.pitch, c.strike = note.Hertz(), float32(v.Levels[bar]-'0')/9
	}
}
