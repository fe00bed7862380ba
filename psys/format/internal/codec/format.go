package codec

import "github.com/mote4k/mote/psys/fx"

// A Format is one kind of effect file. A reader does not load images: it leaves
// each one's path in its sprite.
type Format struct {
	Name       string   // as given to --format
	Bulky      bool     // may hold a level or an image, so [MaxScriptSize] does not apply
	Extensions []string // that ask for this format when writing, with the dot

	// Detect reports whether the content is of this format, even if it is
	// damaged. It is nil for a dialect that must be asked for by name.
	Detect func(*Input) bool
	// Read returns a file's effects, of which there is at least one.
	Read func(*Input) ([]*fx.Effect, error)
	// Write is nil for a format that is only read.
	Write Writer
	// Dialects take the place of Write for a path with one of these extensions.
	Dialects map[string]Writer
	// Form is set if a file is a fixed list of numbers, which can be edited in place.
	Form *Form
	// EmbedsImages asks that Write be given the content of images that also
	// have a path.
	EmbedsImages bool
	// Guesses is set if a file does not say how its effects are started, so
	// that Read obeys [Input.Start].
	Guesses bool
}

// A Writer returns a file for e, and a line for each thing that the format
// cannot hold. If e came from a file of this same format, old is that file;
// otherwise it is nil.
type Writer = func(e *fx.Effect, old *Input) (data []byte, lost []string, err error)

// A Start is a way to set off an effect whose file leaves that to the game.
type Start uint8

// The ways to start an effect.
const (
	StartGuessed Start = iota
	StartPoint         // from one point: a burst, or a steady emitter
	StartTrail         // along a line, with [fx.Instance.Trail]
)
