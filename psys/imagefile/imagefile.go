// Package imagefile decodes the images that effect files name, within limits:
// PNG, JPEG, BMP, TIFF, WebP and TGA. Package picture makes sprites of them.
package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg"
	_ "image/png"

	_ "golang.org/x/image/bmp"
	_ "golang.org/x/image/tiff"
	_ "golang.org/x/image/webp"
)

// Limits on the images that are read.
const (
	MaxSide     = 4096     // pixels
	MaxFileSize = 32 << 20 // bytes
)

// ErrNotImage is the error for data in none of the formats.
var ErrNotImage = errors.New("not a PNG, JPEG, BMP, TIFF, WebP or TGA image")

// Size returns an image's width and height from its header, or an error if it
// is no image or beyond the limits.
func Size(data []byte) (w, h int, err error) {
	if len(data) > MaxFileSize {
		return 0, 0, fmt.Errorf("image is over the limit of %d MiB", MaxFileSize>>20)
	}
	config, kind, err := image.DecodeConfig(bytes.NewReader(data))
	w, h = config.Width, config.Height
	switch header, isTGA := readTGAHeader(data); {
	case errors.Is(err, image.ErrFormat) && isTGA:
		w, h = int(header.Width), int(header.Height)
	case errors.Is(err, image.ErrFormat):
		return 0, 0, ErrNotImage
	case err != nil:
		return 0, 0, fmt.Errorf("broken %s image: %w", kind, err)
	}
	if w > MaxSide || h > MaxSide {
		return 0, 0, fmt.Errorf("image of %d×%d is over the limit of %d pixels a side", w, h, MaxSide)
	}
	if w < 1 || h < 1 {
		return 0, 0, errors.New("image has no pixels")
	}
	return w, h, nil
}

// Decode reads an image from a file's content.
func Decode(data []byte) (image.Image, error) {
	if _, _, err := Size(data); err != nil {
		return nil, err
	}
	img, kind, err := image.Decode(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		kind = "tga" // which has no signature to be registered by
		img, err = decodeTGA(data)
	}
	if err != nil {
		return nil, fmt.Errorf("broken %s image: %w", kind, err)
	}
	return img, nil
}
