// Package picture converts between canvases and images, and reads sprites
// from PNG, JPEG, BMP, TIFF, WebP and TGA files. It cannot be packed.
package picture

import (
	"fmt"
	"image"
	imagedraw "image/draw"
	"io"
	"os"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/imagefile"
)

// Limits on the images that are read.
const (
	MaxSide     = imagefile.MaxSide     // pixels
	MaxFileSize = imagefile.MaxFileSize // bytes
)

// ErrNotImage is the error for data in none of the formats.
var ErrNotImage = imagefile.ErrNotImage

// Load reads a sprite from a file.
func Load(path string) (*draw.Canvas, error) {
	// Opening a pipe would wait for a writer, so look first.
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s: not a regular file", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileSize+1))
	if err != nil {
		return nil, err
	}
	sprite, err := Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return sprite, nil
}

// Size returns an image's width and height from its header, or an error if it
// is no image or beyond the limits.
func Size(data []byte) (w, h int, err error) { return imagefile.Size(data) }

// Decode reads a sprite from a file's content.
func Decode(data []byte) (*draw.Canvas, error) {
	img, err := imagefile.Decode(data)
	if err != nil {
		return nil, err
	}
	return FromImage(img), nil
}

// FromImage returns a canvas with the pixels of img.
func FromImage(img image.Image) *draw.Canvas {
	rgba := image.NewRGBA(image.Rectangle{Max: img.Bounds().Size()})
	imagedraw.Draw(rgba, rgba.Rect, img, img.Bounds().Min, imagedraw.Src)
	c := draw.NewCanvas(rgba.Rect.Dx(), rgba.Rect.Dy())
	for i := range c.Pix {
		c.Pix[i] = fromRGBA(rgba.Pix[4*i:])
	}
	return c
}

// Opaque returns c as a window shows it: over black.
func Opaque(c *draw.Canvas) *image.RGBA {
	img := image.NewRGBA(image.Rect(0, 0, c.W, c.H))
	for i, color := range c.Pix {
		toRGBA(img.Pix[4*i:], color|draw.Black)
	}
	return img
}

// Transparent returns c with its alpha. Over black it looks as [Opaque] does.
func Transparent(c *draw.Canvas) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, c.W, c.H))
	for i, color := range c.Pix {
		p := img.Pix[4*i:]
		p[0], p[1], p[2], p[3] = color.Straight()
	}
	return img
}

// Overlay lays c over the top left of img, so that paint covers it and light
// adds to it.
func Overlay(img *image.RGBA, c *draw.Canvas) {
	for y := range min(c.H, img.Rect.Dy()) {
		for x := range min(c.W, img.Rect.Dx()) {
			p := img.Pix[y*img.Stride+4*x:]
			r, g, b, a := c.Pix[y*c.W+x].Over(fromRGBA(p)).Channels()
			p[0], p[1], p[2], p[3] = r, g, b, max(r, g, b, a) // an RGBA's colour may not exceed its alpha
		}
	}
}

func fromRGBA(p []uint8) draw.Color {
	return draw.Color(p[3])<<24 | draw.Color(p[0])<<16 | draw.Color(p[1])<<8 | draw.Color(p[2])
}

func toRGBA(p []uint8, color draw.Color) { p[0], p[1], p[2], p[3] = color.Channels() }
