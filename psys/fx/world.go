package fx

// A World is the host's scene, as particles meet it.
type World interface {
	// Hit returns the first surface on the way from one point to another:
	// the place, and the unit vector out of it.
	Hit(from, to Vec) (at, normal Vec, hit bool)
	// Liquid reports whether a point is in liquid.
	Liquid(at Vec) bool
	// Stain is told of each mark that a particle leaves on a surface.
	Stain(Stain)
}

// A Stain is a mark left on a surface.
type Stain struct {
	Pos, Normal Vec
	Color       RGB     // the particle's
	Size        float32 // likewise
	Strength    float32 // from its [Collision]
}

// Ground is a [World] of one level floor, which takes no stains.
type Ground struct {
	Up    Vec      // the unit vector out of the floor; see [Space.Up]
	Floor float32  // its height
	Water *float32 // the height below which all is liquid
}

// Up returns the unit vector that points up.
func (s Space) Up() Vec {
	switch s {
	case SpaceYDown:
		return Vec{Y: -1}
	case SpaceZUp:
		return Vec{Z: 1}
	}
	return Vec{Y: 1}
}

// Hit returns the point at which a line comes down through the floor.
func (g *Ground) Hit(from, to Vec) (at, normal Vec, hit bool) {
	above, below := from.Dot(g.Up)-g.Floor, g.Floor-to.Dot(g.Up)
	if above < 0 || below <= 0 {
		return Vec{}, Vec{}, false
	}
	at = from.Add(to.Sub(from).Scale(above / (above + below)))
	// Rounding must not leave the point under the floor.
	return at.Sub(g.Up.Scale(at.Dot(g.Up))).Add(g.Up.Scale(g.Floor)), g.Up, true
}

// Liquid reports whether a point is under the water.
func (g *Ground) Liquid(at Vec) bool { return g.Water != nil && at.Dot(g.Up) < *g.Water }

// Stain does nothing.
func (g *Ground) Stain(Stain) {}
