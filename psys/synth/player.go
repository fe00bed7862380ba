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
	echoRows       = 3 // a dotted eighth, which falls between the notes
	echoSize       = 1 << 16
	stepsKept      = 1 << 12
)

// A Player plays a song. It is large, so make it a global variable.
type Player struct {
	// Time is the number of samples played on each side. Set it to jump in the
	// song: each voice comes in with its next note.
	Time int

	channels            [MaxVoices]channel
	envelopes           [stepsKept][MaxVoices]float32
	leftEcho, rightEcho [echoSize]float32
	room                room
}

// Play fills out with the song's next samples, in mono.
func (p *Player) Play(song *Song, out []int16) {
	for i := range out {
		left, _ := p.sample(song, false)
		out[i] = quantize(left)
	}
}

// PlayStereo fills out with the song's next pairs of samples: left, then right.
func (p *Player) PlayStereo(song *Song, out []int16) {
	stereo := song.wide()
	for i := 1; i < len(out); i += 2 {
		left, right := p.sample(song, stereo)
		out[i-1] = quantize(left)
		if out[i] = out[i-1]; stereo {
			out[i] = quantize(right)
		}
	}
}

// Envelope returns how loud the song's nth voice is, from 0 to 1, at the last
// sample played.
func (p *Player) Envelope(n int) float32 { return p.channels[n].envelope }

// EnvelopeAt returns what Envelope did at the end of a step of 1/60 s, counted
// from 0. It is for a picture whose sound is made ahead, by up to a minute.
func (p *Player) EnvelopeAt(n, step int) float32 { return p.envelopes[uint(step)%stepsKept][n] }

// sample plays one sample. Without stereo the left side has the whole mix.
func (p *Player) sample(song *Song, stereo bool) (float32, float32) {
	now := uint64(p.Time)
	p.Time++
	at := song.moment(now)

	var left, right side
	var toRoom float32
	left.begin(song, p.leftEcho[uint16(now)])
	if stereo {
		right.begin(song, p.rightEcho[uint16(now)])
	}
	for i := range song.Voices {
		v, c := &song.Voices[i], &p.channels[i]
		if v.Follow != nil {
			c.follow(v, at.beat())
		}
		c.play(v, at)
		sound := c.sample(v)
		p.envelopes[now/samplesPerStep%stepsKept][i] = c.envelope
		if v.Reverb != 0 {
			p.room.used = true
			toRoom += float32(sound * within(v.Reverb, -ample, ample))
		}
		if stereo {
			// The squares of the two shares have the same sum wherever the voice is.
			pan := within(v.Pan, -1, 1)
			right.add(v, c, float32(sound*fmath.Sqrt(1+pan)))
			sound = float32(sound * fmath.Sqrt(1-pan))
		}
		left.add(v, c, sound)
	}

	delay := at.row * echoRows / at.sample
	for delay > echoSize {
		delay /= 2 // which keeps the echo of a very slow song in time
	}
	p.rightEcho[uint16(now+delay)] = left.toEcho
	if stereo {
		p.leftEcho[uint16(now+delay)] = right.toEcho
	} else {
		p.leftEcho[uint16(now+delay)] = left.toEcho
	}
	if p.room.used {
		l, r := p.room.sample(toRoom, orElse(song.Room, 2))
		return left.mix + l, right.mix + r
	}
	return left.mix, right.mix
}

// A side gathers one sample for one loudspeaker.
type side struct{ mix, toEcho float32 }

func (s *side) begin(song *Song, echo float32) {
	s.mix, s.toEcho = echo, float32(echo*within(song.Feedback, -1, 1))
}

func (s *side) add(v *Voice, c *channel, sound float32) {
	s.mix = float32(s.mix*(1-float32(within(v.Duck, -1, 2)*c.envelope))) + sound
	s.toEcho += float32(sound * within(v.Echo, -ample, ample))
}

// quantize bends a loud mix smoothly into range, where a cut would crackle.
func quantize(mix float32) int16 { return int16(32767 * mix / fmath.Sqrt(1+float32(mix*mix))) }
