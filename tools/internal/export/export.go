// Package export writes frames as picture and video files. Frames stream
// through it, so memory does not grow with their number, and a file appears
// whole or not at all.
package export

import (
	"context"
	"image"
	"io"
	"iter"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/tools/internal/safefile"
)

// Frames gives pictures in turn, or stops at an error. A canvas is good only
// until the next is asked for.
type Frames = iter.Seq2[*draw.Canvas, error]

// A Clip is an animation to be written.
type Clip struct {
	W, H        int
	Count, FPS  int
	Transparent bool         // keep alpha; otherwise frames lie over black
	Once        bool         // it does not repeat
	Pivot       Point        // where a game should place it by
	Grid        Grid         // of a sheet
	Palette     draw.Palette // if set, every pixel is one of these or clear
	Frames      Frames       // gives Count frames; a GIF runs through them twice

	Progress func(done, total int) // optional
}

// A Point is a place in a frame, from (0, 0) at its top left to (1, 1).
type Point struct {
	X float32 `json:"x"`
	Y float32 `json:"y"`
}

// An Encoder writes a clip in one kind of file: [PNG], [GIF] or [Y4M].
type Encoder func(context.Context, io.Writer, Clip) error

// File writes clip to path.
func File(ctx context.Context, path string, encode Encoder, clip Clip) error {
	return safefile.Write(path, 0o666, func(w io.Writer) error { return encode(ctx, w, clip) })
}

// each calls use with every frame, in the given one of several passes.
func (clip *Clip) each(ctx context.Context, pass, passes int, use func(i int, c *draw.Canvas) error) error {
	i := 0
	for c, err := range clip.Frames {
		if err == nil {
			err = use(i, c)
		}
		if ctx.Err() != nil {
			return ctx.Err() // a program that Ctrl-C ended is not at fault
		}
		if err != nil {
			return err
		}
		if i++; clip.Progress != nil {
			clip.Progress(pass*clip.Count+i, passes*clip.Count)
		}
	}
	return nil
}

func (clip *Clip) image(c *draw.Canvas) image.Image {
	if clip.indexed() {
		return clip.paletted(c)
	}
	if clip.Transparent {
		return picture.Transparent(c)
	}
	return picture.Opaque(c)
}
