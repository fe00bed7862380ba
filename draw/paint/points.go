//go:build !motepack

package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/cores"
	"github.com/mote4k/mote/psys/fx"
)

// Points become dots a batch at a time, and the cores share out its parts.
const (
	dotsPerPart   = 1 << 13
	partsPerBatch = 16
)

// A cloud turns a pool of points into dots.
type cloud struct {
	painter *Painter
	pool    *fx.Pool
	first   int // the particle that the batch begins with
	dots    []draw.Dot
	parts   []part
}

// A part is the memory that one core works in.
type part struct {
	particle fx.Particle
	// In a uniform pool, particles of one age and life look alike, so the look
	// is worked out once and kept here by age.
	known [256]knownTint
}

type knownTint struct {
	age, life float32
	color     draw.Color
}

func (p *Painter) points(pool *fx.Pool) {
	if p.cloud == nil {
		p.cloud = new(cloud)
	}
	c := p.cloud
	c.painter, c.pool = p, pool
	c.reserve(min(max(pool.Emitter().Pool, fx.DefaultPool), partsPerBatch*dotsPerPart))
	for i := range c.parts {
		clear(c.parts[i].known[:])
	}
	for c.first = 0; c.first < pool.Len(); c.first += len(c.dots) {
		c.dots = c.dots[:min(pool.Len()-c.first, cap(c.dots))]
		cores.Run(partsFor(len(c.dots)), c)
		p.target.Points(c.dots)
	}
}

func (c *cloud) reserve(dots int) {
	if cap(c.dots) < dots {
		c.dots, c.parts = make([]draw.Dot, dots), make([]part, partsFor(dots))
	}
}

func partsFor(dots int) int { return (dots + dotsPerPart - 1) / dotsPerPart }

// Part fills in one part of the batch.
func (c *cloud) Part(i int) {
	p, part, first := c.painter, &c.parts[i], c.first+i*dotsPerPart
	dots := c.dots[i*dotsPerPart : min((i+1)*dotsPerPart, len(c.dots))]
	if c.pool.Uniform() && p.style.Order != fx.OrderNewestFirst {
		c.fromColumns(dots, part, first)
		return
	}
	for j := range dots {
		c.pool.Read(first+j, &part.particle)
		at := p.locate(part.particle.Pos)
		dots[j] = draw.Dot{X: at.X, Y: at.Y, Color: tint(p.style, &part.particle)}
	}
}

// fromColumns gives the same dots as reading each particle, several times faster.
func (c *cloud) fromColumns(dots []draw.Dot, part *part, first int) {
	p, columns := c.painter, c.pool.Columns()
	of := func(column []float32) []float32 { return column[first:][:len(dots)] }
	ages, lives := of(columns.Age), of(columns.Life)
	for i := range dots {
		known := &part.known[uint8(int32(ages[i]))]
		if known.age != ages[i] || known.life != lives[i] {
			c.pool.Read(first+i, &part.particle)
			*known = knownTint{ages[i], lives[i], tint(p.style, &part.particle)}
		}
		dots[i].Color = known.color
	}

	xs, ys, zs, offset, view := of(columns.X), of(columns.Y), of(columns.Z), columns.Offset, p.view
	if view.Camera != nil || p.space == fx.SpaceZUp {
		for i := range dots {
			at := p.locate(fx.Vec{X: xs[i], Y: ys[i], Z: zs[i]}.Add(offset))
			dots[i].X, dots[i].Y = at.X, at.Y
		}
		return
	}
	up := p.space.Up().Y * view.Scale
	for i := range dots {
		dots[i].X = view.X + float32((xs[i]+offset.X)*view.Scale)
		dots[i].Y = view.Y - float32((ys[i]+offset.Y)*up)
	}
}
