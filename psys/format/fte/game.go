package fte

import (
	"cmp"
	"errors"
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
	bytes    int                 // of the shaders read so far
}

// gameFolders are where the game's own folder may be, from a script's.
var gameFolders = []string{".", "..", "../.."}

// define takes the body that follows a block's shader field.
func (g *game) define(name, body string) {
	if body != "" {
		g.inline[shaderName(name)] = materialOf(body)
	}
}

// applyTexture gives d the image that the engine would find for its texture and, if
// that comes from a shader, the shader's blend.
func (g *game) applyTexture(d *fx.Draw) {
	name := d.Sprite.File
	if name == "" || g.in.Folder == nil {
		return
	}
	m, known := g.found[name]
	if !known {
		if len(g.found) > codec.MaxImages { // the file will be refused
			return
		}
		m = g.findMaterial(name)
		g.found[name] = m
	}
	if d.Sprite.File = m.image; m.blend != nil {
		d.Blend, d.Mix = m.blendOrMix()
	}
}

func (g *game) findMaterial(name string) material {
	if g.scripted == nil {
		g.readShaders()
	}
	m := cmp.Or(g.scripted[shaderName(name)], g.ownFile(name), g.inline[shaderName(name)])
	m.image = cmp.Or(m.image, name)
	if image := g.locate(m.image); image != "" {
		m.image = image
	} else {
		m.blend = nil // it was meant for the image, not for a stand-in
	}
	return m
}

// ownFile returns the shader in the .mat file of that name, if there is one.
func (g *game) ownFile(name string) material {
	for _, folder := range gameFolders {
		if file := path.Join(folder, shaderName(name)+".mat"); g.in.Folder.Has(file) {
			return materialOf(g.read(file))
		}
	}
	return material{}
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
				for name, m := range materials(g.read(file)) {
					if _, known := g.scripted[shaderName(name)]; !known {
						g.scripted[shaderName(name)] = m
					}
				}
			}
		}
	}
}

// read returns the text of a file of shaders, or "" and a note.
func (g *game) read(file string) string {
	var data []byte
	err := codec.OverLimit(codec.MaxFileSize, "bytes in all shaders")
	if g.bytes < codec.MaxFileSize {
		data, err = g.in.Folder.Read(file)
	}
	if g.bytes += len(data); errors.Is(err, codec.ErrOverLimit) {
		g.in.Warnf(0, file, "not read: %v", err)
	} else if err != nil {
		g.in.Ignoref(0, file, "not read: %v", err)
	}
	return codec.Decode(data)
}

// shaderName returns what is the same in all spellings of a shader's name.
func shaderName(name string) string {
	name = strings.ToLower(strings.ReplaceAll(name, `\`, "/"))
	return strings.TrimSuffix(name, path.Ext(name))
}
