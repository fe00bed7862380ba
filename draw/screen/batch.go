//go:build cgo && !motepack

package screen

import (
	"cmp"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fmath"
)

// A Batch draws on a renderer of your own, with a canvas's methods. It gathers
// what it is given, and makes one SDL call for each run of the same sprite.
// It ignores a [draw.Blend], and copies each sprite once, on first use.
//
// SDL's software renderer cannot mix paint and light in one call, so there a
// change from one to the other also starts a new run.
type Batch struct {
	renderer *sdl.Renderer
	over     sdl.BlendMode // draw.Color.Over, or 0 if the renderer lacks it
	textures map[*draw.Canvas]*sdl.Texture
	err      error

	sprite   *draw.Canvas
	mode     sdl.BlendMode
	vertices []sdl.Vertex
}

// plain stands in for no sprite, with which SDL's software renderer cannot add.
var plain = &draw.Canvas{W: 1, H: 1, Pix: []draw.Color{draw.White}}

// NewBatch returns an empty batch. It needs SDL 2.0.18 or later.
func NewBatch(renderer *sdl.Renderer) *Batch {
	defer stayOnThread()()
	b := &Batch{renderer: renderer, textures: map[*draw.Canvas]*sdl.Texture{}}
	over := sdl.ComposeCustomBlendMode(
		sdl.BLENDFACTOR_ONE, sdl.BLENDFACTOR_ONE_MINUS_SRC_ALPHA, sdl.BLENDOPERATION_ADD,
		sdl.BLENDFACTOR_ONE, sdl.BLENDFACTOR_ONE_MINUS_SRC_ALPHA, sdl.BLENDOPERATION_ADD)
	var old sdl.BlendMode
	if renderer.GetDrawBlendMode(&old) == nil && renderer.SetDrawBlendMode(over) == nil {
		b.over, b.err = over, renderer.SetDrawBlendMode(old)
	}
	return b
}

// Point adds the pixel that holds (x, y).
func (b *Batch) Point(x, y float32, color draw.Color) {
	x, y = fmath.Floor(x), fmath.Floor(y)
	b.quad(nil, &[4]draw.Vertex{
		{X: x, Y: y, Tint: color}, {X: x + 1, Y: y, U: 1, Tint: color},
		{X: x + 1, Y: y + 1, U: 1, V: 1, Tint: color}, {X: x, Y: y + 1, V: 1, Tint: color}})
}

// Points adds each dot in turn.
func (b *Batch) Points(dots []draw.Dot) {
	for _, d := range dots {
		b.Point(d.X, d.Y, d.Color)
	}
}

// Streak adds a line whose colour runs from one end's to the other's.
func (b *Batch) Streak(x0, y0, x1, y1 float32, from, to draw.Color) {
	dx, dy := float32(0), float32(0.5)
	if fmath.Abs(y1-y0) > fmath.Abs(x1-x0) {
		dx, dy = dy, dx
	}
	b.quad(nil, &[4]draw.Vertex{
		{X: x0 - dx, Y: y0 - dy, Tint: from}, {X: x1 - dx, Y: y1 - dy, U: 1, Tint: to},
		{X: x1 + dx, Y: y1 + dy, U: 1, V: 1, Tint: to}, {X: x0 + dx, Y: y0 + dy, V: 1, Tint: from}})
}

// Stamp adds a sprite.
func (b *Batch) Stamp(s *draw.Stamp) {
	if corners := s.Corners(); s.Sprite != nil {
		b.quad(s.Sprite, &corners)
	}
}

// Stamps adds each stamp in turn.
func (b *Batch) Stamps(stamps []draw.Stamp) {
	for i := range stamps {
		b.Stamp(&stamps[i])
	}
}

// Triangle adds a triangle.
func (b *Batch) Triangle(t *draw.Triangle) {
	for _, v := range t.Corners {
		if !(fmath.Abs(v.X)+fmath.Abs(v.Y) < 1<<22) {
			return // NaN, or so far away that SDL's fixed-point sums would overflow
		}
	}
	mode := b.over
	if mode == 0 {
		mode = sdl.BLENDMODE_BLEND
		if all := t.Corners[0].Tint | t.Corners[1].Tint | t.Corners[2].Tint; all == 0 {
			return
		} else if all == all.Light() {
			mode = sdl.BLENDMODE_ADD
		}
	}
	sprite := t.Sprite
	if sprite == nil || len(sprite.Pix) == 0 {
		sprite = plain
	}
	if sprite != b.sprite || mode != b.mode {
		b.send()
		b.sprite, b.mode = sprite, mode
	}
	for _, v := range t.Corners {
		b.vertices = append(b.vertices,
			sdl.Vertex{Position: sdl.FPoint{X: v.X, Y: v.Y}, Color: b.color(v.Tint), TexCoord: sdl.FPoint{X: v.U, Y: v.V}})
	}
}

// Flush draws what has been added, and returns the first error since the last
// Flush. Call it before you draw anything else on the renderer, or present it.
func (b *Batch) Flush() (err error) {
	b.send()
	err, b.err = b.err, nil
	return err
}

// Close frees the batch's copies of sprites.
func (b *Batch) Close() {
	for _, texture := range b.textures {
		texture.Destroy()
	}
	clear(b.textures)
}

func (b *Batch) quad(sprite *draw.Canvas, c *[4]draw.Vertex) {
	b.Triangle(&draw.Triangle{Sprite: sprite, Corners: [3]draw.Vertex{c[0], c[1], c[2]}})
	b.Triangle(&draw.Triangle{Sprite: sprite, Corners: [3]draw.Vertex{c[0], c[2], c[3]}})
}

func (b *Batch) color(c draw.Color) (out sdl.Color) {
	if b.over != 0 {
		out.R, out.G, out.B, out.A = c.Channels()
	} else {
		out.R, out.G, out.B, out.A = c.Straight()
	}
	return out
}

func (b *Batch) send() {
	if len(b.vertices) > 0 {
		b.err = cmp.Or(b.err, b.render())
		b.vertices = b.vertices[:0]
	}
}

func (b *Batch) render() error {
	defer stayOnThread()()
	texture, err := b.texture(b.sprite)
	if err != nil {
		return err
	}
	return cmp.Or(texture.SetBlendMode(b.mode), b.renderer.RenderGeometry(texture, b.vertices, nil))
}

func (b *Batch) texture(sprite *draw.Canvas) (*sdl.Texture, error) {
	if texture := b.textures[sprite]; texture != nil {
		return texture, nil
	}
	texture, err := b.renderer.CreateTexture(uint32(sdl.PIXELFORMAT_RGBA32), sdl.TEXTUREACCESS_STATIC, int32(sprite.W), int32(sprite.H))
	if err != nil {
		return nil, err
	}
	b.textures[sprite] = texture
	pixels := make([]sdl.Color, len(sprite.Pix))
	for i, c := range sprite.Pix {
		pixels[i] = b.color(c)
	}
	return texture, texture.Update(nil, unsafe.Pointer(&pixels[0]), sprite.W*4)
}
