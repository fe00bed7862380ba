package doc

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/safefile"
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
	defer d.LoadImages()
	if form := d.now.form; form != nil {
		if form, err = form.WithImage(path); err != nil {
			return err
		}
		return d.replace("set "+form.ImageKey, nil, form)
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

// Inputs returns the files that the document is read from: its own, and the
// images of the effect as it is saved and as it is now.
func (d *Document) Inputs() safefile.Inputs {
	paths := slices.Concat(d.file.Paths(), d.images)
	if d.onDisk {
		paths = append(paths, d.file.Name)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

// LoadImages reads the effect's image files afresh, as opening the saved
// document would, and returns the sprites that now look different. It is not an edit.
func (d *Document) LoadImages() (changed []fx.Sprite) {
	r := d.now
	file, err := r.reload(d.file.Name)
	if err != nil { // the images have grown past a limit, so the old ones stay
		return nil
	}
	for i, em := range r.effect.Emitters {
		if !bytes.Equal(em.Draw.Sprite.Data, d.now.effect.Emitters[i].Draw.Sprite.Data) {
			changed = append(changed, em.Draw.Sprite)
		}
	}
	if reflect.DeepEqual(r.effect, d.now.effect) {
		r.effect = d.now.effect
	}
	r.home = d.file
	d.now, d.images = r, file.Paths()
	return changed
}

// reload gives r the images of a file at path, and returns that file.
func (r *revision) reload(path string) (*format.File, error) {
	if r.form != nil {
		form, err := r.form.At(path)
		if err != nil {
			return nil, err
		}
		r.form, r.effect = form, form.File.Effects[0]
		return form.File, nil
	}
	// A file that holds the sprites' paths alone finds them just as the whole would.
	paths := &fx.Effect{Emitters: make([]fx.Emitter, len(r.effect.Emitters))}
	for i, em := range r.effect.Emitters {
		paths.Emitters[i].Draw.Sprite.File = em.Draw.Sprite.File
	}
	data, _, err := format.Encode(paths, Native, path, r.home)
	if err != nil {
		return nil, err
	}
	file, err := format.Read(path, data, Native)
	if err != nil {
		return nil, err
	}
	r.effect = param.Clone(r.effect)
	for i, em := range file.Effects[0].Emitters {
		if sprite := &r.effect.Emitters[i].Draw.Sprite; sprite.File != "" {
			sprite.File, sprite.Data = em.Draw.Sprite.File, em.Draw.Sprite.Data
		}
	}
	return file, nil
}
