// Package finish gives a picture its last touches: glow, feedback trails,
// fades and flashes.
//
// A [Film] gathers light with no upper limit, so thousands of faint particles
// add up to smoke, and a crowd of them burns out to white. Put points of light
// on it with Add, or a whole picture with Expose; then Develop it on a canvas.
package finish

import (
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

// A Light is an amount of red, green and blue, held in X, Y and Z, none below
// zero. On the canvas 0.06 is a quarter of white, 1 three quarters, and 8 all.
type Light = psys.Vec

// A Film holds the light of one frame, and what is left of those before. The
// zero value is ready, and any field may be changed between frames.
type Film struct {
	Trails float32 // from 0 to below 1: the share of its light that a frame hands on to the next
	Glow   float32 // how much light spills round what is bright: 1 is as much again
	Fade   float32 // from 0 to 1, which is black
	Flash  float32 // white light, added everywhere

	w, h  int
	cells []cell
	job   job
}

// A cell is the film behind one pixel.
type cell struct{ light, glow Light }

const (
	// ceiling is the byte that endless light would reach. It lies above 255,
	// so that white is within reach.
	ceiling = 272
	// dark is where trails come to rest. Sinking on towards zero would reach
	// the denormal numbers, on which processors are a hundred times slower.
	dark = 1.0 / (1 << 30)
	// reach is the part of the film's height in which one blur falls to 37%.
	reach = 1.0 / 64
)

// Fit makes the film the size of c. A change of size allocates, and loses all
// light. Expose and Develop call it, so only a first frame of Adds needs to.
func (f *Film) Fit(c *draw.Canvas) {
	if f.w != c.W || f.h != c.H {
		f.w, f.h, f.cells = c.W, c.H, make([]cell, len(c.Pix))
	}
}

// Add puts light on the pixel that holds (x, y), if there is one.
func (f *Film) Add(x, y float32, light Light) {
	if x >= 0 && y >= 0 && x < float32(f.w) && y < float32(f.h) {
		at := &f.cells[int(y)*f.w+int(x)]
		at.light = at.light.Add(light)
	}
}

// Expose puts a whole picture on the film. With every field at zero, Develop
// gives the same picture back.
func (f *Film) Expose(c *draw.Canvas) {
	f.Fit(c)
	for i, color := range c.Pix {
		r, g, b, _ := color.Channels()
		at := &f.cells[i]
		at.light = at.light.Add(Light{X: lightOf(r), Y: lightOf(g), Z: lightOf(b)})
	}
}

// Develop replaces every pixel of c with the finished frame, which is opaque.
func (f *Film) Develop(c *draw.Canvas) {
	f.Fit(c)
	f.develop(c.Pix)
}

// developPlain defines what the kernels do.
func (f *Film) developPlain(pix []draw.Color) {
	f.blur(f.h, f.w, f.w, 1)
	f.blur(f.w, 1, f.h, f.w)
	for i := range f.cells {
		at := &f.cells[i]
		light := at.light.Add(at.glow.Scale(f.Glow))
		// Half of the glow is blurred again in the next frame, and a quarter
		// in the one after: a bright core in a wide halo, for the price of one blur.
		at.glow = at.light.Add(at.glow).Scale(0.5)
		at.light = at.light.Scale(f.Trails).Add(Light{X: dark, Y: dark, Z: dark})
		pix[i] = draw.Black | f.tone(light.X)<<16 | f.tone(light.Y)<<8 | f.tone(light.Z)
	}
}

// blur drags the glow along every row, or every column, there and back again.
func (f *Film) blur(lines, lineStep, length, step int) {
	pace := f.pace()
	for line := range lines {
		i := line * lineStep
		var glow Light
		for range 2 {
			for range length {
				at := &f.cells[i]
				glow = glow.Scale(1 - pace).Add(at.glow.Scale(pace))
				at.glow = glow
				i += step
			}
			step = -step
			i += step
		}
	}
}

func (f *Film) pace() float32 { return 1 / (1 + float32(reach*float32(f.h))) }

// tone turns light into a byte. The square root is the display's gamma.
func (f *Film) tone(light float32) draw.Color {
	light = float32((light + f.Flash) * (1 - f.Fade))
	return min(draw.Color(ceiling*fmath.Sqrt(light/(1+light))), 255)
}

// lightOf is the inverse of tone.
func lightOf(b uint8) float32 {
	if b == 0 {
		return 0
	}
	v := (float32(b) + 0.5) / ceiling
	return v * v / (1 - float32(v*v))
}
