//go:build motepack && purego

package fx

func (p *Pool) advance(reap bool) { p.advancePlain(reap) }
