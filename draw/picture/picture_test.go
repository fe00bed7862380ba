package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"github.com/mote4k/mote/draw"
)

func orange(alpha uint8) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, 8, 4))
	for i := range 32 {
		img.SetNRGBA(i%8, i/8, color.NRGBA{255, 128, 0, alpha})
	}
	return img
}

func TestLoadReadsEachFormatPremultiplied(t *testing.T) {
	for name, c := range map[string]struct {
		encode func(io.Writer, image.Image) error
		alpha  uint8
	}{
		"png":  {png.Encode, 128},
		"bmp":  {bmp.Encode, 255},
		"tiff": {func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) }, 128},
		"jpeg": {func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, &jpeg.Options{Quality: 100}) }, 255},
		"webp": {encodeWebP, 128},
	} {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath("ffmpeg"); name == "webp" && err != nil {
				t.Skip("making a WebP needs ffmpeg")
			}
			var file bytes.Buffer
			if err := c.encode(&file, orange(c.alpha)); err != nil {
				t.Fatal(err)
			}
			path := filepath.Join(t.TempDir(), "sprite")
			os.WriteFile(path, file.Bytes(), 0o666)
			sprite, err := Load(path)
			if err != nil {
				t.Fatal(err)
			}
			r, g, b, a := sprite.At(7, 3).Channels()
			if sprite.W != 8 || sprite.H != 4 || a != c.alpha || a-r > 2 || a/2+2-g > 4 || b > 2 {
				t.Errorf("got %d×%d of %#x", sprite.W, sprite.H, sprite.At(7, 3))
			}
		})
	}
}

func encodeWebP(w io.Writer, img image.Image) error {
	var in bytes.Buffer
	png.Encode(&in, img)
	ffmpeg := exec.Command("ffmpeg", "-i", "-", "-lossless", "1", "-f", "image2pipe", "-c:v", "libwebp", "-")
	ffmpeg.Stdin, ffmpeg.Stdout = &in, w
	return ffmpeg.Run()
}

// tgaHeader is the start of a file, as Truevision's specification lays it out.
type tgaHeader struct {
	IDLength, HasColorMap, ImageType uint8
	ColorMapFirst, ColorMapLength    uint16
	ColorMapDepth                    uint8
	_, _, Width, Height              uint16
	Depth, Descriptor                uint8
}

func tga(h tgaHeader, body ...byte) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, h)
	return append(data, body...)
}

func TestTGA(t *testing.T) {
	const red, green, blue draw.Color = 0xffff0000, 0xff00ff00, 0xff0000ff
	for name, c := range map[string]struct {
		file []byte
		want []draw.Color
	}{
		"bottom row first, after an ID": {
			tga(tgaHeader{IDLength: 1, ImageType: 2, Width: 1, Height: 2, Depth: 24}, 'x', 255, 0, 0, 0, 0, 255),
			[]draw.Color{red, blue}},
		"right to left, with alpha": {
			tga(tgaHeader{ImageType: 2, Width: 2, Height: 1, Depth: 32, Descriptor: 0x18}, 0, 255, 0, 255, 255, 255, 255, 0x80),
			[]draw.Color{0x80808080, green}},
		"runs across rows": {
			tga(tgaHeader{ImageType: 10, Width: 2, Height: 2, Depth: 16, Descriptor: 0x20}, 0x82, 0x00, 0x7c, 0x00, 0x1f, 0x00),
			[]draw.Color{red, red, red, blue}},
		"grey": {tga(tgaHeader{ImageType: 3, Width: 1, Height: 1, Depth: 8}, 0x40), []draw.Color{0xff404040}},
		"colour map": {
			tga(tgaHeader{HasColorMap: 1, ImageType: 1, ColorMapFirst: 5, ColorMapLength: 2, ColorMapDepth: 24, Width: 2, Height: 1, Depth: 8},
				255, 0, 0, 0, 255, 0, 6, 5),
			[]draw.Color{green, blue}},
	} {
		if sprite, err := Decode(c.file); err != nil || !slices.Equal(sprite.Pix, c.want) {
			t.Errorf("%s: got %x, %v; want %x", name, sprite, err, c.want)
		}
		for n := range c.file {
			if _, err := Decode(c.file[:n]); err == nil {
				t.Errorf("%s: no error when cut to %d bytes", name, n)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, data := range map[string][]byte{
		"not a PNG":         []byte("some text that is as long as a header"),
		"limit of 4096":     tga(tgaHeader{ImageType: 10, Width: 65535, Height: 65535, Depth: 32}),
		"no pixels":         tga(tgaHeader{ImageType: 2, Depth: 32}),
		"broken png":        []byte("\x89PNG\r\n\x1a\n"),
		"outside the colou": tga(tgaHeader{HasColorMap: 1, ImageType: 1, ColorMapDepth: 24, Width: 1, Height: 1, Depth: 8}, 0),
	} {
		if _, err := Decode(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := Load(t.TempDir()); err == nil || !strings.Contains(err.Error(), "not a regular file") {
		t.Errorf("a folder gave %v", err)
	}
}

func TestOverlayAddsLightAndCoversWithPaint(t *testing.T) {
	img := image.NewRGBA(image.Rect(5, 5, 7, 6))
	copy(img.Pix, []uint8{10, 20, 30, 255, 10, 20, 30, 255})
	Overlay(img, &draw.Canvas{W: 3, H: 1, Pix: []draw.Color{0x010203, 0xff010203, 0}})
	if want := []uint8{11, 22, 33, 255, 1, 2, 3, 255}; !slices.Equal(img.Pix, want) {
		t.Errorf("got %v, want %v", img.Pix, want)
	}
}
