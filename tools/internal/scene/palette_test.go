package scene

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/draw"
)

func TestPaletteFiles(t *testing.T) {
	strip := image.NewNRGBA(image.Rect(0, 0, 4, 1))
	for x, c := range []color.NRGBA{{255, 128, 0, 255}, {255, 128, 0, 255}, {9, 9, 9, 0}, {0, 1, 2, 255}} {
		strip.Set(x, 0, c)
	}
	var encoded bytes.Buffer
	png.Encode(&encoded, strip)
	for _, text := range []string{
		"ff8000\n000102\n",
		"\ufeff; warm\r\n#FF8000 \r\n\r\n000102\r\nff8000",
		"\xff\xfe" + strings.Join(strings.Split("ff8000\r000102", ""), "\x00") + "\x00",
		"GIMP Palette\nName: Two\nColumns: 2\n#Colors: 2\n255 128   0\tOrange, bright\n  0   1   2\n",
		encoded.String(),
	} {
		if got, err := parsePalette("p", []byte(text)); err != nil || !slices.Equal(got, draw.Palette{0xff8000, 0x000102}) {
			t.Errorf("%q gives %06x, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"ff8000\n\nff80\n":          `p:3: "ff80" is not a colour`,
		"GIMP Palette\n255 256 0\n": `p:2: "255 256 0" is not three numbers`,
		"GIMP Palette\n#\n1 2\n":    "p:3:",
		"\n":                        "p: has no solid colour",
		encoded.String()[:40]:       "p: ",
	} {
		if _, err := parsePalette("p", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q gives %v, not %q", text, err, want)
		}
	}
}
