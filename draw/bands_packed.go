//go:build motepack

package draw

// A packed program has one thread.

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
