package export

import (
	"bytes"
	"context"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// Particles are noise to a compressor: more effort saves a tenth, in five times the time.
var pngEncoder = png.Encoder{CompressionLevel: png.BestSpeed}

const pngSignature = "\x89PNG\r\n\x1a\n"

// PNG writes one frame as a plain PNG, and more as an animated one.
func PNG(ctx context.Context, w io.Writer, clip Clip) error {
	if clip.Count == 1 {
		return clip.each(ctx, 0, 1, func(_ int, c *draw.Canvas) error { return pngEncoder.Encode(w, clip.image(c)) })
	}
	animation := animationControl{Frames: uint32(clip.Count)}
	if clip.Once {
		animation.Plays = 1
	}
	// Each frame is encoded as a PNG of its own, whose chunks are then relabelled.
	var still, out bytes.Buffer
	var sequence uint32
	numbered := func(data []byte) []byte {
		sequence++
		return append(binary.BigEndian.AppendUint32(nil, sequence-1), data...)
	}
	return clip.each(ctx, 0, 1, func(i int, c *draw.Canvas) error {
		img := clip.image(c)
		if nrgba, ok := img.(*image.NRGBA); ok && nrgba.Opaque() {
			img = withAlpha{nrgba}
		}
		still.Reset()
		if err := pngEncoder.Encode(&still, img); err != nil {
			return err
		}
		for rest := still.Bytes()[len(pngSignature):]; len(rest) > 0; {
			size := binary.BigEndian.Uint32(rest)
			kind, data := string(rest[4:8]), rest[8:8+size]
			rest = rest[12+size:]
			switch {
			case kind == "IHDR":
				if i == 0 {
					out.WriteString(pngSignature)
					writeChunk(&out, kind, data)
					writeChunk(&out, "acTL", bigEndian(animation))
				}
				writeChunk(&out, "fcTL", numbered(bigEndian(
					frameControl{Width: uint32(clip.W), Height: uint32(clip.H), Delay: 1, PerSecond: uint16(clip.FPS)})))
			case kind == "IDAT" && i > 0:
				writeChunk(&out, "fdAT", numbered(data))
			case kind == "IDAT", (kind == "PLTE" || kind == "tRNS") && i == 0, kind == "IEND" && i == clip.Count-1:
				writeChunk(&out, kind, data)
			}
		}
		_, err := out.WriteTo(w)
		return err
	})
}

type animationControl struct{ Frames, Plays uint32 }

type frameControl struct {
	Width, Height, X, Y uint32
	Delay, PerSecond    uint16
	Dispose, Blend      uint8 // zero: each frame replaces the last
}

func bigEndian[T animationControl | frameControl](record T) []byte {
	data, _ := binary.Append(nil, binary.BigEndian, record)
	return data
}

func writeChunk(out *bytes.Buffer, kind string, data []byte) {
	binary.Write(out, binary.BigEndian, uint32(len(data)))
	start := out.Len()
	out.WriteString(kind)
	out.Write(data)
	binary.Write(out, binary.BigEndian, crc32.ChecksumIEEE(out.Bytes()[start:]))
}

// withAlpha keeps the encoder from dropping alpha from a frame that happens
// to be opaque, as all frames share one header.
type withAlpha struct{ image.Image }

func (withAlpha) Opaque() bool { return false }

// NumberedPaths returns the names that a pattern such as f%04d.png gives to so
// many frames, counted from 0.
func NumberedPaths(pattern string, count int) []string {
	paths := make([]string, count)
	for i := range paths {
		paths[i] = fmt.Sprintf(pattern, i)
	}
	return paths
}

// Numbered writes each frame as a PNG of its own. No file takes its name until
// all have been written.
func Numbered(ctx context.Context, paths []string, clip Clip) error {
	var drafts safefile.Drafts
	defer drafts.Discard()
	err := clip.each(ctx, 0, 1, func(i int, c *draw.Canvas) error {
		return drafts.Add(paths[i], 0o666, func(w io.Writer) error { return pngEncoder.Encode(w, clip.image(c)) })
	})
	if err != nil {
		return err
	}
	return drafts.Commit()
}
