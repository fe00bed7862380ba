package fx

type shortcuts struct{ birth bool }

func needsSeed(e *Emitter) bool { return e.varies() || len(e.Children) != 0 }

func (p *Pool) findShortcuts() {}

func (p *Pool) advanceAll(reap bool) {
	p.advance(0, p.count)
	for row := range p.count {
		*p.cell(colAge, row)++
	}
	if reap {
		p.reap()
	}
}

func scatter(column []float32, key uint32, low, width float32) { scatterGo(column, key, low, width) }
func fall(pos, vel []float32, gain float32)                    { fallGo(pos, vel, gain) }
func damp(vel, friction []float32, more, gain float32)         { dampGo(vel, friction, more, gain) }
func swirl(table []float32, rows, stride, first int)           { swirlGo(table, rows, stride, first) }
