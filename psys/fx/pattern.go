package fx

import "github.com/mote4k/mote/psys/fmath"

// applyPattern adds a pattern's place and velocity to a newborn particle.
func (p *Pool) applyPattern(t *Pattern, b *batch, row int) {
	var point, place Vec
	aimed := !t.Upright && b.aim != Vec{}
	switch t.Figure {
	case FigureGrid, FigureSplash:
		point, place = p.inGrid(t, row-b.first)
	case FigureSwarm:
		point, place = p.inSwarm(t, row-b.first)
	case FigureSpiral, FigureZigzag:
		point, aimed = besideTrail(t, b), false
		place = point.Mul(t.Size)
	default:
		point = p.inFigure(t, row-b.first, b.count)
		place = point.Mul(t.Size)
	}
	vel := point.Mul(t.Speed)
	if aimed {
		place, vel = p.in.effect.Space.turn(place, b.aim), p.in.effect.Space.turn(vel, b.aim)
	}
	p.addVec(colPos, row, boundedVec(place))
	p.addVec(colVel, row, boundedVec(vel))
}

// inFigure returns point i of n in a figure of radius 1.
func (p *Pool) inFigure(t *Pattern, i, n int) Vec {
	if t.Figure == FigureRing {
		if t.Closed {
			n--
		}
		return polar(t.Phase+float32(360*orOne(t.Turns)*float32(i))/float32(max(n, 1)), 1)
	}
	point := p.rand.InBox(Vec{X: 1, Y: 1, Z: 1})
	if t.Flat {
		point.Z = 0
	}
	switch t.Figure {
	case FigureBox:
		return point
	case FigureSphere:
		return point.Normalize()
	case FigureCloud:
		spread := 1 - float32(p.rand.Signed()*t.Scatter)
		return point.Normalize().Scale(t.Swell - float32(p.rand.Signed()*spread))
	}
	return point.Normalize().Scale(p.rand.Float())
}

// inGrid returns the direction and the place of the particle in cell i.
func (p *Pool) inGrid(t *Pattern, i int) (dir, place Vec) {
	pitch := orOne(t.Period)
	// next takes one axis out of i, and returns the low edge of the cell on it.
	next := func(radius float32) float32 {
		cells := max(roundUp(2*radius/pitch), 1)
		edge := float32(float32(i%cells)*pitch) - radius
		i /= cells
		return edge
	}
	within := func() float32 { return fmath.Floor(float32(p.rand.Float() * pitch)) }
	u, v := next(t.Size.X), next(t.Size.Y)
	if t.Figure == FigureSplash {
		const steepness = 256
		place = Vec{X: v + within(), Y: u + within(), Z: float32(p.rand.Float() * t.Size.Z)}
		dir = Vec{X: place.X, Y: place.Y, Z: steepness}
	} else {
		const lift = 4
		w := next(t.Size.Z)
		place = Vec{X: u + within(), Y: v + within(), Z: w + within()}
		dir = Vec{X: v, Y: u, Z: w + lift}
	}
	return dir.Normalize().Scale(1 - float32(p.rand.Float()*t.Scatter)), place
}

// inSwarm returns the direction and the place of a swarm's member i at this time.
func (p *Pool) inSwarm(t *Pattern, i int) (dir, place Vec) {
	const (
		spots       = 162
		goldenAngle = 137.50776
		radian      = 57.29578
		layerAngle  = 10.1006 // from one member to the next that shares its spot
		fastest     = 2.55 * radian
	)
	spot, layer := i%spots, float32(float32(i/spots)*layerAngle)
	height := 1 - float32(2*spot+1)/spots
	home := polar(float32(spot)*goldenAngle, fmath.Sqrt(1-float32(height*height)))
	home.Z = height

	// spin returns how far something has turned by now, at a speed in degrees a second.
	spin := func(speed float32) float32 { return turnedIn(float64(p.in.steps), speed) + layer }
	yaw := spin(fastest * uniform(uint32(spot)))
	pitch := spin(fastest * uniform(uint32(spot+spots)))
	dir = polar(yaw, fmath.Cos(pitch))
	dir.Z = -fmath.Sin(pitch)
	swell := float32(t.Swell * fmath.Sin(spin(radian)+float32(float32(spot)*radian)))
	return dir, home.Mul(t.Size.Add(Vec{X: swell, Y: swell, Z: swell})).Add(dir.Scale(t.Scatter))
}

// besideTrail returns a point at distance 1 from a trail, in the world's axes.
func besideTrail(t *Pattern, b *batch) Vec {
	along := b.aim.Normalize()
	right := Vec{X: along.Y, Y: -along.X}
	if t.Figure == FigureZigzag {
		if oddStretch(b.source.travelled, t.Period) {
			return right
		}
		return right.Scale(-1)
	}
	if right = right.Normalize(); right == (Vec{}) {
		right.Y = -1
	}
	around := polar(t.Phase+float32(360*bounded(b.source.travelled/orOne(t.Period))), 1)
	return right.Scale(around.X).Add(right.Cross(along).Scale(around.Y))
}
