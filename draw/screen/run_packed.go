//go:build motepack

package screen

import (
	"unsafe"

	"github.com/mote4k/mote/draw"
)

// The device that SDL_OpenAudio opens, and the bytes of sound to keep queued on it.
const speaker, soundAhead = 1, 4 * 2 * SamplesPerStep

var (
	canvas  = draw.Canvas{W: DefaultWidth, H: DefaultHeight}
	input   event
	samples [SamplesPerStep]int16
	sound   = audioSpec{rate: SampleRate, format: signed16, channels: 1, samples: 512}
)

// Run plays the show until it ends, Esc is pressed or the window is closed.
// If there can be no window, it ends the program with status 1.
func (s Show) Run() {
	canvas.W, canvas.H = s.size()
	open()
	if s.Sound != nil {
		openAudio(&sound, nil)
		pauseAudio(0)
	}
	for step := uint32(0); s.Steps <= 0 || step < uint32(s.Steps); {
		if waitEventTimeout(&input, 1) != 0 {
			if input.kind == quitEvent || input.kind == keyDownEvent && input.key == escapeKey {
				return
			}
		} else if s.due(step) {
			if s.Sound != nil {
				s.Sound(samples[:])
				queueAudio(speaker, unsafe.Pointer(&samples), 2*SamplesPerStep)
			}
			s.Frame(&canvas)
			present()
			step++
		}
	}
}

// due reports whether it is time for a step: by the sound, while any is playing.
func (s *Show) due(step uint32) bool {
	if s.Sound != nil {
		if queued := getQueuedAudioSize(speaker); queued != 0 {
			return queued < soundAhead
		}
	}
	const gcd = 20 // of the two rates, so that neither product wraps for a fortnight
	return getTicks()*(StepsPerSecond/gcd) >= step*(1000/gcd)
}

func (s Show) runSilent() { s.Run() }
