//go:build !motepack

package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/cores"
	"github.com/mote4k/mote/psys/fx"
)

const dotsPerPart = 1 << 13

// A cloud turns a pool of points into dots, a batch at a time.
type cloud struct {
	painter *Painter
	pool    *fx.Pool
	staged  bool
	tints   [fx.LastStage + 1]draw.Color // if it is staged
	first   int                          // the particle that the batch begins with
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
		for stage := range c.tints {
			pool.LookAt(float32(stage)/fx.LastStage, &p.particle)
			c.tints[stage] = p.tint()
		}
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
		c.fromColumns(dots, first)
		return
	}
	var particle fx.Particle
	for j := range dots {
		c.pool.Read(first+j, &particle)
		at := p.locate(particle.Pos)
		dots[j] = draw.Dot{X: at.X, Y: at.Y, Color: tint(p.style, &particle)}
	}
}

func (c *cloud) fromColumns(dots []draw.Dot, first int) {
	var room [dotsPerPart]uint8
	stages := room[:len(dots)]
	c.pool.Stages(first, stages)

	p, columns, tints := c.painter, c.pool.Columns(), &c.tints
	xs, ys, zs := columns.X[first:][:len(dots)], columns.Y[first:][:len(dots)], columns.Z[first:][:len(dots)]
	if p.view.Camera != nil {
		for i := range dots {
			at := p.locate(fx.Vec{X: xs[i], Y: ys[i], Z: zs[i]}.Add(columns.Offset))
			dots[i] = draw.Dot{X: at.X, Y: at.Y, Color: tints[stages[i]]}
		}
		return
	}
	// This is locate for a flat view, with its choices made once.
	x, y, right, up := p.view.X, p.view.Y, p.view.Scale, p.view.Scale
	dx, dy := columns.Offset.X, columns.Offset.Y
	switch p.effect.Space {
	case fx.SpaceYDown:
		up = -up
	case fx.SpaceZUp:
		ys, dy = zs, columns.Offset.Z
	}
	ys = ys[:len(dots)]
	for i := range dots {
		dots[i] = draw.Dot{X: x + float32((xs[i]+dx)*right), Y: y - float32((ys[i]+dy)*up), Color: tints[stages[i]]}
	}
}
