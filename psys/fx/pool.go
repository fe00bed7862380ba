package fx

import "github.com/mote4k/mote/psys"

// A Pool holds the living particles of one emitter in one instance.
type Pool struct {
	in      *Instance
	emitter *Emitter
	index   int // of the emitter
	rand    psys.Rand

	// The particles are rows 0 to count of a table that is stored by column.
	data        []float32
	stride      int // from one column to the next
	count, size int
	width       column
	extra       extraColumns

	pass   pass
	phase  float32 // of the schedule, for the next births
	pull   Vec     // velocity gained from gravity and wind in this step
	calm   float32 // steps to the next flurry
	moved  int     // rows that moved in this step; later ones were born since
	misses int     // places in this step at which Project found no surface
	born   int     // births so far

	relatives relatives
	fast      shortcuts
}

// A column is one number of each particle. A vector takes three in a row.
type column int

// The columns that every pool has. Times are in steps.
const (
	colPos  column = 0
	colVel  column = 3
	colAge  column = 6
	colLife column = 7
)

// extraColumns are those that only some parts need. Zero is absent.
type extraColumns struct {
	seed     column // a whole number from which the particle's looks are drawn
	aged     column // its age at birth
	phase    column
	swirl    column // the centre, then the radial and the tangential acceleration
	friction column
	heading  column
	link     column // its serial number, then its distance at birth from the one before
	tested   column // the place up to which it is known to have hit nothing
	normal   column
	strand   column // equal for the particles of one ribbon
	last     column // its place before this step
	carried  column // the way that currents took it in this step
	tint     column // the colour of its parent
	children column // a timer or a distance for each
}

// init lays out the table, with no more columns than the emitter needs.
func (p *Pool) init(in *Instance, index int) {
	e := &in.effect.Emitters[index]
	p.in, p.emitter, p.index = in, e, index
	p.size, p.width = e.Pool, colLife+1
	if e.Pool == 0 {
		p.size = DefaultPool
	}
	if needsSeed(e) {
		p.extra.seed = p.reserve(1)
	}
	if e.Aged != (Range{}) {
		p.extra.aged = p.reserve(1)
	}
	if e.Emit.Schedule != nil {
		p.extra.phase = p.reserve(1)
	}
	if e.Forces.Radial != (Range{}) || e.Forces.Tangential != (Range{}) {
		p.extra.swirl = p.reserve(5)
	}
	if e.Forces.Friction != (Range{}) || e.Forces.AxisFriction != (Vec{}) || e.Forces.MoveFirst {
		p.extra.friction = p.reserve(1)
	}
	if len(e.Fields) != 0 {
		p.extra.carried = p.reserve(3)
	}
	if e.Look.Color.Inherit {
		p.extra.tint = p.reserve(3)
	}
	if e.Look.Facing != nil {
		p.extra.heading = p.reserve(1)
	}
	if e.Forces.Air != nil {
		p.extra.link = p.reserve(2)
	}
	if e.Collision != nil {
		p.extra.tested = p.reserve(3)
	}
	if e.Place.Project != 0 {
		p.extra.normal = p.reserve(3)
	}
	if e.Draw.Shape == ShapeRibbon {
		p.extra.strand = p.reserve(1)
	}
	if len(e.Children) != 0 {
		p.extra.children = p.reserve(column(len(e.Children)))
	}
	for i := range e.Children {
		if e.Children[i].On == EventTrail && p.extra.last == 0 {
			p.extra.last = p.reserve(3)
		}
	}
	// Columns start on cache lines, and never a multiple of 4 KiB apart.
	p.stride = p.size | 31 + 1 + 144
	p.data = make([]float32, int(p.width)*p.stride)
	p.findShortcuts()
}

func (p *Pool) reserve(columns column) column {
	p.width += columns
	return p.width - columns
}

func (p *Pool) cell(c column, row int) *float32 { return &p.data[int(c)*p.stride+row] }

// span returns the rows of a column from lo up to hi.
func (p *Pool) span(c column, lo, hi int) []float32 { return p.data[int(c)*p.stride:][lo:hi] }

func (p *Pool) rows(lo, hi int) table { return table{p.data[lo:], hi - lo, p.stride} }

func (p *Pool) vec(c column, row int) Vec {
	i := int(c)*p.stride + row
	return Vec{X: p.data[i], Y: p.data[i+p.stride], Z: p.data[i+2*p.stride]}
}

func (p *Pool) setVec(c column, row int, v Vec) {
	i := int(c)*p.stride + row
	p.data[i], p.data[i+p.stride], p.data[i+2*p.stride] = v.X, v.Y, v.Z
}

func (p *Pool) addVec(c column, row int, v Vec) { p.setVec(c, row, p.vec(c, row).Add(v)) }

func (p *Pool) dead(row int) bool { return *p.cell(colAge, row) >= *p.cell(colLife, row) }

// ordered reports whether the rows must stay in order of birth.
func (p *Pool) ordered() bool {
	e := p.emitter
	return e.Draw.Shape == ShapeRibbon || e.Forces.Air != nil ||
		e.Draw.Order != OrderAny && (e.Draw.Blend != BlendAdd || e.Draw.Mix != nil)
}

// reap removes the dead.
func (p *Pool) reap() {
	if p.ordered() {
		live := 0
		for row := range p.count {
			if !p.dead(row) {
				p.copyRow(live, row)
				live++
			}
		}
		p.count = live
		return
	}
	for row := 0; row < p.count; row++ {
		if p.dead(row) {
			p.count--
			p.copyRow(row, p.count)
			row--
		}
	}
}

// offset returns what turns a stored position into one in the world.
func (p *Pool) offset() Vec {
	switch p.emitter.Anchor {
	case AnchorSource:
		return p.in.source.pos
	case AnchorCamera:
		return p.in.Camera
	}
	return Vec{}
}

// inWorld returns a stored position as one in the world.
func (p *Pool) inWorld(pos Vec) Vec {
	if p.emitter.Anchor == AnchorWorld {
		return pos
	}
	return pos.Add(p.offset())
}

// stored is the reverse of inWorld.
func (p *Pool) stored(pos Vec) Vec {
	if p.emitter.Anchor == AnchorWorld {
		return pos
	}
	return pos.Sub(p.offset())
}

// shift moves every place that the pool remembers.
func (p *Pool) shift(by Vec) {
	for row := range p.count {
		p.addVec(colPos, row, by)
		if p.extra.swirl != 0 {
			p.addVec(p.extra.swirl, row, by)
		}
		if p.extra.tested != 0 {
			p.addVec(p.extra.tested, row, by)
		}
	}
}
