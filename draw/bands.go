//go:build !motepack

package draw

import (
	"slices"
	"sync"

	"github.com/mote4k/mote/psys/cores"
	"github.com/mote4k/mote/psys/fmath"
)

// A large batch is drawn in bands of rows. Each band takes the whole batch in
// order and draws what falls in it, so the picture is the same for any number.

// Below these, waking another core costs more than it saves.
const (
	manyDots   = 16384
	manyPixels = 65536
)

const (
	maxBands = 64
	samples  = 4 * maxBands
)

type bands struct {
	canvas *Canvas
	dots   []Dot
	stamps []Stamp
	edges  [maxBands + 1]int
}

// spare is the one job that can be shared out at a time.
var spare struct {
	sync.Mutex
	bands
}

func (c *Canvas) points(dots []Dot) {
	if len(dots) < manyDots || !share(bands{canvas: c, dots: dots}, cores.Count()) {
		c.plot(dots, 0, c.H)
	}
}

func (c *Canvas) stamps(stamps []Stamp) {
	var pixels float32
	for i := 0; i < len(stamps) && pixels < manyPixels; i++ {
		pixels += fmath.Abs(stamps[i].W*stamps[i].H) + 64 // setting up is worth as many
	}
	// Stamps differ in cost, so spare bands even out the cores' work.
	if pixels < manyPixels || !share(bands{canvas: c, stamps: stamps}, 4*cores.Count()) {
		c.stampBand(stamps, 0, c.H)
	}
}

// share draws job in n bands, unless there are no other cores to be had.
func share(job bands, n int) bool {
	if cores.Count() < 2 || !spare.TryLock() {
		return false
	}
	defer spare.Unlock()
	spare.bands, n = job, min(n, maxBands)
	spare.divide(n)
	cores.Run(n, &spare.bands)
	spare.bands = bands{}
	return true
}

// divide places the edges so that each band has a like share of the batch.
func (b *bands) divide(n int) {
	var rows [samples]int
	for i := range rows {
		if b.dots != nil {
			rows[i] = firstPixel(b.dots[i*len(b.dots)/samples].Y, b.canvas.H)
		} else {
			s := &b.stamps[i*len(b.stamps)/samples]
			rows[i] = firstPixel(s.Y+s.H*float32(i%7-3)/7, b.canvas.H)
		}
	}
	slices.Sort(rows[:])
	for i := 1; i < n; i++ {
		b.edges[i] = rows[i*samples/n]
	}
	b.edges[n] = b.canvas.H
}

func (b *bands) Part(band int) {
	if top, bottom := b.edges[band], b.edges[band+1]; top < bottom {
		b.canvas.plot(b.dots, top, bottom)
		b.canvas.stampBand(b.stamps, top, bottom)
	}
}

func (c *Canvas) stampBand(stamps []Stamp, top, bottom int) {
	for i := range stamps {
		s := &stamps[i]
		// However it is turned it reaches no further; the rest allows for rounding.
		reach := float32(fmath.Abs(s.W)*(fmath.Abs(s.PivotX)+0.501)) + float32(fmath.Abs(s.H)*(fmath.Abs(s.PivotY)+0.501)) + 1
		var f footprint
		if !(s.Y+reach < float32(top) || s.Y-reach > float32(bottom)) && f.find(c, s) {
			f.top, f.bottom = max(f.top, top), min(f.bottom, bottom)
			c.blit(s, &f)
		}
	}
}
