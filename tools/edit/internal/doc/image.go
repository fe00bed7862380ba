package doc

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

// UseImage makes an image file the sprite of an emitter.
func (d *Document) UseImage(emitter int, path string) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() || info.Size() > picture.MaxFileSize {
		return fmt.Errorf("%s: %w", path, picture.ErrNotImage)
	}
	data, err := os.ReadFile(path)
	if err == nil {
		_, err = picture.Decode(data)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return d.setSprite(emitter, func(style *fx.Draw) {
		style.Sprite.File, style.Sprite.Data = relative(filepath.Dir(d.file.Name), path), data
		style.Sprite.Region = nil
	})
}

// UseStandIn makes one of mote's own sprites an emitter's, in place of any image.
func (d *Document) UseStandIn(emitter int, name string) error {
	return d.setSprite(emitter, func(style *fx.Draw) {
		style.Sprite.StandIn, style.Sprite.File, style.Sprite.Data = name, "", nil
	})
}

func (d *Document) setSprite(emitter int, set func(*fx.Draw)) error {
	return d.change("set", fmt.Sprintf("emitter.%d.draw.sprite", emitter), func(r *revision, _ param.Value) {
		style := &r.effect.Emitters[emitter].Draw
		if set(style); slices.Contains([]fx.Shape{fx.ShapePoint, fx.ShapeLine, fx.ShapeNone}, style.Shape) {
			style.Shape = fx.ShapeSprite // the others show no image
		}
	})
}

// relative returns a path as seen from a folder.
func relative(dir, path string) string {
	dir, _ = filepath.Abs(dir)
	path, _ = filepath.Abs(path)
	if short, err := filepath.Rel(dir, path); err == nil {
		path = short
	}
	return filepath.ToSlash(path)
}

// moveImages makes the paths of images, all through the history, start from
// another folder. An image whose file cannot be found is kept inside the effect.
func (d *Document) moveImages(dir string) {
	oldDir := filepath.Dir(d.file.Name)
	if relative(dir, oldDir) == "." {
		return
	}
	moved := map[*fx.Effect]*fx.Effect{}
	move := func(e *fx.Effect) *fx.Effect {
		if moved[e] == nil {
			moved[e] = param.Clone(e)
			for i := range e.Emitters {
				moveImage(&moved[e].Emitters[i].Draw.Sprite, oldDir, dir)
			}
		}
		return moved[e]
	}
	d.now.effect, d.saved = move(d.now.effect), move(d.saved)
	for _, history := range [][]revision{d.undo, d.redo} {
		for i := range history {
			history[i].effect = move(history[i].effect)
		}
	}
}

func moveImage(s *fx.Sprite, oldDir, dir string) {
	if s.File == "" || len(s.Data) == 0 || filepath.IsAbs(s.File) {
		return
	}
	path := filepath.Join(oldDir, s.File)
	s.File = ""
	if _, err := os.Stat(path); err == nil {
		s.File = relative(dir, path)
	}
}
