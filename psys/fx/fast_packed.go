//go:build motepack

package fx

// A packed program takes no shortcuts: they change no result, and cost bytes.
type shortcuts struct{ birth bool }

func needsSeed(*Emitter) bool     { return true }
func (p *Pool) findShortcuts()    {}
func (p *Pool) advance(reap bool) { p.advanceGo(reap) }
