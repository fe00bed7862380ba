package fx

// Look gives a particle's appearance at each age. The zero value is opaque
// white, of size 1.
type Look struct {
	Size  Track
	Angle Track // clockwise
	Alpha Track
	Color Tint

	Width, Height *Track // each multiplies Size on one axis of a sprite, before it is turned

	FadeIn, FadeOut Range // seconds; where they would overlap, FadeOut is cut short
	FadeColor       bool  // fades dim the colour as well as the alpha

	Facing      *Facing
	WholeAngles bool // drop the fractions of drawn angles: Angle's ends, the launch's and the orbit's
	WrapAngle   bool // keep the angle within 0 to 360
}

// A Track is a number that changes over a particle's life. It runs from Start
// to End, gains Rate, and is then shaped by Keys. If there is an End, both ends
// are first brought within what the number can be: a size is not negative, and
// an alpha is from 0 to 1.
type Track struct {
	Start    *Range // nil is 1 for a size or an alpha, and otherwise 0
	End      *Range
	Relative bool    // End is added to Start
	Rate     Range   // change in each second since birth
	Friction Range   // the share of all that change's speed lost in a second
	Aged     float32 // change for each second of [Emitter.Aged]
	Keys     []Key
	Curve    Curve
}

// A Key is a value at one point of a life, from 0 at birth to 1 at death.
// Keys are listed in order, and the first and last hold beyond their points.
type Key struct{ At, Value float32 }

// A Curve says what keys do.
type Curve uint8

// The curves.
const (
	CurveLinear  Curve = iota // multiply, by a line from each key to the next
	CurveStepped              // multiply, by the last key passed
	CurveAdded                // add as much as that line has changed since birth
)

// A Tint is a colour that changes over a particle's life, as a [Track] does.
type Tint struct {
	Start    *ColorRange // nil is white, or nothing if there is a Palette
	End      *ColorRange
	Rate     RGB
	RateTime float32 // the age at which Rate stops; 0 is never
	Aged     RGB
	Keys     []ColorKey
	Curve    Curve
	Inherit  bool // multiply by the colour that the parent had when it started this particle

	Palette []RGB // one of these, picked at random, is added to Start
	// Stripes replaces Palette on every other StripeLength of a trail.
	Stripes      []RGB
	StripeLength float32
}

// A ColorRange is a colour drawn from Min to Max, channel by channel.
type ColorRange struct {
	Min, Max RGB
	// Sync is the share of each channel's randomness that the three have in
	// common. At 1, 1, 1 the colour lies on the line from Min to Max.
	Sync RGB
}

// A ColorKey is a [Key] that holds a colour.
type ColorKey struct {
	At    float32
	Color RGB
}

// Facing turns a particle of a 2D effect so that its right side leads, as it
// is launched or, in an orbit, by the orbit's first angle.
type Facing struct {
	Offset  float32 // added to the angle: 90 makes the top lead
	Replace bool    // the angle's own start is dropped, though not its change
	Follow  float32 // the share of the gap to its present heading closed in a second
	Snap    float32 // until this age the whole gap is closed at once
}
