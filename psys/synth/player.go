// Package synth is a small synthesiser and pattern player.
//
// A [Song] is a table of voices. Each [Voice] plays patterns of notes, one to
// a row; four rows make a beat and sixteen a bar. A [Player] turns the song
// into 16-bit samples, mono or stereo and the same on every processor, and
// tells the pictures how loud each voice is. Nothing here allocates.
//
// A setting that is out of range counts as the nearest that is not. What a
// song leaves unset costs a packed program no bytes.
package synth

import "github.com/mote4k/mote/psys/fmath"

const (
	// SampleRate is the number of samples in a second.
	SampleRate = 44100
	// MaxVoices is the most voices that a song may have.
	MaxVoices = 16

	samplesPerStep = SampleRate / 60
	echoSize       = 1 << 16
	stepsKept      = 1 << 12
)

// A Player plays a song. It is large, so make it a global variable.
type Player struct {
	// Time is the number of samples played on each side. Set it to jump in the
	// song: each voice comes in with its next note.
	Time int

	channels  [MaxVoices]channel
	envelopes [stepsKept][MaxVoices]float32
	room      room

	middleEcho, sideEcho [echoSize]float32
	panned               bool // until a voice is, there is no side to work out
}

// Play fills out with the song's next samples, in mono.
func (p *Player) Play(song *Song, out []int16) {
	for i := range out {
		middle, _ := p.sample(song)
		out[i] = quantize(middle)
	}
}

// PlayStereo fills out with the song's next pairs of samples: left, then right.
func (p *Player) PlayStereo(song *Song, out []int16) {
	for i := 1; i < len(out); i += 2 {
		middle, side := p.sample(song)
		out[i] = quantize(middle + side)
		if out[i-1] = out[i]; side != 0 {
			out[i-1] = quantize(middle - side)
		}
	}
}

// Envelope returns how loud the song's nth voice is, from 0 to 1, at the last
// sample played.
func (p *Player) Envelope(n int) float32 { return p.channels[n].envelope }

// EnvelopeAt returns what Envelope did at the end of a step of 1/60 s, counted
// from 0. It is for a picture whose sound is made ahead, by up to a minute.
func (p *Player) EnvelopeAt(n, step int) float32 { return p.envelopes[uint(step)%stepsKept][n] }

// sample returns the mono mix, and the side: what the right has more than
// that, and the left less.
func (p *Player) sample(song *Song) (float32, float32) {
	now := uint64(p.Time)
	p.Time++
	at := song.moment(now)
	if song.Follow != nil {
		song.follow(at)
	}

	var side bus
	var toRoom float32
	middle := newBus(song, p.middleEcho[uint16(now)])
	if p.panned {
		side = newBus(song, p.sideEcho[uint16(now)])
	}
	for i := range song.Voices {
		v, c := &song.Voices[i], &p.channels[i]
		c.play(v, at)
		sound := c.sample(v, song.Follow != nil)
		p.envelopes[now/samplesPerStep%stepsKept][i] = c.envelope

		middle.add(v, c, sound)
		if p.panned = p.panned || v.Pan != 0; p.panned {
			side.add(v, c, float32(sound*within(v.Pan, -1, 1)))
		}
		if p.room.used = p.room.used || v.Reverb != 0; p.room.used {
			toRoom += float32(sound * within(v.Reverb, -ample, ample))
		}
	}

	later := uint16(now + at.echoDelay())
	p.middleEcho[later] = middle.toEcho
	if p.panned {
		p.sideEcho[later] = -side.toEcho // so that each echo crosses over
	}
	if p.room.used {
		return p.room.sample(now, toRoom, orElse(song.Room, 2), middle.mix, side.mix)
	}
	return middle.mix, side.mix
}

// A bus gathers the voices into one sample, and one for the echo.
type bus struct{ mix, toEcho float32 }

func newBus(song *Song, echo float32) bus {
	return bus{echo, float32(echo * within(song.Feedback, -1, 1))}
}

func (b *bus) add(v *Voice, c *channel, sound float32) {
	b.mix = float32(b.mix*(1-float32(within(v.Duck, -1, 2)*c.envelope))) + sound
	b.toEcho += float32(sound * within(v.Echo, -ample, ample))
}

// quantize bends a loud mix smoothly into range, where a cut would crackle.
func quantize(mix float32) int16 { return int16(32767 * mix / fmath.Sqrt(1+float32(mix*mix))) }
