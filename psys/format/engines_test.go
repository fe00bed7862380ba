package format_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
)

// among opens a file that lies among images, each of which is as many pixels
// wide as its place in their list, and other files.
func among(t *testing.T, name, text string, images []string, others ...string) *format.File {
	t.Helper()
	files := fstest.MapFS{name: {Data: []byte(text)}}
	for i, image := range images {
		files[image] = &fstest.MapFile{Data: blankPNG(i+1, 1)}
	}
	for i := 0; i < len(others); i += 2 {
		files[others[i]] = &fstest.MapFile{Data: []byte(others[i+1])}
	}
	file, err := format.OpenFS(files, name, "")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestWhichCocosImageWins(t *testing.T) {
	const plist = "<dict><key>maxParticles</key><real>9</real><key>textureFileName</key><string>%s</string><key>textureImageData</key><string>%s</string></dict>"
	const pex = `<particleEmitterConfig><maxParticles value="9"/><texture name="%s" data="%s"/></particleEmitterConfig>`
	beside := blankPNG(1, 1)
	for _, c := range []struct {
		form, name, at string
		embedded, want []byte
		note           string
	}{
		{plist, "dot.png", "fx/dot.png", dotPNG(), beside, "the file differs from the embedded image"},
		{plist, `C:\art\Dot.png`, "fx/dot.png", dotPNG(), beside, "the file differs"},
		{plist, "dot.png", "fx/dot.png", beside, beside, ""},
		{plist, "dot.png", "dot.png", dotPNG(), dotPNG(), ""}, // the engine does not look in the folder above
		{plist, "spark.plist", "dot.png", dotPNG(), dotPNG(), "the embedded image is drawn"},
		{pex, "dot.png", "fx/dot.png", dotPNG(), dotPNG(), ""},
	} {
		file := among(t, "fx/spark.plist", fmt.Sprintf(c.form, c.name, base64.StdEncoding.EncodeToString(c.embedded)), []string{c.at})
		if notes := fmt.Sprint(file.Notes); !bytes.Equal(imageOf(file), c.want) || !strings.Contains(notes, c.note) || c.note == "" && strings.Contains(notes, "image") {
			t.Errorf("%.9s naming %s, with %s: the wrong image, or the wrong notes: %s", c.form, c.name, c.at, notes)
		}
	}
}

func layerWith(fields string) string { return "r_part t\n{\ncount 1\ndie 1\n" + fields + "\n}\n" }

// The order is that of tex_path in the engine's image.c.
func TestWhereFTELooksForImages(t *testing.T) {
	for name, places := range map[string][]string{
		"fx/tile.png": {"fx/tile.tga", "fx/tile.png", "textures/particles/tile.jpg", "particles/tile.tga", "Textures/FX/tile.png", "override/fx/tile.tga"},
		"tile":        {"textures/particles/tile.png", "particles/tile.png", "textures/tile.tga", "override/tile.tga", "tile.png"},
	} {
		for _, at := range []string{"game/a.cfg", "game/particles/a.cfg", "game/particles/guns/a.cfg"} {
			for i := range places {
				var images []string
				for _, place := range places[i:] {
					images = append(images, path.Join("game", place))
				}
				if places[i] == "tile.png" && at == "game/particles/guns/a.cfg" {
					continue // nor would the engine find it
				}
				if file := among(t, at, layerWith("texture "+name), images); !bytes.Equal(imageOf(file), blankPNG(1, 1)) {
					t.Errorf("%s in %s: read %v, want %s", name, at, file.Images, images[0])
				}
			}
		}
	}
}

func TestFTEShaders(t *testing.T) {
	images := []string{"art/tile.png", "textures/glow.png"}
	ones := &fx.Mix{Source: fx.FactorOne, Dest: fx.FactorOne}
	for _, c := range []struct {
		fields, shader string
		width          int // of the image that is drawn
		blend          fx.Blend
		mix            *fx.Mix
	}{
		{"texture glow", "glow\n{\n{\nmap art/tile.png\nblendFunc GL_ONE GL_ONE\n}\n}", 1, fx.BlendOver, ones},
		{"texture GLOW.tga", "a { { map b } } /* x */ Glow { // y\n{ map $lightmap }\n{ clampMap $linear:art/tile.tga\nblendfunc gl_src_alpha gl_one }\n{ map c } }", 1, fx.BlendAdd, nil},
		{"texture glow\nblend add", "glow\n{\ndiffusemap art/tile\n{\nmap $diffuse\nblendfunc blend\n}\n}", 1, fx.BlendOver, nil},
		{"texture glow\nblend add", "glow\n{\n{\nanimmap 9 art/tile c\n}\n}", 1, fx.BlendAdd, nil},
		{"texture glow", "glow\n{\n{\nmap $diffuse\nblendfunc add\n}\n}", 2, fx.BlendOver, ones},
		{"texture glow", "glower\n{\n{\nmap art/tile\n}\n}", 2, fx.BlendOver, nil},
		{"texture art/own", "// none", 1, fx.BlendOver, ones},
		{"shader\n{\n{\nmap art/tile\nblendfunc add\n}\n}", "// none", 1, fx.BlendOver, ones},
	} {
		file := among(t, "particles/a.cfg", layerWith(c.fields), images, "scripts/fx.shader", c.shader,
			"art/own.mat", "{\n{\nmap \"art/tile.tga\"\nblendFunc add\n}\n}")
		if d := file.Effects[0].Emitters[0].Draw; !bytes.Equal(d.Sprite.Data, blankPNG(c.width, 1)) || d.Blend != c.blend || !reflect.DeepEqual(d.Mix, c.mix) {
			t.Errorf("%q: read %v, with the blend %v, %v", c.shader, file.Images, d.Blend, d.Mix)
		}
		if !slices.Contains(file.Paths(), filepath.FromSlash("scripts/fx.shader")) {
			t.Errorf("the paths are %q", file.Paths())
		}
	}
}

func TestDarkPlacesIsNamed(t *testing.T) {
	for _, name := range []string{"", "fte"} {
		_, err := format.Read("effectinfo.txt", []byte("// sparks\neffect TE_SPARK // a hit\n\tcount 30\n\ttype spark\n"), name)
		if err == nil || !strings.Contains(err.Error(), "DarkPlaces") {
			t.Errorf("as %q: %v", name, err)
		}
	}
}

func TestAMissingImageIsNamedAtItsOwnLine(t *testing.T) {
	file := among(t, "a.cfg", layerWith("texture smokelite")+"r_part u\n{\ncount 1\ntexture smoke\n}\n", nil)
	if len(file.Notes) != 2 || file.Notes[0].Line != 5 || file.Notes[1].Line != 10 {
		t.Errorf("the notes are %v", file.Notes)
	}
}
