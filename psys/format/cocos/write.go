package cocos

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"howett.net/plist"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/lossy"
	"github.com/mote4k/mote/psys/fx"
)

// A dict is a plist's values: strings, integers, reals and booleans.
type dict map[string]any

func write(e *fx.Effect, old *codec.Input) (data []byte, lost []string, err error) {
	values, lost := valuesOf(e, mapping, old)
	data, err = plist.MarshalIndent(values, plist.XMLFormat, "\t")
	return append(data, '\n'), lost, err
}

var dialects = map[string]codec.Writer{".pex": writePex}

// writePex keeps an effect's y axis, since a .pex can have either.
func writePex(e *fx.Effect, old *codec.Input) (data []byte, lost []string, err error) {
	m, flipped, plain := mapping, 1, *e
	if e.Space == fx.SpaceYDown {
		m.Space, flipped = fx.SpaceYDown, -1
	}
	plain.Extras = slices.DeleteFunc(slices.Clone(e.Extras), func(x fx.Extra) bool { return x.Name == m.Prefix+"."+keyFlipped })
	values, lost := valuesOf(&plain, m, old)
	values[keyFlipped] = flipped

	data = []byte("<?xml version=\"1.0\"?>\n<particleEmitterConfig>\n  <" + keyPool + " value=\"\"/>\n</particleEmitterConfig>\n")
	for _, key := range keys {
		switch value := values[key].(type) {
		case nil:
		case bool:
			if value {
				data, err = set(codec.NewInput("", data), key, "1")
			}
		default:
			data, err = set(codec.NewInput("", data), key, fmt.Sprint(value))
		}
		if err != nil {
			return nil, nil, err
		}
	}
	return data, lost, nil
}

// valuesOf returns the entries of a file for e.
func valuesOf(e *fx.Effect, m lossy.Mapping[settings], old *codec.Input) (values dict, lost []string) {
	s, lost := m.Write(e)
	values = dict{}
	for _, f := range s.fields() {
		switch {
		case *f.Value == 0 && f.Value == &s.Rate: // to Cocos Creator, 0 would mean no particles
		case f.Value == &s.faceLaunch:
			values[f.Name] = *f.Value != 0
		default:
			values[f.Name] = typed(codec.Number(*f.Value))
		}
	}

	sprite := lossy.Main(e).Draw.Sprite
	if old != nil {
		lost = append(lost, values.keepOthers(old)...)
	} else if sprite.File == "" && len(sprite.Data) == 0 {
		if sprite.Data = softDot(); cmp.Or(sprite.StandIn, "dot") != "dot" {
			lost = append(lost, "draw.sprite: the stand-in "+strconv.Quote(sprite.StandIn)+" became a soft dot")
		}
	}
	oldName, kept := values[keyTextureName].(string)
	if sprite.File != "" || oldName != "" || !kept && len(sprite.Data) > 0 {
		values[keyTextureName] = textureName(e.Name, oldName, sprite)
	}
	if len(sprite.Data) > 0 {
		values[keyTextureData] = pack(sprite.Data)
	}
	return values, lost
}

// textureName returns what to call a sprite. cocos2d-x takes a file of that
// name in the plist's folder before the embedded image, so the name must not
// be the one that a picture of the effect would be given. It also keeps
// textures by name, so a made-up one depends on the image.
func textureName(effect, oldName string, sprite fx.Sprite) string {
	name := cmp.Or(sprite.File, oldName)
	base := path.Base(strings.ReplaceAll(name, `\`, "/"))
	shadowed := base != sprite.File && strings.EqualFold(base, effect+".png")
	if len(sprite.Data) > 0 && (name == "" || shadowed) {
		return fmt.Sprintf("texture-%08x.png", crc32.ChecksumIEEE(sprite.Data))
	}
	return name
}

// keepOthers copies the old file's entries that are not settings, where it can.
func (values dict) keepOthers(old *codec.Input) (lost []string) {
	entries, _ := reread(old)
	for _, e := range entries {
		switch i := indexOf(keys, e.key); {
		case i >= 0 && keys[i] == keyTextureName:
			values[keyTextureName] = e.text
		case i >= 0:
		case e.nested:
			lost = append(lost, codec.Quote(e.key)+": an editor's own notes are not copied")
		default:
			values[e.key] = typed(e.text)
		}
	}
	return lost
}

// typed returns the value that text spells.
func typed(text string) any {
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n
	}
	if _, err := codec.Float(text); err == nil {
		real, _ := strconv.ParseFloat(text, 64)
		return real
	}
	if text == "true" || text == "false" {
		return text == "true"
	}
	return text
}

// pack returns an image as a plist embeds it. Writing to memory cannot fail.
func pack(image []byte) string {
	var packed bytes.Buffer
	z := gzip.NewWriter(&packed)
	z.Write(image)
	z.Close()
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}

// softDot returns a PNG for an effect with no image, which cocos2d would refuse.
func softDot() []byte {
	const size = 32
	dot := image.NewNRGBA(image.Rect(0, 0, size, size))
	for i := range size * size {
		x, y := i%size, i/size
		r := math.Hypot(float64(x)+0.5-size/2, float64(y)+0.5-size/2) / (size / 2)
		glow := max(1-float64(r*r), 0)
		dot.SetNRGBA(x, y, color.NRGBA{R: 255, G: 255, B: 255, A: uint8(255 * glow * glow)})
	}
	var file bytes.Buffer
	png.Encode(&file, dot)
	return file.Bytes()
}
