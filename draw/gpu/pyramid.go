//go:build !motepack

package gpu

import (
	"sync"

	"github.com/mote4k/mote/psys/fmath"
)

// An image holds colours row by row from the top.
type image struct {
	w, h int
	pix  []Vec3
}

func newImage(w, h int) image { return image{w, h, make([]Vec3, w*h)} }

// at mixes the four pixels nearest to (u, v), which go from 0 to 1.
func (m *image) at(u, v float32) Vec3 {
	x, y := fmath.Clamp(u*float32(m.w)-0.5, 0, float32(m.w-1)), fmath.Clamp(v*float32(m.h)-0.5, 0, float32(m.h-1))
	left, top := int(x), int(y)
	right, upper, lower := min(left+1, m.w-1), m.pix[top*m.w:], m.pix[min(top+1, m.h-1)*m.w:]
	x, y = x-float32(left), y-float32(top)
	return upper[left].Mix(upper[right], x).Mix(lower[left].Mix(lower[right], x), y)
}

// A pyramid is a copy of a picture, and ever smaller ones that are made when
// first needed: a texture with mipmaps.
type pyramid struct {
	base    image
	smaller []image
	made    sync.Once
}

func (p *pyramid) take(m image) {
	*p = pyramid{base: image{m.w, m.h, append(p.base.pix[:0], m.pix...)}}
}

func (p *pyramid) shrink() {
	for from := p.base; from.w > 1 || from.h > 1; {
		to := newImage(max(from.w/2, 1), max(from.h/2, 1))
		for i := range to.pix {
			to.pix[i] = from.at((float32(i%to.w)+0.5)/float32(to.w), (float32(i/to.w)+0.5)/float32(to.h))
		}
		p.smaller, from = append(p.smaller, to), to
	}
}

func (p *pyramid) level(i int) *image {
	if i = min(i, len(p.smaller)); i == 0 {
		return &p.base
	}
	return &p.smaller[i-1]
}

func (p *pyramid) at(at Vec2, blur float32) Vec3 {
	if len(p.base.pix) == 0 {
		return Vec3{}
	}
	w, h := float32(p.base.w), float32(p.base.h)
	u, v := 0.5+at.X*h/w/2, 0.5-at.Y/2
	if !(blur > 0) {
		return p.base.at(u, v)
	}
	p.made.Do(p.shrink)
	const ln2, most = 0.69314718, 32
	level := min(log(1+blur*h)/ln2, most)
	return p.level(int(level)).at(u, v).Mix(p.level(int(level)+1).at(u, v), Fract(level))
}
