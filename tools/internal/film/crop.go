package film

import (
	"context"
	"image"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
)

// A lens enlarges one part of a picture, as it is drawn, so that nothing is
// blurred and the perspective stays. The zero lens changes nothing.
type lens struct {
	zoom float32
	x, y float32 // the point that comes to the middle, as shares of the picture
}

func (l lens) apply(view paint.View, w, h int) paint.View {
	if l.zoom != 0 {
		view.X = float32((view.X-float32(l.x*float32(w)))*l.zoom) + float32(w)/2
		view.Y = float32((view.Y-float32(l.y*float32(h)))*l.zoom) + float32(h)/2
		view.Scale *= l.zoom
	}
	return view
}

// fit returns the lens through which a box, seen through l on a picture of
// w × h, fills that picture but for a margin.
func (l lens) fit(box image.Rectangle, w, h, margin int) lens {
	middle := func(old float32, low, high, side int) float32 {
		return old + float32(low+high-side)/float32(2*side)/l.zoom
	}
	gain := min(float32(max(w-2*margin, 1))/float32(box.Dx()), float32(max(h-2*margin, 1))/float32(box.Dy()))
	return lens{l.zoom * gain, middle(l.x, box.Min.X, box.Max.X, w), middle(l.y, box.Min.Y, box.Max.Y, h)}
}

// crop frames the effect so that its frames together just fill the picture.
// It films them from afar, and then from close by, and measures each time.
func (t *Take) crop(ctx context.Context) error {
	const widest, leastSide = 4, 256
	e, finer := t.subject.effect, max(leastSide/max(t.W, t.H), 1)
	e.lens = lens{1.0 / widest, 0.5, 0.5}
	for _, look := range []struct {
		w, h, margin int
		faintest     uint8 // the least change to a channel that counts
	}{
		{t.W * finer, t.H * finer, min(t.W, t.H) * finer / 8, 2}, // small things fade from afar
		{t.W, t.H, 2, 8},
	} {
		var box image.Rectangle
		err := t.shoot(ctx, draw.NewCanvas(look.w, look.h), func(c *draw.Canvas) bool {
			box = box.Union(contentBox(c, e.player.Background, look.faintest))
			return true
		})
		if err != nil || box.Empty() {
			e.lens = lens{}
			return err
		}
		e.lens = e.lens.fit(box, look.w, look.h, look.margin)
	}
	e.shown, e.overdrawn = false, false
	return nil
}

// contentBox returns the box round the pixels that can be told from a background.
func contentBox(c *draw.Canvas, background draw.Color, faintest uint8) (box image.Rectangle) {
	for i, color := range c.Pix {
		if differ(color, background, faintest) {
			box = box.Union(image.Rect(i%c.W, i/c.W, i%c.W+1, i/c.W+1))
		}
	}
	return box
}

// differ reports whether two colours are at least so far apart in some channel.
func differ(a, b draw.Color, least uint8) bool {
	for ; a != b; a, b = a>>8, b>>8 {
		if max(uint8(a), uint8(b))-min(uint8(a), uint8(b)) >= least {
			return true
		}
	}
	return false
}
