//go:build !motepack

package paint

import (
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
	p := &Painter{Brushes: make([]Brush, len(effect.Emitters))}
	kit := kit{decoded: map[string]*draw.Canvas{}}
	for i := range effect.Emitters {
		var err error
		if p.Brushes[i], err = kit.brush(&effect.Emitters[i].Draw); err != nil {
			return nil, fmt.Errorf("the sprite of emitter %d: %w", i+1, err)
		}
	}
	return p, nil
}

// A kit makes the brushes of one effect, whose emitters often share an image.
type kit struct {
	decoded map[string]*draw.Canvas
	pixels  int
}

func (k *kit) brush(style *fx.Draw) (Brush, error) {
	sprite := &style.Sprite
	switch {
	case style.Shape == fx.ShapePoint || style.Shape == fx.ShapeLine || style.Shape == fx.ShapeNone:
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
	region := fx.Region{Right: 1, Bottom: 1}
	if sprite.Region != nil {
		region = *sprite.Region
	}
	var brush Brush
	for cell := range max(region.Cells, 1) {
		image := cut(whole, &region, cell)
		if sprite.Nearest && !style.Native && style.Pivot == nil {
			image = sharpen(image)
		}
		if err := k.count(image); err != nil {
			return Brush{}, err
		}
		if style.Mix == nil && sprite.Premultiply {
			shade(image)
		} else if style.Mix != nil && !sprite.Premultiply {
			straighten(image)
		}
		brush.Images = append(brush.Images, image)
	}
	return brush, nil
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
	return image, k.count(image)
}

func (k *kit) count(image *draw.Canvas) error {
	if k.pixels += len(image.Pix); k.pixels > maxSpritePixels {
		return fmt.Errorf("the effect's sprites are over the limit of %d pixels in all", maxSpritePixels)
	}
	return nil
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
	picked := make([]int, int(min(max(math.Round(math.Abs(span)*float64(n)), 1), picture.MaxSide)))
	for i := range picked {
		at := float64(from) + span*(float64(i)+0.5)/float64(len(picked))
		picked[i] = min(int((at-math.Floor(at))*float64(n)), n-1)
	}
	return picked
}

// sharpen enlarges a small sprite, so that filtering leaves its pixels square.
func sharpen(image *draw.Canvas) *draw.Canvas {
	const side = 512
	factor := max(side/max(image.W, image.H), 1)
	large := draw.NewCanvas(image.W*factor, image.H*factor)
	large.Enlarge(image, factor)
	return large
}

// straighten divides a sprite's colours by its alpha.
func straighten(sprite *draw.Canvas) {
	for i, color := range sprite.Pix {
		r, g, b, a := color.Straight()
		sprite.Pix[i] = draw.Color(a)<<24 | draw.Color(r)<<16 | draw.Color(g)<<8 | draw.Color(b)
	}
}
