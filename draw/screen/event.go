package screen

import "errors"

// ErrNoDisplay is the cause of Open's failure where there can be no window.
var ErrNoDisplay = errors.New("no display")

// An EventKind says what the user did.
type EventKind int

// The kinds of event, with the fields of [Event] that each sets.
const (
	Quit      EventKind = iota + 1 // the window's close button
	KeyDown                        // Key, Repeat
	KeyUp                          // Key
	Typed                          // Text
	MouseMove                      // X, Y
	MouseDown                      // X, Y, Button
	MouseUp                        // X, Y, Button
	Wheel                          // X, Y, Turn
	DropFile                       // Text is the path
	DropText                       // Text
)

// An Event is one thing that the user did.
type Event struct {
	Kind   EventKind
	Key    string // SDL's name for it: "A", "1", "Left", "Space", "Return", "Escape", "F11"
	Repeat bool   // the key is being held
	Text   string
	X, Y   float32 // in pixels of the canvas last presented
	Button Button
	Turn   float32 // notches, away from the user

	Ctrl, Shift, Alt bool // held at the time; Ctrl is also the Command key
}
