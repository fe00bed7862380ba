//go:build wasm && moteweb

package draw

import "unsafe"

// The kernel is stamp_web.wat, a module of its own that shares Go's memory.
// Only the pages of "mote web" supply it, which is why it has a build tag.

func (c *Canvas) blit(s *Stamp, f *footprint) {
	if !s.suitsKernel(c) {
		c.blitPlain(s, f)
	} else if f.left < f.right && f.top < f.bottom {
		blitSIMD(unsafe.Pointer(&c.Pix[0]), int32(c.W), unsafe.Pointer(&s.Sprite.Pix[0]), int32(s.Sprite.W), int32(s.Sprite.H), uint32(s.Tint),
			int32(f.left), int32(f.right), int32(f.top), int32(f.bottom), f.x, f.y, f.ux, f.uy, f.vx, f.vy)
	}
}

//go:wasmimport draw blit
//go:noescape
func blitSIMD(canvas unsafe.Pointer, width int32, sprite unsafe.Pointer, spriteW, spriteH int32, tint uint32,
	left, right, top, bottom int32, centreX, centreY, ux, uy, vx, vy float32)
