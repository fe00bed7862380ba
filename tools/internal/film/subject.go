package film

import (
	"context"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/player"
)

// A Subject is what is filmed: an effect, a demo or a user's program. It is the
// one form that covers all three, as a program runs in another process and can fail.
type Subject struct {
	Name   string
	W, H   int           // its usual size
	Sized  bool          // that size is its own choice, and holds on a sheet too
	Still  int           // the step at which it makes a good picture
	Length int           // in steps; 0 if it is endless
	Period int           // the steps in which it goes through its motions; 0 if there are none
	Retro  *player.Retro // the screen that it is seen on, or nil

	Channels int // of sound; 0 if it is silent
	// Listen starts it from the beginning, if it has sound. Each call of next fills in a step's.
	Listen func() (next func(samples []int16) error, err error)
	// Play starts it from the beginning.
	Play func() (Advance, error)
	// Loop starts a version that repeats exactly. It is nil if there is none.
	Loop func(ctx context.Context, c *draw.Canvas, steps int) (Advance, error)
	// Close, if set, is to be called when filming is over.
	Close func()

	effect *effect // nil for a program, which cannot be seen into
}

// An Advance takes one or more steps, and leaves the picture of the last on c.
type Advance func(c *draw.Canvas, steps int) error
