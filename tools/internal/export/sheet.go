package export

import (
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"io"
	"iter"
	"math"
	"path/filepath"
	"strings"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// maxSheetSide is the largest texture that graphics cards commonly take.
const maxSheetSide = 16384

// AtlasPath returns the name of the atlas that goes with a sheet.
func AtlasPath(sheetPath string) string {
	return strings.TrimSuffix(sheetPath, filepath.Ext(sheetPath)) + ".json"
}

// Sheet writes the frames side by side in one PNG, and beside it the atlas
// that Phaser and PixiJS read: TexturePacker's "JSON hash".
func Sheet(ctx context.Context, path string, clip Clip) error {
	columns := int(math.Ceil(math.Sqrt(float64(clip.Count*clip.H) / float64(clip.W))))
	columns = min(columns, clip.Count, max(maxSheetSide/clip.W, 1))
	size := extent{columns * clip.W, (clip.Count + columns - 1) / columns * clip.H}
	if size.W > maxSheetSide || size.H > maxSheetSide {
		return fmt.Errorf("%s: %d frames of %d×%d are over the limit of %d pixels a side for a sheet",
			path, clip.Count, clip.W, clip.H, maxSheetSide)
	}
	var drafts safefile.Drafts
	defer drafts.Discard()
	if err := drafts.Add(path, 0o666, func(w io.Writer) error { return writeSheet(ctx, w, clip, size) }); err != nil {
		return err
	}
	if err := drafts.Add(AtlasPath(path), 0o666, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(newAtlas(filepath.Base(path), clip, size))
	}); err != nil {
		return err
	}
	return drafts.Commit()
}

func writeSheet(ctx context.Context, w io.Writer, clip Clip, size extent) (err error) {
	next, stop := iter.Pull(func(yield func(*draw.Canvas) bool) {
		err = clip.each(ctx, 0, 1, func(_ int, c *draw.Canvas) error {
			if !yield(c) {
				return io.EOF
			}
			return nil
		})
	})
	defer stop()
	sheet := &lazySheet{clip: clip, size: size, next: next, row: draw.NewCanvas(size.W, clip.H), top: -clip.H}
	if err := pngEncoder.Encode(w, sheet); err != nil {
		return err
	}
	next() // lets the clip end, and report a late error
	return err
}

// A lazySheet holds one row of frames, and draws the next when the encoder,
// which reads from the top down, comes to it.
type lazySheet struct {
	clip Clip
	size extent
	next func() (*draw.Canvas, bool)
	row  *draw.Canvas
	top  int
}

func (s *lazySheet) ColorModel() color.Model { return color.NRGBAModel }
func (s *lazySheet) Bounds() image.Rectangle { return image.Rect(0, 0, s.size.W, s.size.H) }
func (s *lazySheet) Opaque() bool            { return !s.clip.Transparent }

func (s *lazySheet) At(x, y int) color.Color {
	if y >= s.top+s.clip.H {
		s.nextRow()
	}
	pixel := s.row.At(x, y-s.top)
	if s.Opaque() {
		pixel |= draw.Black
	}
	r, g, b, a := pixel.Straight()
	return color.NRGBA{r, g, b, a}
}

func (s *lazySheet) nextRow() {
	s.top += s.clip.H
	s.row.Clear(0)
	for left := 0; left < s.size.W; left += s.clip.W {
		frame, ok := s.next()
		if !ok {
			return
		}
		for y := range frame.H {
			copy(s.row.Pix[y*s.row.W+left:], frame.Pix[y*frame.W:][:frame.W])
		}
	}
}

type extent struct {
	W int `json:"w"`
	H int `json:"h"`
}

type rectangle struct {
	X int `json:"x"`
	Y int `json:"y"`
	extent
}

type atlasFrame struct {
	Frame            rectangle `json:"frame"`
	Rotated          bool      `json:"rotated"`
	Trimmed          bool      `json:"trimmed"`
	SpriteSourceSize rectangle `json:"spriteSourceSize"`
	SourceSize       extent    `json:"sourceSize"`
}

type atlas struct {
	Frames     map[string]atlasFrame `json:"frames"`
	Animations map[string][]string   `json:"animations"`
	Meta       struct {
		App       string `json:"app"`
		Image     string `json:"image"`
		Format    string `json:"format"`
		Size      extent `json:"size"`
		Scale     string `json:"scale"`
		FrameRate int    `json:"frameRate"`
	} `json:"meta"`
}

func newAtlas(image string, clip Clip, size extent) atlas {
	a := atlas{Frames: map[string]atlasFrame{}, Animations: map[string][]string{}}
	a.Meta.App, a.Meta.Image, a.Meta.Format = "mote", image, "RGBA8888"
	a.Meta.Size, a.Meta.Scale, a.Meta.FrameRate = size, "1", clip.FPS
	stem, cell, columns := strings.TrimSuffix(image, filepath.Ext(image)), extent{clip.W, clip.H}, size.W/clip.W
	for i := range clip.Count {
		name := fmt.Sprintf("%s_%04d", stem, i)
		a.Frames[name] = atlasFrame{
			Frame:            rectangle{i % columns * clip.W, i / columns * clip.H, cell},
			SpriteSourceSize: rectangle{extent: cell},
			SourceSize:       cell,
		}
		a.Animations[stem] = append(a.Animations[stem], name)
	}
	return a
}
