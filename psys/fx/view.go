package fx

// A View is an effect's staging: what is done with its source, what lies around
// it and how it is seen. Instances ignore it; package stage plays by it.
type View struct {
	Source     Source
	To         *Vec     // where a shot ends; nil lets the viewer choose
	Refire     float32  // seconds between firings of a one-shot; 0 lets the viewer choose
	Still      float32  // the time at which it makes a good picture; 0 lets the viewer choose
	Background *RGB     // nil lets the viewer choose
	Center     Vec      // the point to look at, if Radius is set
	Radius     float32  // how far around Center to show; 0 frames the effect to fit
	Pitch      float32  // degrees above the level from which to look, in 3D; 0 lets the viewer choose
	Floor      *float32 // the height of the ground
	Water      *float32 // the height below which all is liquid
	// Travel is the source's velocity, times the input named by TravelInput
	// if there is one.
	Travel      Vec
	TravelInput string `fx:"input"`
	Retro       *Retro
}

// Retro shows an effect as pixel art.
type Retro struct {
	Palette Palette
	Colors  []RGB // are added to the palette
	Dither  bool
	Lines   int  // about how many pixels high the picture is; 0 is as many as it has
	Snap    bool // sprites have hard edges, and keep to whole pixels
}

// A Palette names the colours of an old machine.
type Palette uint8

// The palettes.
const (
	PaletteNone Palette = iota
	PalettePico8
	PaletteC64
	PaletteCga
	PaletteEga
	PaletteGameboy
)

// MaxPalette is the most colours that a palette may have.
const MaxPalette = 256

// A Source says what a viewer should do with an effect's source.
type Source uint8

// The ways to show a source.
const (
	SourceStill  Source = iota
	SourceMoving        // carry it about, to leave a trail
	SourceShot          // lay whole trails at once, with [Instance.Trail]
)
