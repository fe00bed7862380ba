//go:build !amd64 || purego || motepack

package fx

func (p *Pool) attract(t *term, lo, hi int) { p.attractPlain(t, lo, hi) }
func (p *Pool) whirl(t *term, lo, hi int)   { p.whirlPlain(t, lo, hi) }
func (p *Pool) ripple(t *term, lo, hi int)  { p.ripplePlain(t, lo, hi) }
