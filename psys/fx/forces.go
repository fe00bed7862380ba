package fx

// Forces move living particles. In each step a particle is accelerated, then
// moves, and is then slowed by friction.
type Forces struct {
	Gravity Vec
	// Radial accelerates a particle away from where the source was at its
	// birth, and Tangential around there, from the x axis towards the y axis.
	Radial, Tangential Range

	Friction     Range   // the share of velocity lost in a second; negative speeds up
	AxisFriction Vec     // more of it, on each axis
	MaxSpeed     float32 `fx:"unsigned"`
	Sag          Vec     // times the square of the age, a velocity on top of the particle's own
	MoveFirst    bool    // Gravity comes last in the step, not first

	Flurry *Flurry
	Wind   *Wind
	Air    *Air
}

// A Flurry kicks every particle now and then, each in its own direction.
type Flurry struct {
	Kick  Vec   // the most velocity gained, either way on each axis
	Every Range // seconds between kicks
}

// Wind is the motion of the air.
type Wind struct {
	Velocity Vec
	Input    string  `fx:"input"` // a vector input that is added
	Push     float32 // times the wind, an acceleration
}

// Air treats particles as puffs of vapour, which drift with the wind and hang
// together.
type Air struct {
	Mass     float32 // at birth; at least 0.01
	MassLoss float32 // the share of it lost by death
	Drag     float32 `fx:"unsigned"` // over the mass, the rate at which velocity nears the wind's
	Spring   float32 `fx:"unsigned"` // holds a particle at its first distance from the one born before it
	Damping  float32 `fx:"unsigned"` // resists a change in that distance
	Delay    float32 // seconds before these, gravity or wind act
}

// An Orbit carries a particle round the point where it would otherwise be, in
// the xy plane.
type Orbit struct {
	Angle  Range // at birth, from the x axis towards the y axis
	Speed  Range // degrees a second
	Radius Track // may be negative
}

// Collision lets particles meet the surfaces of the instance's [World].
type Collision struct {
	Bounce   float32 // the share of its speed into the surface that a particle gets back
	Friction float32 // the share of its speed along the surface that it loses
	Kill     bool    // it dies there
	Stain    float32 // the strength of the stain that it leaves
	Stride   float32 // test only each time that it has moved this far
}

// A Child lets each particle start a group of emitters, as their source. A
// group may start itself: its pools are the cap. What is born first moves in
// the next step.
type Child struct {
	Group string
	On    Event
	Delay float32 // the age at which a timer first goes off
	Every Range   // seconds until it does again; 0 is every step
	Scale float32 // multiplies the group's bursts; 0 is 1
	Aim   ChildAim
	Power float32 // multiplies the aim's length; 0 is 1
}

// An Event is the occasion on which a [Child] starts its group.
type Event uint8

// The events.
const (
	EventDeath Event = iota // the particle's life is up
	EventTimer
	EventTrail // every move that it makes
	EventHit   // it meets a surface; see [Collision]
)

// A ChildAim says where a [Child] aims its group.
type ChildAim uint8

// The aims.
const (
	ChildAimNone     ChildAim = iota // as the effect's own Aim
	ChildAimVelocity                 // the particle's velocity
	ChildAimHeading                  // the same, of length 1
	ChildAimNormal                   // out of the surface that it hit
)
