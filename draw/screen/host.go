package screen

import "github.com/mote4k/mote/draw"

// canvas is what the running show draws on. Unless a show changes its size,
// that is a constant to the packer.
var canvas = draw.Canvas{W: DefaultWidth, H: DefaultHeight}

// A host is all that a show knows of a platform. Each is a file of these
// functions, and the build's tags choose one.
var (
	// openWindow opens a window for canvas, or else ends the program. A program
	// may run one show after another.
	_ func(*Show) = openWindow
	_ func()      = closeWindow
	// present shows canvas, whose Pix the program may have replaced.
	_ func() = present
	// wait takes in what the user has done, and pauses for about a millisecond
	// or until the display's next refresh. It returns false to end the show.
	_ func() bool = wait
	// milliseconds counts from any moment, and may wrap.
	_ func() uint32 = milliseconds

	// openSound opens a device for one or two channels, if there is one.
	_ func(channels int) = openSound
	_ func()             = closeSound
	// queueSound copies one step's samples behind those that are waiting, of
	// which there are never more than musicAhead + 1 steps.
	_ func(samples []int16) = queueSound
	// queuedSound returns how many samples of each channel have yet to be
	// played, to within a step. With no device it returns 0.
	_ func() int = queuedSound

	// pointer returns the mouse's place on canvas, once that is known.
	_ func() (x, y float32, known bool) = pointer
	_ func(Button) bool                 = buttonHeld
	// keyHeld is given letters as capitals.
	_ func(Key) bool = keyHeld
)
