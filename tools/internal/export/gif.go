package export

import (
	"bytes"
	"compress/lzw"
	"context"
	"encoding/binary"
	"io"
	"slices"

	"github.com/mote4k/mote/draw"
)

// MaxGIFRate is the most frames a second that browsers play at their true
// speed: they stretch a frame of one hundredth to ten.
const MaxGIFRate = 50

// GIF writes an animation in one palette, fitted to all its frames.
//
// Package image/gif wants every frame in memory at once, so the container is
// written here.
func GIF(ctx context.Context, w io.Writer, clip Clip) error {
	colors := newQuantizer()
	err := clip.each(ctx, 0, 2, func(_ int, c *draw.Canvas) error {
		for _, pixel := range c.Pix {
			if color, shown := clip.gifColor(pixel); shown {
				colors.count(color)
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	palette := colors.fit(clearIndex)

	var out bytes.Buffer
	writeGIFHeader(&out, clip, palette)
	indexes := make([]byte, clip.W*clip.H)
	return clip.each(ctx, 1, 2, func(i int, c *draw.Canvas) error {
		for at, pixel := range c.Pix {
			indexes[at] = clearIndex
			if color, shown := clip.gifColor(pixel); shown {
				indexes[at] = colors.nearest(color)
			}
		}
		writeGIFFrame(&out, clip, i, indexes)
		if i == clip.Count-1 {
			out.WriteByte(';')
		}
		_, err := out.WriteTo(w)
		return err
	})
}

const clearIndex = 255

// GIFKeeps reports whether a transparent GIF, which has no partial alpha,
// shows a pixel: whether that is at least half opaque.
func GIFKeeps(pixel draw.Color) bool {
	r, g, b, a := pixel.Channels()
	return max(r, g, b, a) >= 128
}

func (clip *Clip) gifColor(pixel draw.Color) (color rgb, shown bool) {
	if clip.Transparent {
		r, g, b, _ := pixel.Straight()
		return rgb{r, g, b}, GIFKeeps(pixel)
	}
	r, g, b, _ := pixel.Channels()
	return rgb{r, g, b}, true
}

func writeWords(out *bytes.Buffer, words ...int) {
	for _, word := range words {
		binary.Write(out, binary.LittleEndian, uint16(word))
	}
}

func writeGIFHeader(out *bytes.Buffer, clip Clip, palette []rgb) {
	const globalPaletteOf256 = 0xf7
	out.WriteString("GIF89a")
	writeWords(out, clip.W, clip.H)
	out.Write([]byte{globalPaletteOf256, clearIndex, 0})
	var table [256]rgb
	copy(table[:], palette)
	binary.Write(out, binary.LittleEndian, &table)
	if !clip.Once {
		out.WriteString("!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00") // repeat for ever
	}
}

func writeGIFFrame(out *bytes.Buffer, clip Clip, i int, indexes []byte) {
	const keep, clearAfterwards, hasTransparency = 1 << 2, 2 << 2, 1
	flags := byte(keep)
	if clip.Transparent {
		flags = clearAfterwards | hasTransparency
	}
	// Rounding each frame's start, not its length, keeps errors from adding up.
	hundredths := func(frame int) int { return (frame*100 + clip.FPS/2) / clip.FPS }
	out.Write([]byte{'!', 0xf9, 4, flags})
	writeWords(out, hundredths(i+1)-hundredths(i))
	out.Write([]byte{clearIndex, 0, ','})
	writeWords(out, 0, 0, clip.W, clip.H)
	out.Write([]byte{0, 8}) // no palette of its own; 8 bits a pixel

	var packed bytes.Buffer
	compressor := lzw.NewWriter(&packed, lzw.LSB, 8)
	compressor.Write(indexes)
	compressor.Close()
	for block := range slices.Chunk(packed.Bytes(), 255) {
		out.WriteByte(byte(len(block)))
		out.Write(block)
	}
	out.WriteByte(0)
}
