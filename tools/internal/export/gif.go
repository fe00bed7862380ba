package export

import (
	"bytes"
	"compress/lzw"
	"context"
	"encoding/binary"
	"io"
	"math/bits"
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
	palette, index, err := clip.gifPalette(ctx)
	if err != nil {
		return err
	}
	var out bytes.Buffer
	writeGIFHeader(&out, clip, palette)
	indexes := make([]byte, clip.W*clip.H)
	return clip.each(ctx, 1, 2, func(i int, c *draw.Canvas) error {
		for at, pixel := range c.Pix {
			indexes[at] = index(pixel)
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

// gifPalette returns the clip's own palette, or else fits one, and what finds a pixel in it.
func (clip *Clip) gifPalette(ctx context.Context) (palette []rgb, index func(draw.Color) uint8, err error) {
	if clip.indexed() {
		for _, color := range clip.Palette {
			r, g, b, _ := color.Channels()
			palette = append(palette, rgb{r, g, b})
		}
		return palette, clip.indexer(), nil
	}
	colors := newQuantizer()
	err = clip.each(ctx, 0, 2, func(_ int, c *draw.Canvas) error {
		for _, pixel := range c.Pix {
			if color, shown := clip.gifColor(pixel); shown {
				colors.count(color)
			}
		}
		return nil
	})
	return colors.fit(clearIndex), func(pixel draw.Color) uint8 {
		if color, shown := clip.gifColor(pixel); shown {
			return colors.nearest(color)
		}
		return clearIndex
	}, err
}

// gifTable returns the bits of an index into a GIF's palette, and the index that is clear.
func (clip *Clip) gifTable() (depth int, clear byte) {
	if !clip.indexed() {
		return 8, clearIndex
	}
	last := len(clip.colors()) - 1
	return max(bits.Len(uint(last)), 2), byte(last)
}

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
	const hasPalette = 0xf0
	depth, clear := clip.gifTable()
	out.WriteString("GIF89a")
	writeWords(out, clip.W, clip.H)
	out.Write([]byte{hasPalette | byte(depth-1), clear, 0})
	var table [256]rgb
	copy(table[:], palette)
	binary.Write(out, binary.LittleEndian, table[:1<<depth])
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
	depth, clear := clip.gifTable()
	out.Write([]byte{clear, 0, ','})
	writeWords(out, 0, 0, clip.W, clip.H)
	out.Write([]byte{0, byte(depth)}) // no palette of its own

	var packed bytes.Buffer
	compressor := lzw.NewWriter(&packed, lzw.LSB, depth)
	compressor.Write(indexes)
	compressor.Close()
	for block := range slices.Chunk(packed.Bytes(), 255) {
		out.WriteByte(byte(len(block)))
		out.Write(block)
	}
	out.WriteByte(0)
}
