//go:build (!amd64 || purego) && !motepack && !(wasm && moteweb)

package draw

func (c *Canvas) blit(s *Stamp, f *footprint) { c.blitPlain(s, f) }
