// Package ui is the editor's widget kit, drawn on a plain canvas.
//
// It works in immediate mode: a widget is a call that is given a value and
// returns what the user made of it. The program describes its whole screen in
// one function, which [UI.Handle] runs once for each event and [UI.Draw] once
// for each frame. So a widget sees one event at a time, in the order they came.
package ui

import (
	"image"
	"slices"
	"strings"

	"github.com/mote4k/mote/draw"
)

// A Kind says what happened in an [Event].
type Kind int

// The kinds of event.
const (
	Move Kind = iota + 1
	Press
	Release
	Wheel
	Key
	Text
)

// An Event is one thing that the user did.
type Event struct {
	Kind  Kind
	At    image.Point // where the mouse is, for Move, Press and Release
	Other bool        // the button is not the left one
	Turn  int         // notches of the wheel, away from the user
	Shift bool        // Shift is held during a Move
	Text  string      // what was typed, or a key such as "ctrl+shift+z"
}

// A UI is what the widgets remember between passes. Widgets are told apart by
// an id, which is any string that stays the same from pass to pass.
type UI struct {
	// Clipboard returns the text to paste into a field. It may be nil.
	Clipboard func() string
	// Hint is the help for the widget that the user last pointed at or moved to.
	Hint string
	// Gesture changes whenever the user starts something new. It stays the
	// same through a drag, and through a run of arrow keys on one widget.
	Gesture int

	canvas *draw.Canvas // nil while an event is handled
	event  Event        // zero once a widget has taken it
	clip   image.Rectangle
	inert  bool

	mouse      image.Point
	byKeyboard bool // the keyboard was used more recently than the mouse
	grab       grab
	typing     *typing
	hue        float32 // the colour picker's, which a grey cannot hold

	focus   string
	reveal  bool // the focus must be scrolled into view
	panel   int
	stops   []tabStop
	scrolls map[string]*scroll
}

// A grab is a mouse button held down on a widget.
type grab struct {
	id      string
	from    image.Point
	last    image.Point
	dragged bool
	other   bool
	value   float64 // the widget's own, such as a slider's unrounded position
}

// Handle gives one event to the widgets that screen calls.
func (u *UI) Handle(e Event, screen func()) {
	if u.typing != nil && u.typing.endsAt(e) {
		u.Settle(screen)
	}
	switch e.Kind {
	case Move, Press, Release:
		u.mouse, u.byKeyboard = e.At, false
	case Key:
		u.byKeyboard = true
	}
	if e.Kind == Press || e.Kind == Key && !isArrow(e.Text) {
		u.Gesture++
	}
	u.pass(nil, e, screen)
	u.navigate()
	if u.grab.last = u.mouse; e.Kind == Release {
		u.grab = grab{}
	}
}

// Settle accepts whatever is being typed into a field.
func (u *UI) Settle(screen func()) {
	if u.typing != nil {
		u.Gesture++
		u.typing.accepted = true
		u.pass(nil, Event{}, screen)
		u.typing = nil
	}
}

// Draw paints the widgets that screen calls.
func (u *UI) Draw(c *draw.Canvas, screen func()) { u.pass(c, Event{}, screen) }

func (u *UI) pass(c *draw.Canvas, e Event, screen func()) {
	u.canvas, u.event, u.clip = c, e, image.Rect(0, 0, 1<<20, 1<<20)
	u.stops, u.panel, u.Hint = u.stops[:0], 0, ""
	screen()
	if u.typing != nil && u.stopOf(u.typing.id) < 0 {
		u.typing = nil
	}
}

// Drawing reports whether this pass paints. Costly pictures can skip the others.
func (u *UI) Drawing() bool { return u.canvas != nil }

// Behind runs widgets that, if covered, are seen but cannot be used.
func (u *UI) Behind(covered bool, widgets func()) {
	was := u.inert
	u.inert = was || covered
	widgets()
	u.inert = was
}

// Within runs widgets that are cut off at the edge of r.
func (u *UI) Within(r image.Rectangle, widgets func()) {
	was := u.clip
	u.clip = was.Intersect(r)
	widgets()
	u.clip = was
}

