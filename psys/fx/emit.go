package fx

// Emit says when an emitter gives birth. Its three kinds of birth add up: a
// Burst, a steady Rate and a Trail.
//
// Time is divided into passes. Each waits for Delay, lets off the Burst and
// then emits for Duration. Firing an instance begins the first pass afresh.
// An emitter in a Group has no passes: it lets off its Burst whenever a
// [Child] starts it, or, behind a trailing child, uses its Rate and Trail.
type Emit struct {
	Burst Range   // particles at once, rounded up
	Rate  Range   // particles a second, drawn in each step; it pauses while the pool is full
	Lead  float32 // particles owed to Rate at the start: near 1, the first is born at once
	Fill  bool    // in place of a rate, fill the pool in each step
	Trail *Trail
	// Spread gives each steady birth its own moment within the step, so that a
	// fast jet is even. Without it a step's births leave together, as one arc.
	Spread bool

	Delay    Range
	Duration float32 `fx:"unsigned"` // 0 is for ever; a step emits in full if it starts within this time
	Loop     *Loop
	Schedule *Schedule
	When     []Condition // all must hold; the first pass begins when they come to

	Cooldown float32 // the least time from one burst, or step of emission, to the next
	Skip     float32 `fx:"share"` // the chance, from 0 to 1, that one is left out
	Leads    bool    // if Cooldown or Skip holds it back, so are the later emitters of its group
	Medium   Medium
}

// A Trail gives births by the distance that the source moves. They are laid
// from the start of each move, and are aimed along it.
type Trail struct {
	Spacing  float32 `fx:"unsigned"` // the distance from one to the next
	Jitter   float32 // each gap is up to this much wider
	Even     bool    // shorten the gaps, so that both ends of a move get a particle
	Separate bool    // carry no distance over from one move to the next
	PinFirst bool    // the first of a move ignores Pattern and Place.Along
	PinLast  bool    // and so does the last
}

// A Loop repeats an emitter's pass.
type Loop struct {
	Period float32 // from the end of one pass's delay to the start of the next one's
	Count  int     // passes in all; 0 is for ever
	Clear  bool    // each pass removes the particles of the last
}

// A Medium limits births to a source that is in, or out of, liquid.
type Medium uint8

// The media.
const (
	MediumAny Medium = iota
	MediumAir
	MediumLiquid
)

// A Condition holds while an input, without its sign, is above a threshold.
type Condition struct {
	Input      string `fx:"input"`
	Above      float32
	AboveInput string `fx:"input"` // if set, this input is added to Above
}

// A Schedule varies an emitter with a key: the time in its pass, or an input.
// The last phase that starts at or before the key applies, and its rate is
// added to the emitter's. Outside every phase nothing is born.
type Schedule struct {
	Input  string `fx:"input"` // the key, without its sign; "" is the time
	Cyclic bool   // the key counts cycles, and phases are parts of one, from 0 to 1
	Swept  bool   // a cyclic phase's Rate is particles for each crossing, not each second
	Smooth bool   // blend each phase into the next
	Limits *Range // bounds on the rate
	Pulse  *Pulse
	Phases []Phase // in order of Start
}

// A Phase is a stretch of a schedule's key.
type Phase struct {
	Start  float32
	Length float32 // 0 lasts until the next phase
	Rate   float32
	Style  *Style
	Air    *Air // replaces the emitter's own, if it has one
}

// A Style holds factors for the particles born in a phase, which keep them for
// life. Each End factor is reached at death.
type Style struct {
	Speed, Life     float32
	Size, EndSize   float32
	Color, EndColor RGB
	Alpha, EndAlpha float32
}

// A Pulse bunches a schedule's births into beats, and keeps their mean rate.
type Pulse struct {
	Input string     `fx:"input"` // counts cycles; "" is the time in seconds
	Beats float32    // in each cycle
	Duty  float32    // the share of a beat that emits
	When  *Condition // unless this holds, births are steady
}
