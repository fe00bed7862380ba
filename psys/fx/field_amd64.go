//go:build !purego && !motepack

package fx

// Each takes the first row's position, and the vector column that it adds to.

//go:noescape
func attractAVX2(t *term, pos, sum *float32, eights, stride int)

//go:noescape
func whirlAVX2(t *term, pos, sum *float32, eights, stride int)

//go:noescape
func rippleAVX2(t *term, pos, sum *float32, eights, stride int)

func (p *Pool) attract(t *term, lo, hi int) {
	done := vectorRows(hi - lo)
	if done != 0 {
		attractAVX2(t, p.cell(colPos, lo), p.cell(colVel, lo), done/8, p.stride)
	}
	p.attractPlain(t, lo+done, hi)
}

func (p *Pool) whirl(t *term, lo, hi int) {
	done := vectorRows(hi - lo)
	if done != 0 {
		whirlAVX2(t, p.cell(colPos, lo), p.cell(p.extra.carried, lo), done/8, p.stride)
	}
	p.whirlPlain(t, lo+done, hi)
}

func (p *Pool) ripple(t *term, lo, hi int) {
	done := vectorRows(hi - lo)
	if done != 0 {
		rippleAVX2(t, p.cell(colPos, lo), p.cell(p.extra.carried, lo), done/8, p.stride)
	}
	p.ripplePlain(t, lo+done, hi)
}
