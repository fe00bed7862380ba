package format

import (
	"bytes"
	"errors"
	"image"
	"image/draw"
	"path"
	"path/filepath"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/psys/imagefile"
)

// An imageLoader fills in the sprites of one file's effects.
type imageLoader struct {
	in          *codec.Input
	headersOnly bool
	finder      *finder
	byName      map[string][]byte // nil for an image that could not be had
	byPath      map[string][]byte
	images      []string // the paths of those that were used
	pixels      int
	bytes       int
}

// loadImages leaves each sprite with Data that is known to be an image, or
// with none and a warning. File stays set only if it is where Data came from,
// or should have. It returns the paths of the images that it used.
func loadImages(finder *finder, in *codec.Input, effects []*fx.Effect) ([]string, error) {
	// The first run reads only headers, so that a file past a limit is refused
	// before any of its images is decoded.
	if err := (&imageLoader{in: &codec.Input{Name: in.Name, FileFirst: in.FileFirst}, finder: finder, headersOnly: true}).run(effects); err != nil {
		return nil, err
	}
	l := &imageLoader{in: in, finder: finder}
	err := l.run(effects)
	return l.images, err
}

func (l *imageLoader) run(effects []*fx.Effect) error {
	l.byName, l.byPath = map[string][]byte{}, map[string][]byte{}
	for _, e := range effects {
		for i := range e.Emitters {
			sprite := &e.Emitters[i].Draw.Sprite
			if l.headersOnly {
				sprite = new(*sprite)
			}
			name := sprite.File
			if l.fill(sprite); !l.headersOnly && (sprite.File == "" || sprite.Data == nil) {
				l.expectFile(name)
			}
			switch {
			case len(l.byName) > codec.MaxImages:
				return problem(l.in.Name, codec.OverLimit(codec.MaxImages, "images named in a file"))
			case l.pixels > codec.MaxPixels:
				return problem(l.in.Name, codec.OverLimit(codec.MaxPixels, "pixels in all of a file's images"))
			case l.bytes > codec.MaxUnpacked:
				return problem(l.in.Name, codec.OverLimit(codec.MaxUnpacked, "bytes in all of a file's images"))
			}
		}
	}
	return nil
}

// expectFile records the place at which any engine would take a file of that name
// for the image, when there is none yet, or none that is used.
func (l *imageLoader) expectFile(name string) {
	if base := path.Base(strings.ReplaceAll(name, `\`, "/")); path.Ext(base) != "" && strings.Trim(base, ".") != "" {
		l.finder.touched = append(l.finder.touched, filepath.Join(filepath.Dir(l.in.Name), base))
	}
}

func (l *imageLoader) fill(s *fx.Sprite) {
	if len(s.Data) > 0 {
		err := l.check(s.Data)
		if l.in.FileFirst && l.preferFile(s) {
			return
		} else if err == nil {
			s.File = ""
			return
		}
		l.in.Warnf(0, "embedded image", "not used: %v", err)
		s.Data = nil
	}
	if s.File == "" {
		return
	}
	data, tried := l.byName[s.File]
	if !tried {
		var err error
		if data, err = l.load(l.finder.find(filepath.Dir(l.in.Name), s.File)); err != nil {
			l.in.Warnf(l.lineOf(s.File), "image "+codec.Quote(s.File), "%v; a stand-in is drawn", err)
		}
		l.byName[s.File] = data
	}
	s.Data = data
}

// preferFile gives a sprite the file that it names in place of its embedded image,
// if there is one in the effect's folder. A wider search could find a stranger:
// many effects call their image texture.png.
func (l *imageLoader) preferFile(s *fx.Sprite) bool {
	here, name := folder{l.finder, filepath.Dir(l.in.Name)}, strings.ReplaceAll(s.File, `\`, "/")
	for _, name := range []string{path.Base(name), name} {
		if path.IsAbs(name) || !here.Has(name) {
			continue
		}
		line, field := l.lineOf(s.File), "image "+codec.Quote(s.File)
		data, err := l.load(here.walk(here.dir, name))
		if err != nil {
			l.in.Warnf(line, field, "%v; the embedded image is drawn", err)
			return false
		}
		if !l.headersOnly && !samePicture(data, s.Data) {
			l.in.Warnf(line, field, "the file differs from the embedded image; the file is drawn, as in the engine")
		}
		s.File, s.Data = name, data
		return true
	}
	return false
}

func samePicture(first, second []byte) bool {
	a, errA := imagefile.Decode(first)
	b, errB := imagefile.Decode(second)
	return errA == nil && errB == nil && a.Bounds() == b.Bounds() && bytes.Equal(pixels(a), pixels(b))
}

func pixels(img image.Image) []byte {
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, rgba.Rect.Min, draw.Src)
	return rgba.Pix
}

func (l *imageLoader) load(path string) ([]byte, error) {
	if path == "" {
		return nil, errors.New("not found")
	}
	if data := l.byPath[path]; data != nil {
		return data, nil
	}
	data, err := l.finder.read(path)
	if err == nil {
		err = l.check(data)
	}
	if err != nil {
		return nil, err
	}
	l.byPath[path] = data
	l.images = append(l.images, path)
	return data, nil
}

// check counts an image against the limits, and makes sure that it decodes.
// The pixels are dropped: an effect carries only the bytes of its files.
func (l *imageLoader) check(data []byte) error {
	l.bytes += len(data)
	w, h, err := imagefile.Size(data)
	if l.pixels += w * h; err == nil && !l.headersOnly {
		_, err = imagefile.Decode(data)
	}
	return err
}

// lineOf returns the line that first mentions an image, or 0.
func (l *imageLoader) lineOf(name string) int {
	text := l.in.Text[:min(len(l.in.Text), 1<<20)] // a search for each image must stay cheap
	for at := 0; ; {
		i := strings.Index(text[at:], name)
		if i < 0 || name == "" {
			return 0
		}
		at += i + len(name)
		// "smoke" is not what "smokelite" mentions.
		if next, _ := utf8.DecodeRuneInString(text[at:]); !unicode.IsLetter(next) && !unicode.IsDigit(next) {
			return 1 + strings.Count(text[:at-len(name)], "\n")
		}
	}
}
