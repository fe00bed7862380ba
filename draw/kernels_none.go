//go:build motepack && purego

package draw

// With no kernels, a packed program goes the shortest way.

func (c *Canvas) points(dots []Dot) {
	for _, d := range dots {
		c.Point(d.X, d.Y, d.Color)
	}
}

func (c *Canvas) blit(s *Stamp, f *footprint) { c.blitBlended(s, f) }
