//go:build motepack

package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
)

func (o *output) stamp(s *draw.Stamp)       { o.canvas.Stamp(s) }
func (o *output) triangle(t *draw.Triangle) { o.canvas.Triangle(t) }
func (o *output) exhausted() bool           { return false }

func (o *output) hairline(head, tail Spot, color draw.Color) {
	o.canvas.Streak(head.X, head.Y, tail.X, tail.Y, color, 0)
}

func (p *Painter) headStart(*fx.Pool) int { return 0 }

var (
	tints stageTints
	dots  [dotsPerPart]draw.Dot
)

func (p *Painter) points(pool *fx.Pool) {
	if staged(pool) {
		p.tintStages(pool, &tints)
		for first := 0; first < pool.Len(); first += dotsPerPart {
			part := dots[:min(pool.Len()-first, dotsPerPart)]
			p.stagedDots(part, pool, first, &tints)
			p.canvas.Points(part)
		}
		return
	}
	for i := range pool.Len() {
		pool.Read(i, &p.particle)
		at := p.locate(p.particle.Pos)
		p.canvas.Point(at.X, at.Y, p.tint())
	}
}
