//go:build !js

package scene

import (
	"github.com/mote4k/mote/demos"
	"github.com/mote4k/mote/demos/odyssey"
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/gpu"
	"github.com/mote4k/mote/tools/internal/export"
)

// The demos for the GPU are not in demos.All, whose users may have no window to link.
func init() {
	Demos = append(Demos, inSoftware(demos.Demo{
		Name: "odyssey", Summary: "a journey of a million particles on the GPU, in 4096 bytes", Still: 1900, Steps: odyssey.Steps,
		Start: odyssey.Start, Music: odyssey.Music, Step: odyssey.Step, Layers: odyssey.Draw,
	}))
}

// inSoftware gives a demo that has layers a way to draw them on a canvas.
func inSoftware(d demos.Demo) demos.Demo {
	taken, start, step := 0, d.Start, d.Step
	d.Start = func(seed uint32) {
		taken = 0
		start(seed)
	}
	d.Step = func() {
		taken++
		step()
	}
	d.Draw = func(c *draw.Canvas) { gpu.Render(c, taken, d.Layers) }
	d.Frame = func(c *draw.Canvas) {
		d.Step()
		d.Draw(c)
	}
	d.Skip = func(_ *draw.Canvas, steps int) {
		var unheard [2 * export.SamplesPerStep]int16
		for range steps {
			d.Music(unheard[:])
			d.Step()
		}
	}
	return d
}
