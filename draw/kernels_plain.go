package draw

func fill(row []Color, color Color)           { fillPlain(row, color) }
func fade(row []Color, keep lanes)            { fadePlain(row, keep) }
func wash(row []Color, color Color)           { washPlain(row, color) }
func repeat(dst, src []Color, times int)      { repeatPlain(dst, src, times) }
func (c *Canvas) blit(s *Stamp, f *footprint) { c.blitPlain(s, f) }

func (c *Canvas) points(dots []Dot) {
	for _, d := range dots {
		c.Point(d.X, d.Y, d.Color)
	}
}

func (c *Canvas) stamps(stamps []Stamp) {
	for i := range stamps {
		c.Stamp(&stamps[i])
	}
}
