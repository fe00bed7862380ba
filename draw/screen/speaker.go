//go:build cgo && !motepack

package screen

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// A Speaker plays samples at [SampleRate]. A nil Speaker is silent.
type Speaker struct {
	device   sdl.AudioDeviceID
	channels int
	buffer   []int16 // a copy, as cgo refuses samples that share a struct with a pointer
}

// open returns s, or nil if there is no device.
func (s *Speaker) open(channels int) *Speaker {
	defer stayOnThread()()
	if sdl.InitSubSystem(sdl.INIT_AUDIO) != nil {
		return nil
	}
	device, err := sdl.OpenAudioDevice("", false,
		&sdl.AudioSpec{Freq: SampleRate, Format: sdl.AUDIO_S16SYS, Channels: uint8(channels), Samples: 512}, nil, 0)
	if err != nil {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
		return nil
	}
	sdl.PauseAudioDevice(device, false)
	s.device, s.channels = device, channels
	return s
}

// Play queues samples behind those that are waiting.
func (s *Speaker) Play(samples []int16) {
	if s != nil && len(samples) > 0 {
		s.buffer = append(s.buffer[:0], samples...)
		sdl.QueueAudio(s.device, unsafe.Slice((*byte)(unsafe.Pointer(&s.buffer[0])), 2*len(samples)))
	}
}

// Hush drops the samples that are waiting.
func (s *Speaker) Hush() {
	if s != nil {
		sdl.ClearQueuedAudio(s.device)
	}
}

// Close gives the device back.
func (s *Speaker) Close() {
	if s != nil {
		sdl.CloseAudioDevice(s.device)
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
	}
}

// Queued returns how many samples of each channel are waiting.
func (s *Speaker) Queued() int {
	if s == nil {
		return 0
	}
	return int(sdl.GetQueuedAudioSize(s.device)) / (2 * s.channels)
}
