//go:build motepack

package fx

// A packed program takes no shortcuts: they change no result, and cost bytes.
// It looks things up as it needs them, and works a row at a time.

type (
	shortcuts struct{ birth bool }
	relatives struct{}
)

func needsSeed(*Emitter) bool  { return true }
func (p *Pool) seeded() bool   { return true }
func (p *Pool) findShortcuts() {}

func (p *Pool) nextInGroup() *Pool     { return p.in.findGroup(p.emitter.Group, p.index+1) }
func (p *Pool) target(child int) *Pool { return p.in.findGroup(p.emitter.Children[child].Group, 0) }

func (p *Pool) scatter(b *batch, c column, key uint32, low, width float32) {
	for i := range b.count {
		*p.cell(c, b.first+i) = low + float32(width*uniform(key+uint32(i)))
	}
}

func (p *Pool) damp(lo, hi int, more, gain Vec) {
	for row := lo; row < hi; row++ {
		vel, friction := p.vec(colVel, row), *p.cell(p.extra.friction, row)
		p.setVec(colVel, row, boundedVec(Vec{
			X: damped(vel.X, friction+more.X) + gain.X,
			Y: damped(vel.Y, friction+more.Y) + gain.Y,
			Z: damped(vel.Z, friction+more.Z) + gain.Z,
		}))
	}
}

func (p *Pool) copyRow(to, from int) {
	for c := range p.width {
		*p.cell(c, to) = *p.cell(c, from)
	}
}
