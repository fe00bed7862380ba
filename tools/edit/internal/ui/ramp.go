package ui

import (
	"image"
	"slices"

	"github.com/mote4k/mote/draw"
)

// A Knot is a point of a curve, or a stop of a gradient, which uses only its X.
// Both run from 0 to 1.
type Knot struct{ X, Y float32 }

// A KnotEdit is what the user asks of the knots of a curve or a gradient.
type KnotEdit struct {
	Action KnotAction
	Index  int
	To     Knot // for AddKnot and MoveKnot
}

// A KnotAction is a kind of [KnotEdit].
type KnotAction int

// The actions.
const (
	PickKnot KnotAction = iota + 1
	OpenKnot            // it was clicked, or had Enter pressed on it
	AddKnot
	MoveKnot
	RemoveKnot
)

// handle is half the width of a knot's mark.
const handle = 4

// Curve is a graph whose height at each x is given, with knots to drag.
func (u *UI) Curve(id string, r image.Rectangle, knots []Knot, picked int, height func(x float32) float32, hint string) KnotEdit {
	t := u.Touch(id, r, hint)
	u.Sunken(r, t)
	plot := r.Inset(handle + 1)
	for x, last := plot.Min.X, 0; x < plot.Max.X && u.Shows(r); x++ {
		y := place(plot, 0, height(share(x, plot.Min.X, plot.Dx()))).Y
		if x == plot.Min.X {
			last = y
		}
		u.Fill(image.Rect(x, y, x+1, plot.Max.Y), Level.Mix(Well, 0.35))
		u.Fill(image.Rect(x, min(y, last), x+1, max(y, last)+1), Cyan.Mix(Level, 0.35))
		last = y
	}
	for i, k := range knots {
		u.mark(image.Rect(-3, -3, 4, 4).Add(place(plot, k.X, k.Y)), Plain, i == picked)
	}
	u.Ring(r, t)
	return u.editKnots(t, plot, knots, picked, true)
}

// Gradient is a band whose colour at each x is given, with stops to drag.
func (u *UI) Gradient(id string, r image.Rectangle, knots []Knot, picked int, color func(x float32) draw.Color, hint string) KnotEdit {
	t := u.Touch(id, r, hint)
	u.Sunken(r, t)
	plot := r.Inset(handle + 1)
	band := plot
	Bottom(&band, 9)
	for x := band.Min.X; x < band.Max.X && u.Shows(r); x++ {
		u.Fill(image.Rect(x, band.Min.Y, x+1, band.Max.Y), color(share(x, band.Min.X, band.Dx())))
	}
	for i, k := range knots {
		u.mark(image.Rect(-handle, -10, handle+1, 3).Add(place(plot, k.X, 0)), color(k.X), i == picked)
	}
	u.Ring(r, t)
	return u.editKnots(t, plot, knots, picked, false)
}

func (u *UI) mark(r image.Rectangle, fill draw.Color, picked bool) {
	u.Fill(r, fill)
	if u.Outline(r.Inset(1), Ink); picked {
		u.Outline(r, Amber)
	} else {
		u.Outline(r, Faint)
	}
}

// editKnots turns the mouse and keys into an edit.
func (u *UI) editKnots(t Touch, plot image.Rectangle, knots []Knot, picked int, byHeight bool) KnotEdit {
	mouse := Knot{share(t.At.X, plot.Min.X, plot.Dx()), 1 - share(t.At.Y, plot.Min.Y, plot.Dy())}
	if t.Pressed {
		near := slices.IndexFunc(knots, func(k Knot) bool {
			gap := place(plot, k.X, k.Y).Sub(t.At)
			return max(gap.X, -gap.X) <= handle+2 && (!byHeight || max(gap.Y, -gap.Y) <= handle+4)
		})
		switch {
		case near >= 0 && t.Other:
			return KnotEdit{Action: RemoveKnot, Index: near}
		case near >= 0:
			return KnotEdit{Action: PickKnot, Index: near}
		case !t.Other:
			return KnotEdit{Action: AddKnot, To: mouse}
		}
	}
	if t.Focused && u.Pressed("insert", "a") {
		return KnotEdit{Action: AddKnot, To: between(knots, picked)}
	}
	if picked >= len(knots) || t.Other {
		return KnotEdit{}
	}
	move := func(to Knot) KnotEdit { return KnotEdit{MoveKnot, picked, to} }
	switch k := knots[picked]; {
	case t.Dragged:
		return move(mouse)
	case t.Clicked, t.Focused && u.Pressed("enter"):
		return KnotEdit{Action: OpenKnot, Index: picked}
	case !t.Focused:
	case u.Pressed("delete", "backspace"):
		return KnotEdit{Action: RemoveKnot, Index: picked}
	case u.Pressed("left"):
		return KnotEdit{Action: PickKnot, Index: max(picked-1, 0)}
	case u.Pressed("right"):
		return KnotEdit{Action: PickKnot, Index: min(picked+1, len(knots)-1)}
	default:
		if way, ok := u.Arrow("shift+"); ok {
			return move(Knot{max(min(k.X+float32(way.X)/50, 1), 0), max(min(k.Y-float32(way.Y)/20, 1), 0)})
		}
	}
	return KnotEdit{}
}

// between returns the point halfway from a knot to its neighbour.
func between(knots []Knot, i int) Knot {
	if len(knots) < 2 {
		return Knot{0.5, 1}
	}
	a, b := knots[min(i, len(knots)-2)], knots[min(i+1, len(knots)-1)]
	return Knot{(a.X + b.X) / 2, (a.Y + b.Y) / 2}
}
