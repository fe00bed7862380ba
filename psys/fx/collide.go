package fx

// skin is how far off a surface a particle's next test starts, so that rounding
// cannot let it through.
const skin = 1.0 / 1024

// collide tests a particle's way since its last test against the world.
func (p *Pool) collide(c *Collision, row int) {
	from, to := p.vec(p.extra.tested, row), p.place(row)
	if to.Sub(from).Length() <= c.Stride {
		return
	}
	at, normal, hit := p.in.World.Hit(p.inWorld(from), p.inWorld(to))
	if !hit {
		p.setVec(p.extra.tested, row, to)
		return
	}
	stop := p.stored(at)
	if !c.Kill && c.Stride == 0 {
		// It keeps this step's motion along the surface, or it could not slide.
		stop = to.Sub(normal.Scale(to.Sub(stop).Dot(normal)))
	}
	p.addVec(colPos, row, stop.Sub(to))
	p.setVec(p.extra.tested, row, stop.Add(normal.Scale(skin)))
	if c.Stain != 0 {
		look := &p.in.particle
		p.read(row, look)
		p.in.World.Stain(Stain{Pos: at, Normal: normal, Color: look.Color, Size: look.Size, Strength: c.Stain})
	}
	p.announce(EventHit, row, normal)
	if c.Kill {
		*p.cell(colLife, row) = *p.cell(colAge, row)
		return
	}
	vel := p.vec(colVel, row)
	into := normal.Scale(min(vel.Dot(normal), 0))
	p.setVec(colVel, row, boundedVec(vel.Sub(into).Scale(1-c.Friction).Sub(into.Scale(c.Bounce))))
}

var axes = [...]Vec{{Z: -1}, {Y: -1}, {X: -1}, {X: 1}, {Y: 1}, {Z: 1}}

// project moves the centre of a batch to the nearest surface along an axis,
// and reports whether one is within reach.
func (p *Pool) project(b *batch, center *Vec) (found bool) {
	from, reach := *center, p.emitter.Place.Project
	for i := 0; i < len(axes) && p.in.World != nil; i++ {
		// Starting a little behind finds a surface that the centre lies on.
		at, normal, hit := p.in.World.Hit(from.Sub(axes[i].Scale(skin)), from.Add(axes[i].Scale(reach)))
		if hit {
			*center, reach, found = at, at.Sub(from).Length(), true
			p.fillBox(b, p.extra.normal, normal, Vec{})
		}
	}
	if !found {
		p.misses++
	}
	return found
}
