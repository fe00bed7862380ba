package export

import (
	"encoding/binary"
	"io"

	"github.com/mote4k/mote/draw/screen"
)

// WAVHeader starts a WAV file, which the given number of steps of 16-bit
// little-endian mono samples must follow.
func WAVHeader(w io.Writer, steps int) error {
	const pcm, mono, bytesPerSample = 1, 1, 2
	size := uint32(steps * screen.SamplesPerStep * bytesPerSample)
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
		[4]byte([]byte("RIFF")), 36 + size, [8]byte([]byte("WAVEfmt ")), 16, pcm, mono,
		screen.SampleRate, screen.SampleRate * bytesPerSample, bytesPerSample, 16, [4]byte([]byte("data")), size,
	})
}
