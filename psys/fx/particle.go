package fx

// A Particle is all that a renderer needs to know of one particle.
type Particle struct {
	Emitter   int // its index in the effect
	Pos, Vel  Vec
	Normal    Vec     // out of the surface that it was projected on, or the z axis
	Age, Life float32 // seconds
	Size      float32
	Angle     float32
	Color     RGB     // may lie outside 0 to 1: clamp it to draw
	Alpha     float32 // likewise
	// Cell is that of its sprite's [Region], or the frame of its [Sheet]. With
	// both, each cell of the region is a sheet, and their frames count on.
	Cell int

	wider, taller float32 // its sides, less 1
}

// Sides returns what its size is multiplied by, for a sprite's width and height.
func (p *Particle) Sides() (width, height float32) { return 1 + p.wider, 1 + p.taller }

// Emitter returns the emitter whose particles the pool holds.
func (p *Pool) Emitter() *Emitter { return p.emitter }

// Len returns the number of living particles.
func (p *Pool) Len() int { return p.count }

// row converts between the order of drawing and that of the table, either way.
func (p *Pool) row(i int) int {
	if p.emitter.Draw.Order == OrderNewestFirst {
		return p.count - 1 - i
	}
	return i
}

// Read sets out to particle i, counted in the order of drawing. Between steps,
// several goroutines may read at once.
func (p *Pool) Read(i int, out *Particle) { p.read(p.row(i), out) }

func (p *Pool) read(row int, out *Particle) {
	e := p.emitter
	out.Emitter = p.index
	out.Pos, out.Vel, out.Normal = p.inWorld(p.place(row)), p.velocity(row), Vec{Z: 1}
	if p.extra.normal != 0 {
		out.Normal = p.vec(p.extra.normal, row)
	}
	var m moment
	p.moment(&m, row, 0)
	if e.Look.Facing != nil {
		m.heading = *p.cell(p.extra.heading, row)
		if p.in.effect.Space != SpaceYDown {
			m.heading = -m.heading
		}
	}
	e.Look.at(&m, out)
	if e.Emit.Schedule != nil {
		e.Emit.Schedule.restyle(out, *p.cell(p.extra.phase, row), m.progress)
	}
	if p.extra.tint != 0 {
		tint := p.vec(p.extra.tint, row)
		out.Color = out.Color.times(RGB{tint.X, tint.Y, tint.Z})
	}
	out.Cell = 0
	if region := e.Draw.Sprite.Region; region != nil {
		out.Cell = m.pick(region.Cells)
	}
	if sheet := e.Draw.Sprite.Sheet; sheet != nil {
		out.Cell = out.Cell*sheet.Len() + sheet.frame(&m)
	}
}

// Previous returns the particle that a ribbon joins particle i to, or -1.
func (p *Pool) Previous(i int) int {
	// The rows of ribbons that grow at the same time are interleaved.
	const mostRibbons = 256
	if p.extra.strand == 0 {
		return -1
	}
	row := p.row(i)
	for before := row - 1; before >= max(row-mostRibbons, 0); before-- {
		if *p.cell(p.extra.strand, before) == *p.cell(p.extra.strand, row) {
			return p.row(before)
		}
	}
	return -1
}
