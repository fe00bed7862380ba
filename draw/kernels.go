//go:build (amd64 && !purego && !motepack) || (wasm && moteweb)

package draw

import "math"

// fits reports whether a kernel, which has no bounds checks and keeps rows
// and columns in 16 bits, can be trusted with c.
func (c *Canvas) fits() bool {
	return uint(c.W-1) < math.MaxInt16 && uint(c.H-1) < math.MaxInt16 && len(c.Pix) >= c.W*c.H
}

// suitsKernel reports whether a kernel can draw s on c. It loads texels in pairs.
func (s *Stamp) suitsKernel(c *Canvas) bool {
	return s.Blend == nil && c.fits() && s.Sprite.fits() && min(s.Sprite.W, s.Sprite.H) >= 2
}
