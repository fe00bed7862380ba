package standin

import "github.com/mote4k/mote/draw"

// A StandIn is a shape under the name that effects know it by.
type StandIn struct {
	Name   string
	Shape  draw.Shape
	Shaded bool // it is darker where it is thinner, not white throughout
}

// All are the stand-ins. The first is the default.
var All = []StandIn{
	{"dot", Dot, false},
	{"glow", Glow, false},
	{"flare", Flare, false},
	{"disc", Disc, false},
	{"square", Square, false},
	{"triangle", Triangle, false},
	{"ring", Ring, false},
	{"bubble", Bubble, false},
	{"star", Star, false},
	{"puff", Puff, false},
	{"blot", Puff, true},
	{"flame", Flame, false},
	{"drop", Drop, false},
	{"line", Line, false},
	{"beam", Beam, false},
	{"fan", Fan, true},
}

// Named returns the stand-in of that name. If there is none, it returns the
// default and false.
func Named(name string) (StandIn, bool) {
	for _, s := range All {
		if s.Name == name {
			return s, true
		}
	}
	return All[0], false
}
