package fx

// Place says where a particle is born, from the source. Its terms add up.
// Only Along and Pattern turn with the aim.
type Place struct {
	Offset   Vec
	Box      Vec   // anywhere this far either way on each axis
	Ball     Vec   // anywhere in the ellipsoid of these radii
	Along    Range // this far along the aim
	Pattern  *Pattern
	Input    string `fx:"input"` // a vector input that is added
	AimInput string `fx:"input"` // a vector input that, unless zero, replaces the aim
	// Project, if set, puts the particle on the nearest surface within this
	// distance of the source. With none there it is not born.
	Project float32 `fx:"unsigned"`
}

// Launch gives a particle's velocity at birth. Its terms add up. Only Speed
// and Along turn with the aim.
type Launch struct {
	Speed Range // in the direction of Angle, or within Cone if that is set
	Angle Range // from the x axis towards the y axis
	Cone  *Cone

	Velocity Vec
	Box      Vec     // up to this much either way on each axis
	Ball     Vec     // likewise in an ellipsoid, at the same point of it as Place.Ball
	Along    Range   // times the aim, whose length counts
	Inherit  float32 // the share that it takes of its source's velocity, which for a child is its parent's
}

// A Cone is a spread of directions: those from its tip to points picked evenly
// on its base.
type Cone struct {
	Axis Vec // zero is the z axis
	Size Vec // the two radii of the base, and the height
}

// A Pattern gives each particle a point of a figure, whose z axis is the aim.
// The one point sets both place and velocity, so a positive Speed bursts
// outward and a negative one implodes.
type Pattern struct {
	Figure  Figure
	Size    Vec  // the figure's radii
	Speed   Vec  // the velocity at those radii
	Upright bool // use the world's axes, whatever the aim

	// Each figure says what it makes of these.
	Period, Turns, Phase, Scatter, Swell float32

	Flat   bool // a sphere, ball or cloud has no height
	Closed bool // a ring's last particle lies on its first
}

// A Figure is the shape of a [Pattern]. Below, C is a random number from -1 to 1.
type Figure uint8

// The figures.
const (
	FigureBall   Figure = iota // any direction and any radius, so denser at the centre
	FigureSphere               // any direction, at the full radius
	FigureBox                  // anywhere in a box
	FigureCloud                // any direction, at the radius Swell - C×(1 - C×Scatter)
	FigureRing                 // a burst spaced evenly over Turns turns (0 is 1), from the angle Phase
	FigureGrid                 // a block of cells Period wide, flying apart, up to the share Scatter slower
	FigureSplash               // a sheet of such cells, flying up
	FigureSwarm                // on a sphere that swells by Swell, each circling its own spot at the distance Scatter
	FigureSpiral               // around a trail, once in each Period of its length, from the angle Phase
	FigureZigzag               // left and right of a trail, changing sides in each Period of its length
)
