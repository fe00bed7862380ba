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

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// maxSheetSide is the largest texture that graphics cards commonly take.
const maxSheetSide = 16384

// A Grid is the layout of a sheet.
type Grid struct {
	Columns int // 0 makes the sheet as square as may be
	// Padding is the clear pixels on every side of each frame. So the sheet still
	// divides evenly, for engines that take only numbers of rows and columns.
	Padding int
}

func (g Grid) cell(clip Clip) extent { return extent{clip.W + 2*g.Padding, clip.H + 2*g.Padding} }

func (g Grid) size(clip Clip) extent {
	return extent{g.Columns * g.cell(clip).W, (clip.Count + g.Columns - 1) / g.Columns * g.cell(clip).H}
}

func (g Grid) place(clip Clip, frame int) rectangle {
	cell := g.cell(clip)
	return rectangle{frame%g.Columns*cell.W + g.Padding, frame/g.Columns*cell.H + g.Padding, extent{clip.W, clip.H}}
}

// Sheet writes the frames side by side in one PNG, and beside it the atlas
// that Phaser and PixiJS read: TexturePacker's "JSON hash".
func Sheet(ctx context.Context, path string, clip Clip) error {
	grid, cell := clip.Grid, clip.Grid.cell(clip)
	if grid.Columns == 0 {
		square := int(math.Ceil(math.Sqrt(float64(clip.Count*cell.H) / float64(cell.W))))
		grid.Columns = min(square, clip.Count, max(maxSheetSide/cell.W, 1))
	}
	if size := grid.size(clip); max(size.W, size.H, grid.Columns, grid.Padding) > maxSheetSide {
		return fmt.Errorf("%s: %d cells of %d×%d with their padding, %d to a row, are over the limit of %d pixels a side for a sheet",
			path, clip.Count, cell.W, cell.H, grid.Columns, maxSheetSide)
	}
	var drafts safefile.Drafts
	defer drafts.Discard()
	if err := drafts.Add(path, 0o666, func(w io.Writer) error { return writeSheet(ctx, w, clip, grid) }); err != nil {
		return err
	}
	if err := drafts.Add(AtlasPath(path), 0o666, func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(newAtlas(filepath.Base(path), clip, grid))
	}); err != nil {
		return err
	}
	return drafts.Commit()
}

func writeSheet(ctx context.Context, w io.Writer, clip Clip, grid Grid) (err error) {
	next, stop := iter.Pull(func(yield func(*draw.Canvas) bool) {
		err = clip.each(ctx, 0, 1, func(_ int, c *draw.Canvas) error {
			if !yield(c) {
				return io.EOF
			}
			return nil
		})
	})
	defer stop()
	size, cell := grid.size(clip), grid.cell(clip)
	sheet := &lazySheet{clip: clip, grid: grid, size: size, next: next, row: draw.NewCanvas(size.W, cell.H), top: -cell.H}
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
	grid Grid
	size extent
	next func() (*draw.Canvas, bool)
	row  *draw.Canvas
	top  int
}

func (s *lazySheet) ColorModel() color.Model { return color.NRGBAModel }
func (s *lazySheet) Bounds() image.Rectangle { return image.Rect(0, 0, s.size.W, s.size.H) }
func (s *lazySheet) Opaque() bool            { return false }

func (s *lazySheet) At(x, y int) color.Color {
	if y >= s.top+s.row.H {
		s.nextRow()
	}
	r, g, b, a := s.row.At(x, y-s.top).Straight()
	return color.NRGBA{r, g, b, a}
}

func (s *lazySheet) nextRow() {
	s.top += s.row.H
	s.row.Clear(0)
	for column := range s.grid.Columns {
		frame, ok := s.next()
		if !ok {
			return
		}
		at := s.grid.place(s.clip, column)
		for i, pixel := range frame.Pix {
			if !s.clip.Transparent {
				pixel |= draw.Black
			}
			s.row.Pix[(at.Y+i/frame.W)*s.row.W+at.X+i%frame.W] = pixel
		}
	}
}
