package fx

// An Effect describes a particle effect. It is plain data, and must not change
// while an instance plays it.
type Effect struct {
	Name     string
	About    string // one line for a listing
	Space    Space
	Aim      Vec     // where a new instance points; see [Instance.Aim]
	Prewarm  float32 // seconds that a new instance has already run
	Inputs   []Input
	View     View
	Emitters []Emitter // drawn in this order
	Extras   []Extra
}

// An Emitter makes one kind of particle.
type Emitter struct {
	Name string
	// Group, if set, holds the emitter back until a [Child] starts that group.
	Group  string
	Pool   int   // the most particles alive at once; 0 is DefaultPool
	Life   Range // seconds, or Forever; the zero range is one second
	Aged   Range // seconds of its life that a particle has used up at birth
	Anchor Anchor

	Emit      Emit
	Place     Place
	Launch    Launch
	Forces    Forces
	Fields    []Field
	Orbit     *Orbit
	Collision *Collision
	Look      Look
	Children  []Child
	Draw      Draw

	// SpeedOverLife multiplies how far a particle's own velocity takes it. The
	// velocity is kept, so one that has been brought to rest can go on again.
	SpeedOverLife []Key
}

const (
	// DefaultPool is the pool of an emitter that states none.
	DefaultPool = 2048
	// Forever is the life of a particle that never dies of age.
	Forever = 1e9
)

// A Space names an effect's axes. Whatever they are, a particle's own angle
// runs clockwise as the viewer sees it.
type Space uint8

// The spaces.
const (
	SpaceYUp   Space = iota // 2D, x to the right
	SpaceYDown              // 2D, x to the right
	SpaceZUp                // 3D, right-handed
)

// An Anchor says what living particles keep their place in.
type Anchor uint8

// The anchors.
const (
	AnchorWorld  Anchor = iota // a moving source leaves them behind
	AnchorSource               // they move with the source
	AnchorCamera               // they move with [Instance.Camera]
)

// An Input is a named value that the host program sets, such as a speed.
// Other parts refer to it by name.
type Input struct {
	Name   string
	About  string
	Kind   InputKind
	Value  float32 // of a number or a switch, until the host sets it
	Vector Vec     // likewise, of a vector
	Limits Range   // what a viewer should offer; not enforced
	// Rate makes a number grow by itself, by this much a second, times the
	// input named by Driver if there is one: so a speed turns a wheel.
	Rate   float32
	Driver string `fx:"input"`
}

// An InputKind says what an input holds.
type InputKind uint8

// The kinds of input.
const (
	InputKindNumber InputKind = iota
	InputKindSwitch           // 0 or 1
	InputKindVector
)

// An Extra is a value that plays no part in the effect, kept so that it can
// be written back to the kind of file that it came from.
type Extra struct{ Name, Value string }
