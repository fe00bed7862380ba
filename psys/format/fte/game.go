package fte

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

// A game finds what a texture's name means among the files around a script.
type game struct {
	in       *codec.Input
	scripted map[string]material // by shaderName; nil until it is needed
	inline   map[string]material // the same, for shaders written in a block
	found    map[string]material // by a texture's name
}

// gameFolders are where the game's own folder may be, from a script's.
var gameFolders = []string{".", "..", "../.."}

// define takes the body that follows a block's shader field.
func (g *game) define(name, body string) {
	for _, m := range materials("inline " + body) {
		g.inline[shaderName(name)] = m
	}
}

// dress gives d the image that the engine would find for its texture and, if
// that comes from a shader, the shader's blend.
func (g *game) dress(d *fx.Draw) {
	name := d.Sprite.File
	if name == "" || g.in.Folder == nil {
		return
	}
	m, known := g.found[name]
	if !known {
		if len(g.found) > codec.MaxImages { // the file will be refused
			return
		}
		m = g.look(name)
		g.found[name] = m
	}
	if d.Sprite.File = m.image; m.blend != nil {
		d.Blend, d.Mix = m.blendOrMix()
	}
}

func (g *game) look(name string) material {
	if g.scripted == nil {
		g.readShaders()
	}
	m := cmp.Or(g.scripted[shaderName(name)], g.inline[shaderName(name)])
	m.image = cmp.Or(m.image, name)
	if image := g.locate(m.image); image != "" {
		m.image = image
	} else {
		m.blend = nil // it was meant for the image, not for a stand-in
	}
	return m
}

// The extensions that the engine tries, in its order. The second list cannot be
// drawn, and is looked for only so that the warning names the cause.
var imageKinds = [][]string{{".tga", ".png", ".jpg", ".jpeg", ".bmp"}, {".dds", ".ktx", ".pcx"}}

// locate returns the path of an image from the script's folder, or "".
func (g *game) locate(name string) string {
	name = strings.ReplaceAll(name, `\`, "/")
	if path.IsAbs(name) {
		return ""
	}
	// Any known extension stands for them all.
	if ext := path.Ext(name); slices.Contains(slices.Concat(imageKinds...), strings.ToLower(ext)) {
		name = strings.TrimSuffix(name, ext)
	}
	base := path.Base(name)
	places := []string{name, "textures/particles/" + base, "particles/" + base, "textures/" + name, "override/" + name}
	if base == name {
		places = places[1:]
	}
	var stems []string
	for _, folder := range gameFolders {
		for _, place := range places {
			stems = append(stems, path.Join(folder, place))
		}
	}
	stems = append(stems, base) // files that were passed around lie side by side
	for _, extensions := range imageKinds {
		for _, stem := range stems {
			for _, ext := range extensions {
				if g.in.Folder.Has(stem + ext) {
					return stem + ext
				}
			}
		}
	}
	return ""
}

// shaderFiles are the folders in which the engine reads shaders, in its order,
// and then the script's own.
var shaderFiles = []struct{ folder, ext string }{
	{"materials", ".mtr"}, {"shaders", ".shader"}, {"scripts", ".shader"}, {"scripts", ".rscript"}, {".", ".shader"},
}

// readShaders reads the game's shader files. Of two shaders with one name, the first counts.
func (g *game) readShaders() {
	g.scripted = map[string]material{}
	room := codec.MaxFileSize
	for _, root := range gameFolders {
		for _, kind := range shaderFiles {
			if kind.folder == "." && root != "." {
				continue
			}
			for _, name := range g.in.Folder.List(path.Join(root, kind.folder)) {
				file := path.Join(root, kind.folder, name)
				if !strings.EqualFold(path.Ext(name), kind.ext) {
					continue
				}
				data, err := g.in.Folder.Read(file)
				if room -= len(data); room < 0 {
					g.in.Warnf(0, file, "not read, nor any later shader: %v", codec.OverLimit(codec.MaxFileSize, "bytes in all shaders"))
					return
				} else if err != nil {
					g.in.Ignoref(0, file, "not read: %v", err)
				}
				for name, m := range materials(codec.Decode(data)) {
					if _, known := g.scripted[shaderName(name)]; !known {
						g.scripted[shaderName(name)] = m
					}
				}
			}
		}
	}
}

// shaderName returns what is the same in all spellings of a shader's name.
func shaderName(name string) string {
	name = strings.ToLower(strings.ReplaceAll(name, `\`, "/"))
	return strings.TrimSuffix(name, path.Ext(name))
}
