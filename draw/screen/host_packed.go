//go:build motepack && !motewindows

package screen

// The host of a packed file for Linux. How it opens its window and presents is
// in window_packed.go, or in fullscreen_packed.go.

import "unsafe"

const speaker = 1 // the device that SDL_OpenAudio opens

var (
	window handle
	input  event
	sound  = audioSpec{rate: SampleRate, format: signed16, channels: 2, samples: 512}

	sampleShift uint // from bytes to samples; the packer cannot tell that SDL leaves sound alone

	sawMouse bool
	mouse    point
	room     point
)

// The window stays for the next show, and goes when the program does.
func closeWindow() {}

var barePause = 1 // milliseconds

func (s *Show) choosePause() {
	if s.clockless() && s.Sound == nil {
		barePause = 1000 / StepsPerSecond
	}
}

func wait() bool {
	if bare { // any key ends the show
		waitEventTimeout(&input, barePause)
		return input.kind|(keyDownEvent^quitEvent) != keyDownEvent
	}
	// Only the first call pauses, or a busy mouse would hold the show up.
	for pause := 1; waitEventTimeout(&input, pause) != 0; pause = 0 {
		if input.kind == quitEvent || input.kind == keyDownEvent && input.key == escapeKey {
			return false
		}
	}
	return true
}

func milliseconds() uint32 { return getTicks() }

func openSound(channels int) {
	sound.channels, sampleShift = uint8(channels), uint(channels&3)
	openAudio(&sound, nil)
	pauseAudio(0)
}

func closeSound() { closeAudio() }

func queueSound(samples []int16) { queueAudio(speaker, unsafe.Pointer(&samples[0]), 2*len(samples)) }

func queuedSound() int { return int(getQueuedAudioSize(speaker) >> sampleShift) }

func pointer() (x, y float32, known bool) {
	getMouseState(&mouse.x, &mouse.y)
	getWindowSize(window, &room.x, &room.y)
	sawMouse = sawMouse || mouse.x|mouse.y != 0
	x, y = onCanvas()
	return x, y, sawMouse
}

func buttonHeld(b Button) bool { return getMouseState(nil, nil)&b.mask() != 0 }

func keyHeld(k Key) bool { return getKeyboardState(nil)[getScancodeFromKey(k.keycode())] }
