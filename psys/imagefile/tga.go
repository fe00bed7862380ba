package imagefile

import (
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"io"
	"slices"
)

// tgaHeader is the start of a Truevision TGA file.
type tgaHeader struct {
	IDLength, HasColorMap, ImageType uint8
	ColorMapFirst, ColorMapLength    uint16
	ColorMapDepth                    uint8
	OriginX, OriginY, Width, Height  uint16
	Depth, Descriptor                uint8
}

const (
	tgaColorMapped = 1
	tgaTrueColor   = 2
	tgaGray        = 3
	tgaRunLength   = 8 // added to one of the three above

	tgaRightToLeft = 0x10
	tgaTopToBottom = 0x20
)

var tgaColorDepths = []uint8{15, 16, 24, 32}

func (h *tgaHeader) kind() uint8 { return h.ImageType &^ tgaRunLength }

// readTGAHeader reports whether data starts with a header that makes sense.
func readTGAHeader(data []byte) (h tgaHeader, ok bool) {
	if _, err := binary.Decode(data, binary.LittleEndian, &h); err != nil || h.HasColorMap > 1 {
		return h, false
	}
	switch h.kind() {
	case tgaColorMapped:
		return h, h.Depth == 8 && h.HasColorMap == 1 && slices.Contains(tgaColorDepths, h.ColorMapDepth)
	case tgaTrueColor:
		return h, slices.Contains(tgaColorDepths, h.Depth)
	case tgaGray:
		return h, h.Depth == 8 || h.Depth == 16
	}
	return h, false
}

func decodeTGA(data []byte) (image.Image, error) {
	h, _ := readTGAHeader(data)
	entrySize, pixelSize := (int(h.ColorMapDepth)+7)/8, (int(h.Depth)+7)/8
	mapStart := binary.Size(h) + int(h.IDLength)
	mapEnd := mapStart + int(h.HasColorMap)*int(h.ColorMapLength)*entrySize
	if len(data) < mapEnd {
		return nil, io.ErrUnexpectedEOF
	}
	width, height := int(h.Width), int(h.Height)
	pixels := data[mapEnd:]
	if h.ImageType&tgaRunLength != 0 {
		pixels = expandRuns(pixels, pixelSize, width*height)
	}
	if len(pixels) < width*height*pixelSize {
		return nil, io.ErrUnexpectedEOF
	}

	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y, pixel := i%width, i/width, pixels[i*pixelSize:][:pixelSize]
		if h.Descriptor&tgaRightToLeft != 0 {
			x = width - 1 - x
		}
		if h.Descriptor&tgaTopToBottom == 0 {
			y = height - 1 - y
		}
		if h.kind() == tgaColorMapped {
			entry := int(pixel[0]) - int(h.ColorMapFirst)
			if entry < 0 || entry >= int(h.ColorMapLength) {
				return nil, errors.New("a pixel is outside the colour map")
			}
			pixel = data[mapStart+entry*entrySize:][:entrySize]
		}
		img.SetNRGBA(x, y, h.color(pixel))
	}
	return img, nil
}

// expandRuns unpacks run-length packets until it has count pixels or the data ends.
func expandRuns(data []byte, pixelSize, count int) (pixels []byte) {
	for len(pixels) < count*pixelSize && len(data) > pixelSize {
		length, repeats := int(data[0]&0x7f)+1, 1
		if data[0]&0x80 != 0 {
			length, repeats = 1, length
		}
		packet := data[1:min(1+length*pixelSize, len(data))]
		for range repeats {
			pixels = append(pixels, packet...)
		}
		data = data[1+len(packet):]
	}
	return pixels
}

func (h *tgaHeader) color(p []byte) color.NRGBA {
	switch {
	case len(p) == 1:
		return color.NRGBA{p[0], p[0], p[0], 255}
	case h.kind() == tgaGray:
		return color.NRGBA{p[0], p[0], p[0], p[1]}
	case len(p) == 2: // five bits a channel; writers do not agree on the sixteenth
		channel := func(shift int) uint8 { return uint8(int(binary.LittleEndian.Uint16(p)>>shift&31) * 255 / 31) }
		return color.NRGBA{channel(10), channel(5), channel(0), 255}
	case len(p) == 3:
		return color.NRGBA{p[2], p[1], p[0], 255}
	}
	return color.NRGBA{p[2], p[1], p[0], p[3]}
}
