// Package demos lists the built-in demos. Each is a package below this one,
// and that one source serves the gallery, an ordinary build and a packed file:
//
//	fountain.Start(1)
//	screen.Run("fountain", fountain.Frame)
package demos

import (
	"github.com/mote4k/mote/demos/starfield"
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

	Still int           // the step at which it makes a good picture
	Steps int           // its length; 0 if it is endless
	Sound func([]int16) // fills in the samples of the coming step; nil if it is silent
}

// All are the demos, in the gallery's order.
var All = []Demo{
	{Name: "starfield", Summary: "flying through stars", Start: starfield.Start, Frame: starfield.Frame, Systems: starfield.Systems, Still: 30},
}
