package ui

import (
	"image"

	"github.com/mote4k/mote/draw"
)

// Activated reports whether a widget in r was clicked, or had Enter pressed on it.
func (u *UI) Activated(r image.Rectangle, t Touch) bool {
	return t.Lifted && !t.Other && u.over(r) || t.Focused && u.Pressed("enter")
}

// A Button does something when it is clicked.
type Button struct {
	Label string
	Icon  Icon   // shown in place of the label
	Note  string // shown faintly at the right
	Hint  string
	On    bool // it is lit, as a switch that is on or a dialog's first choice
	Off   bool // it can do nothing now
	Flat  bool // it is a line of a list, with no slab until it is pointed at
	Quiet bool // it matters less than its neighbours
}

// Button reports whether b was activated.
func (u *UI) Button(id string, r image.Rectangle, b Button) bool {
	t := u.Touch(id, r, b.Hint)
	face, ink := highlighted(Raised, t), Plain
	switch {
	case b.Off:
		face, ink = Panel, Edge
	case b.On && !b.Flat:
		face, ink = highlighted(Amber, t), Ink
	case b.On:
		ink = Amber
	case b.Quiet && !t.Hot:
		ink = Faint
	}
	if !b.Flat || b.On || t.Hot || t.Held {
		u.Plate(r, face)
	}
	inside := r
	if t.Held {
		inside = r.Add(image.Pt(0, 1))
	}
	u.buttonLabel(inside, b, ink)
	u.Ring(r, t)
	return u.Activated(r, t) && !b.Off
}

func (u *UI) buttonLabel(r image.Rectangle, b Button, ink draw.Color) {
	switch {
	case b.Icon != "":
		u.Icon(r, b.Icon, ink)
	case b.Flat:
		Left(&r, 6)
		if b.Note != "" {
			u.LabelCenter(Right(&r, Fit(b.Note)-6), b.Note, Faint)
		}
		u.Label(r, b.Label, ink)
	default:
		u.LabelCenter(r, b.Label, ink)
	}
}

// Tile is a picture to pick, which may be nil for now. It reports whether it was activated.
func (u *UI) Tile(id string, r image.Rectangle, picture *draw.Canvas, on bool, hint string) bool {
	t := u.Touch(id, r, hint)
	if u.Sunken(r, t); picture != nil {
		u.Within(r.Inset(1), func() { u.Picture(Centered(r, picture.W, picture.H).Min, picture) })
	}
	if u.Ring(r, t); on || t.Hot {
		u.Outline(r.Inset(1), Amber)
	}
	return u.Activated(r, t)
}

// Check is a box to tick. It reports whether it was toggled.
func (u *UI) Check(id string, r image.Rectangle, on bool, hint string) bool {
	r = Left(&r, r.Dy())
	t := u.Touch(id, r, hint)
	u.Sunken(r, t)
	if on {
		u.Icon(r, tick, Amber)
	}
	u.Ring(r, t)
	return u.Activated(r, t)
}

// Choice shows what is chosen from a list. It reports whether the list was
// asked for, or else how many places Left or Right moved the choice.
func (u *UI) Choice(id string, r image.Rectangle, chosen, hint string) (open bool, moved int) {
	t := u.Touch(id, r, hint)
	u.Plate(r, highlighted(Raised, t))
	inside := r
	Left(&inside, 6)
	u.Icon(Right(&inside, Row), Open, Faint)
	u.Label(inside, chosen, Plain)
	if u.Ring(r, t); t.Focused {
		moved = u.nudge()
	}
	return u.Activated(r, t), moved
}

// Heading is the title of a section that folds. It reports whether it was toggled.
func (u *UI) Heading(id string, r image.Rectangle, title string, open bool, hint string) bool {
	t := u.Touch(id, r, hint)
	u.Plate(r, highlighted(Raised.Mix(Panel, 0.35), t))
	inside, icon, turn := r, Shut, "right"
	if open {
		icon, turn = Open, "left"
	}
	u.Icon(Left(&inside, Row), icon, Amber)
	u.Label(inside, title, Amber)
	u.Ring(r, t)
	return u.Activated(r, t) || t.Focused && u.Pressed(turn)
}
