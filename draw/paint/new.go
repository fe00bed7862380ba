//go:build !motepack

// The packer cannot take in the image decoders that this imports.

package paint

import (
	"cmp"
	"fmt"
	"math"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/picture"
	"github.com/mote4k/mote/draw/standin"
	"github.com/mote4k/mote/psys/fx"
)

// maxSpritePixels is the most pixels that all of an effect's sprites may hold.
const maxSpritePixels = 1 << 26

// New returns a painter for an effect, with its images decoded and stand-ins
// for those that it lacks.
func New(effect *fx.Effect) (*Painter, error) {
	if err := Check(effect); err != nil {
		return nil, err
	}
	p := &Painter{Brushes: make([]Brush, len(effect.Emitters))}
	kit := kit{decoded: map[string]*draw.Canvas{}}
	for i := range effect.Emitters {
		var err error
		if p.Brushes[i], err = kit.brush(styleOf(effect, i)); err != nil {
			return nil, fmt.Errorf("the sprite of emitter %d: %w", i+1, err)
		}
		p.Brushes[i].Snap = snaps(effect)
	}
	return p, nil
}

// Check returns an error if an effect's sprites are too large for [New]. It
// reads only their images' headers.
func Check(effect *fx.Effect) error {
	type size struct{ w, h int }
	sizes, pixels := map[string]size{}, 0
	for i := range effect.Emitters {
		style := styleOf(effect, i)
		if !hasSprite(style) || len(style.Sprite.Data) == 0 {
			continue
		}
		whole, known := sizes[string(style.Sprite.Data)]
		if !known {
			whole.w, whole.h, _ = picture.Size(style.Sprite.Data) // decoding names any fault
			sizes[string(style.Sprite.Data)] = whole
			pixels += whole.w * whole.h
		}
		r := regionOf(&style.Sprite)
		w, h := spanned(r.Right-r.Left, whole.w), spanned(r.Bottom-r.Top, whole.h)
		factor := sharpening(style, w, h)
		if pixels += max(r.Cells, 1) * w * h * factor * factor; pixels > maxSpritePixels {
			return fmt.Errorf("the sprite of emitter %d: the effect's sprites are over the limit of %d pixels in all", i+1, maxSpritePixels)
		}
	}
	return nil
}

func snaps(effect *fx.Effect) bool { return effect.View.Retro != nil && effect.View.Retro.Snap }

func styleOf(effect *fx.Effect, emitter int) *fx.Draw {
	style := effect.Emitters[emitter].Draw
	style.Sprite.Nearest = style.Sprite.Nearest || snaps(effect)
	return &style
}

func hasSprite(style *fx.Draw) bool {
	return style.Shape != fx.ShapePoint && style.Shape != fx.ShapeLine && style.Shape != fx.ShapeNone
}

func regionOf(sprite *fx.Sprite) *fx.Region {
	return cmp.Or(sprite.Region, &fx.Region{Right: 1, Bottom: 1})
}

// A kit makes the brushes of one effect, whose emitters often share an image.
type kit struct {
	decoded map[string]*draw.Canvas
}

func (k *kit) brush(style *fx.Draw) (Brush, error) {
	sprite := &style.Sprite
	switch {
	case !hasSprite(style):
		return Brush{}, nil
	case len(sprite.Data) == 0:
		s, _ := standin.Named(sprite.StandIn)
		// A mix takes a stand-in's pixels as they are, which is shaded already.
		return Brush{Shape: s.Shape, Shaded: (s.Shaded || sprite.Premultiply) && style.Mix == nil}, nil
	}
	whole, err := k.decode(sprite.Data)
	if err != nil {
		return Brush{}, err
	}
	region := regionOf(sprite)
	var brush Brush
	for cell := range max(region.Cells, 1) {
		image := cut(whole, region, cell)
		if factor := sharpening(style, image.W, image.H); factor > 1 {
			large := draw.NewCanvas(image.W*factor, image.H*factor)
			large.Enlarge(image, factor)
			image = large
		}
		if style.Mix == nil && sprite.Premultiply {
			shade(image)
		} else if style.Mix != nil && !sprite.Premultiply {
			straighten(image)
		}
		brush.Images = append(brush.Images, frames(image, sprite.Sheet)...)
	}
	return brush, nil
}

// frames cuts a flipbook apart, so that no frame bleeds into the next.
func frames(image *draw.Canvas, sheet *fx.Sheet) (all []*draw.Canvas) {
	if sheet == nil {
		return []*draw.Canvas{image}
	}
	columns := max(sheet.Columns, 1)
	w, h := 1/float32(columns), 1/float32(max(sheet.Rows, 1))
	for i := range sheet.Len() {
		left, top := float32(float32(i%columns)*w), float32(float32(i/columns)*h)
		all = append(all, cut(image, &fx.Region{Left: left, Top: top, Right: left + w, Bottom: top + h}, 0))
	}
	return all
}

func (k *kit) decode(data []byte) (*draw.Canvas, error) {
	if image := k.decoded[string(data)]; image != nil {
		return image, nil
	}
	image, err := picture.Decode(data)
	if err != nil {
		return nil, err
	}
	k.decoded[string(data)] = image
	return image, nil
}

// cut copies one cell of a region, which may be mirrored or wrap at the edges.
func cut(whole *draw.Canvas, r *fx.Region, cell int) *draw.Canvas {
	shift := float32(float32(cell) * r.Stride)
	columns, rows := picks(r.Left+shift, r.Right+shift, whole.W), picks(r.Top, r.Bottom, whole.H)
	part := draw.NewCanvas(len(columns), len(rows))
	for y, row := range rows {
		for x, column := range columns {
			part.Pix[y*part.W+x] = whole.At(column, row)
		}
	}
	return part
}

// picks returns which of n pixels in a line lie between two fractions of it.
func picks(from, to float32, n int) []int {
	span := float64(to - from)
	picked := make([]int, spanned(to-from, n))
	for i := range picked {
		at := float64(from) + span*(float64(i)+0.5)/float64(len(picked))
		picked[i] = min(int((at-math.Floor(at))*float64(n)), n-1)
	}
	return picked
}

// spanned returns how many pixels are cut for a fraction of a line of n.
func spanned(fraction float32, n int) int {
	return int(min(max(math.Round(math.Abs(float64(fraction))*float64(n)), 1), picture.MaxSide))
}

// sharpening returns how many times to enlarge a small sprite, so that
// filtering leaves its pixels square.
func sharpening(style *fx.Draw, w, h int) int {
	const side = 512
	if !style.Sprite.Nearest || style.Native || style.Pivot != nil {
		return 1
	}
	return max(side/max(w, h), 1)
}

// straighten divides a sprite's colours by its alpha.
func straighten(sprite *draw.Canvas) {
	for i, color := range sprite.Pix {
		r, g, b, a := color.Straight()
		sprite.Pix[i] = draw.Color(a)<<24 | draw.Color(r)<<16 | draw.Color(g)<<8 | draw.Color(b)
	}
}
