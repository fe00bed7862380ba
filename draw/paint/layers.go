//go:build !motepack

package paint

import (
	"slices"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/cores"
	"github.com/mote4k/mote/psys/fx"
)

// Light adds up to the same in any order. So for a dense cloud of it, each core
// draws its share of the points on a layer of its own, and the layers are then
// added. No dot passes from core to core, which costs more than drawing it.
type layers struct {
	cloud *cloud
	all   []layer // the first is the canvas itself
}

type layer struct {
	draw.Canvas
	dots [dotsPerPart]draw.Dot
}

const maxLayers = 4

// draw draws the cloud, if it is of that kind, and reports whether it did.
func (l *layers) draw(c *cloud) bool {
	canvas, _ := c.painter.target.(*draw.Canvas)
	if style := c.painter.style; canvas == nil || style.Blend != fx.BlendAdd || style.Mix != nil {
		return false
	}
	// Choosing by the pool's size means that the first frame allocates, or none does.
	n := min(cores.Count(), maxLayers)
	if n < 2 || c.pool.Emitter().Pool < max(len(canvas.Pix)/2, 8*dotsPerPart) {
		return false
	}
	l.cloud, l.all = c, slices.Grow(l.all[:0], n)[:n]
	l.all[0].Canvas = *canvas
	cores.Run(n, l)
	cores.Run(n, (*layerSum)(l))
	return true
}

// Part draws one layer.
func (l *layers) Part(i int) {
	layer, canvas := &l.all[i], &l.all[0].Canvas
	if i > 0 {
		layer.W, layer.H, layer.Pix = canvas.W, canvas.H, slices.Grow(layer.Pix[:0], len(canvas.Pix))[:len(canvas.Pix)]
		layer.Clear(0)
	}
	for first, end := l.share(i, l.cloud.pool.Len()); first < end; first += dotsPerPart {
		dots := layer.dots[:min(end-first, dotsPerPart)]
		l.cloud.fill(dots, first)
		layer.Points(dots)
	}
}

// share returns the ith of equal shares of n things.
func (l *layers) share(i, n int) (first, end int) {
	return n * i / len(l.all), n * (i + 1) / len(l.all)
}

type layerSum layers

// Part adds up the layers in one band of rows.
func (sum *layerSum) Part(i int) {
	top, bottom := (*layers)(sum).share(i, sum.all[0].H)
	band := func(c *draw.Canvas) *draw.Canvas {
		return &draw.Canvas{W: c.W, H: bottom - top, Pix: c.Pix[top*c.W : bottom*c.W]}
	}
	for j := 1; j < len(sum.all); j++ {
		band(&sum.all[0].Canvas).AddCanvas(band(&sum.all[j].Canvas))
	}
}
