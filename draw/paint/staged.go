package paint

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
)

// staged reports whether a pool of points takes its looks from a table of 256
// stages of life. That is many times faster than working out each.
func staged(pool *fx.Pool) bool {
	const many = 1 << 14
	e := pool.Emitter()
	return e.Pool >= many && e.Draw.Order != fx.OrderNewestFirst && pool.Uniform()
}

type stageTints [fx.LastStage + 1]draw.Color

func (p *Painter) tintStages(pool *fx.Pool, tints *stageTints) {
	for stage := range tints {
		pool.LookAt(float32(stage)/fx.LastStage, &p.particle)
		tints[stage] = p.tint()
	}
}

const dotsPerPart = 1 << 13

// stagedDots makes a dot of each particle from the first on: at most dotsPerPart.
func (p *Painter) stagedDots(dots []draw.Dot, pool *fx.Pool, first int, tints *stageTints) {
	var room [dotsPerPart]uint8
	stages := room[:len(dots)]
	pool.Stages(first, stages)

	columns := pool.Columns()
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
