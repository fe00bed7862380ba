//go:build motepack

package draw

// A packed program has one thread.

func (c *Canvas) stamps(stamps []Stamp) {
	for i := range stamps {
		c.Stamp(&stamps[i])
	}
}