// Pressed takes the event if it is one of these keys.
func (u *UI) Pressed(keys ...string) bool {
	return u.consume(u.event.Kind == Key && slices.Contains(keys, u.event.Text))
}

// Shortcut is Pressed for keys that are listed between spaces.
func (u *UI) Shortcut(keys string) bool {
	return u.event.Kind == Key && u.Pressed(strings.Fields(keys)...)
}

// Turned takes the event if it is a turn of the wheel over r.
func (u *UI) Turned(r image.Rectangle) (notches int) {
	if turn := u.event.Turn; u.consume(u.event.Kind == Wheel && u.over(r)) {
		return turn
	}
	return 0
}

// PressedOutside takes the event if it is a mouse press outside r.
func (u *UI) PressedOutside(r image.Rectangle) bool {
	return u.consume(u.event.Kind == Press && !u.mouse.In(r))
}

func (u *UI) consume(wanted bool) bool {
	if wanted = wanted && !u.inert; wanted {
		u.event = Event{}
	}
	return wanted
}

func (u *UI) over(r image.Rectangle) bool {
	return !u.inert && u.mouse.In(r) && u.mouse.In(u.clip)
}

// A Touch is what the user is doing to a widget in this pass.
type Touch struct {
	Hot, Focused, Held bool

	Pressed bool        // a button has just gone down on it
	Dragged bool        // the mouse has just moved with that button held
	Clicked bool        // the button has just come up, with no drag before
	Lifted  bool        // the button has just come up
	Other   bool        // the button is not the left one
	Fine    bool        // Shift is held
	At, By  image.Point // where the mouse is, and how far it was just dragged
}

// slack is how many pixels the mouse may slip in a click.
const slack = 2

// Touch makes r a widget that takes the focus and the mouse.
func (u *UI) Touch(id string, r image.Rectangle, hint string) Touch {
	if u.inert {
		return Touch{}
	}
	u.stops = append(u.stops, tabStop{id, r, u.panel})
	t := u.pointer(id, r)
	if t.Pressed {
		u.focus = id
	}
	t.Focused = u.focus == id
	if t.Held || t.Focused && u.byKeyboard || t.Hot && !u.byKeyboard {
		u.Hint = hint
	}
	return t
}

// Grip is Touch for what only the mouse works, as the keyboard has another way.
func (u *UI) Grip(id string, r image.Rectangle, hint string) Touch {
	t := u.pointer(id, r)
	if t.Held || t.Hot && !u.byKeyboard {
		u.Hint = hint
	}
	return t
}

// pointer is the mouse's half of Touch.
func (u *UI) pointer(id string, r image.Rectangle) Touch {
	e := u.event
	t := Touch{At: u.mouse, Hot: u.over(r) && u.grab.id == "", Fine: e.Shift}
	if t.Pressed = u.consume(e.Kind == Press && u.over(r)); t.Pressed {
		u.grab = grab{id: id, from: u.mouse, last: u.mouse, other: e.Other}
	}
	if t.Held = u.grab.id == id && !u.inert; !t.Held {
		return t
	}
	t.Other = u.grab.other
	switch e.Kind {
	case Move:
		t.By = u.mouse.Sub(u.grab.last)
		if far := u.mouse.Sub(u.grab.from); !u.grab.dragged && max(far.X, -far.X, far.Y, -far.Y) > slack {
			u.grab.dragged, t.By = true, far
		}
		t.Dragged = u.grab.dragged
	case Release:
		t.Lifted, t.Clicked = true, !u.grab.dragged
	}
	return t
}

// Suggest replaces the hint while the keyboard is in use.
func (u *UI) Suggest(hint string) {
	if u.byKeyboard {
		u.Hint = hint
	}
}

// Explain gives r a hint without making it a widget.
func (u *UI) Explain(r image.Rectangle, hint string) {
	if u.over(r) && !u.byKeyboard && u.grab.id == "" {
		u.Hint = hint
	}
}
