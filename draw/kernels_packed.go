//go:build motepack && !purego

package draw

func fill(row []Color, color Color)      { fillCompact(row, color) }
func fade(row []Color, keep lanes)       { fadeCompact(row, keep) }
func wash(row []Color, color Color)      { washPlain(row, color) }
func add(row, light []Color)             { addPlain(row, light) }
func lighten(pixel *Color, light Color)  { lightenSSE(pixel, light) }
func repeat(dst, src []Color, times int) { repeatPlain(dst, src, times) }

func (c *Canvas) points(dots []Dot)           { c.plotCompact(dots) }
func (c *Canvas) blit(s *Stamp, f *footprint) { c.blitCompact(s, f) }
