//go:build !motepack

package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/cores"
	"github.com/mote4k/mote/psys/fx"
)

// A cloud turns a pool of points into dots, a batch at a time.
type cloud struct {
	painter *Painter
	pool    *fx.Pool
	staged  bool
	tints   stageTints // if it is staged
	first   int        // the particle that the batch begins with
	dots    []draw.Dot
	layers  layers
}

func (p *Painter) points(pool *fx.Pool) {
	if p.cloud == nil {
		p.cloud = new(cloud)
	}
	c := p.cloud
	c.painter, c.pool, c.staged = p, pool, staged(pool)
	if c.staged {
		p.tintStages(pool, &c.tints)
	}
	if c.layers.draw(c) {
		return
	}
	c.dots = reserve(c.dots, pool, partsPerBatch*dotsPerPart)
	for c.first = 0; c.first < pool.Len(); c.first += len(c.dots) {
		c.dots = c.dots[:min(pool.Len()-c.first, cap(c.dots))]
		cores.Run((len(c.dots)+dotsPerPart-1)/dotsPerPart, c)
		p.target.Points(c.dots)
	}
}

// Part fills in one part of the batch.
func (c *cloud) Part(i int) {
	c.fill(c.dots[i*dotsPerPart:min((i+1)*dotsPerPart, len(c.dots))], c.first+i*dotsPerPart)
}

// fill makes a dot of each particle from the first on.
func (c *cloud) fill(dots []draw.Dot, first int) {
	p := c.painter
	if c.staged {
		p.stagedDots(dots, c.pool, first, &c.tints)
		return
	}
	var particle fx.Particle
	for j := range dots {
		c.pool.Read(first+j, &particle)
		at := p.locate(particle.Pos)
		dots[j] = draw.Dot{X: at.X, Y: at.Y, Color: tint(p.style, &particle)}
	}
}
