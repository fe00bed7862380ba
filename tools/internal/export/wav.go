package export

import (
	"encoding/binary"
	"io"

	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/psys/synth"
)

// SamplesPerStep is how many samples of each channel a step has.
const SamplesPerStep = synth.SampleRate / fx.StepsPerSecond

// WAVHeader starts a WAV file, which the given number of steps of 16-bit
// little-endian samples must follow, with one channel after the other in each.
func WAVHeader(w io.Writer, steps, channels int) error {
	const pcm, bits = 1, 16
	bytesPerSample := uint32(channels * bits / 8)
	size := uint32(steps*SamplesPerStep) * bytesPerSample
	return binary.Write(w, binary.LittleEndian, struct {
		RIFF                       [4]byte
		FileSize                   uint32
		WAVEfmt                    [8]byte
		FormatSize                 uint32
		Encoding, Channels         uint16
		SampleRate, BytesPerSecond uint32
		BytesPerSample, Bits       uint16
		Data                       [4]byte
		DataSize                   uint32
	}{
		[4]byte([]byte("RIFF")), 36 + size, [8]byte([]byte("WAVEfmt ")), 16, pcm, uint16(channels),
		synth.SampleRate, synth.SampleRate * bytesPerSample, uint16(bytesPerSample), bits, [4]byte([]byte("data")), size,
	})
}
