// Package demos lists the built-in demos. Each is a package below this one,
// and that one source serves the gallery, an ordinary build and a packed file:
//
//	fountain.Start(1)
//	screen.Run("fountain", fountain.Frame)
package demos

import (
	"github.com/mote4k/mote/demos/comet"
	"github.com/mote4k/mote/demos/explosion"
	"github.com/mote4k/mote/demos/fountain"
	"github.com/mote4k/mote/demos/grass"
	"github.com/mote4k/mote/demos/intro"
	"github.com/mote4k/mote/demos/retro"
	"github.com/mote4k/mote/demos/spray"
	"github.com/mote4k/mote/demos/starfield"
	"github.com/mote4k/mote/demos/twinkle"
	"github.com/mote4k/mote/demos/waterfall"
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys"
)

// A Demo describes one package. Its state is in package variables, as in any
// 4k intro, so only one run of it can be under way at a time.
type Demo struct {
	Name    string // also the name of its package
	Summary string

	Start   func(seed uint32)  // goes back to the beginning
	Frame   func(*draw.Canvas) // takes one step and draws it over the last picture
	Systems []*psys.System

	Width, Height int // of its canvas; 0 is the usual size

	Still  int           // the step at which it makes a good picture
	Period int           // the steps in which it comes round again, where that shows
	Steps  int           // its length; 0 if it is endless
	Sound  func([]int16) // fills in the samples of the coming step; nil if it is silent

	// Music, if set, is played in place of Sound, and Step and Draw are Frame's
	// two halves. They are those of a screen.Show.
	Music func([]int16)
	Step  func()
	Draw  func(*draw.Canvas)

	// Layers, if set, is the Draw of a gpu.Show, and its package's Draw. Then
	// Frame and Draw above are for where there is no GPU.
	Layers func()

	// Skip, if set, is a quick way to call Music (or Sound) and Frame for many steps.
	Skip func(c *draw.Canvas, steps int)
}

// All are the demos, in the gallery's order.
var All = []Demo{
	{Name: "starfield", Summary: "flying through stars", Still: 20,
		Start: starfield.Start, Frame: starfield.Frame, Systems: starfield.Systems},
	{Name: "twinkle", Summary: "a night sky of dust and turning stars", Still: 1,
		Start: twinkle.Start, Frame: twinkle.Frame, Systems: twinkle.Systems},
	{Name: "fountain", Summary: "a fountain of four tiers", Still: 170,
		Start: fountain.Start, Frame: fountain.Frame, Systems: fountain.Systems},
	{Name: "spray", Summary: "a turning sprinkler of coloured light", Still: 150, Period: 30,
		Start: spray.Start, Frame: spray.Frame, Systems: spray.Systems},
	{Name: "waterfall", Summary: "water parting around rocks", Still: 150,
		Start: waterfall.Start, Frame: waterfall.Frame, Systems: waterfall.Systems},
	{Name: "explosion", Summary: "overlapping fireballs and sparks", Still: 108,
		Start: explosion.Start, Frame: explosion.Frame, Systems: explosion.Systems},
	{Name: "comet", Summary: "one particle in orbit, and its tails", Still: 108, Period: 480,
		Start: comet.Start, Frame: comet.Frame, Systems: comet.Systems},
	{Name: "grass", Summary: "a meadow in the wind at dusk", Still: 1, Period: 180,
		Start: grass.Start, Frame: grass.Frame, Systems: grass.Systems},
	{Name: "retro", Summary: "stars, copper bars, bobs and a scroller, at 320×200", Still: 330, Width: retro.Width, Height: retro.Height,
		Start: retro.Start, Frame: retro.Frame},
	{Name: "intro", Summary: "a minute of particles and music in 4096 bytes", Still: 4, Steps: intro.Steps,
		Start: intro.Start, Frame: intro.Frame, Sound: intro.Sound, Skip: intro.Skip,
		Music: intro.Music, Step: intro.Step, Draw: intro.Draw},
}
