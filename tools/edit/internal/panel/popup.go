package panel

import (
	"fmt"
	"image"

	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// A popup is a menu or a picker. Escape, or a click elsewhere, closes it.
type popup struct {
	box   image.Rectangle
	first string // the widget that gets the keyboard
	body  func(image.Rectangle)
}

// pop opens a popup under a widget, or over it if there is no room.
func (e *Editor) pop(under image.Rectangle, size image.Point, first string, body func(image.Rectangle)) {
	size.Y = min(size.Y, e.canvas.H-2*barHeight)
	at := image.Pt(min(under.Min.X, e.canvas.W-size.X-ui.Gap), under.Max.Y+1)
	if at.Y+size.Y > e.canvas.H-barHeight {
		at.Y = max(under.Min.Y-size.Y-1, 0)
	}
	e.popup = &popup{image.Rectangle{at, at.Add(size)}, first, body}
}

func (e *Editor) showPopup(p *popup) {
	p.body(e.floatingPanel(p.box))
	if e.ui.Pressed("escape") || e.ui.PressedOutside(p.box) {
		e.popup = nil
	}
}

// floatingPanel starts a panel that floats over the others.
func (e *Editor) floatingPanel(r image.Rectangle) image.Rectangle {
	e.ui.Fill(r.Add(image.Pt(4, 4)), ui.Ink.Dim(0.6))
	defer e.ui.Outline(r, ui.Edge)
	return e.panel(r)
}

// An item is a line of a menu.
type item struct {
	label string
	do    func()
}

// menu opens a list of things to do, with one of them marked, or -1.
func (e *Editor) menu(under image.Rectangle, marked int, items []item) {
	size := image.Pt(under.Dx(), len(items)*(ui.Row+ui.Gap)+ui.Gap+2)
	for _, it := range items {
		size.X = min(max(size.X, ui.Fit(it.label)+4*ui.Gap), e.canvas.W/2)
	}
	id := func(i int) string { return fmt.Sprint("menu/", items[i].label) }
	e.pop(under, size, id(max(marked, 0)), func(r image.Rectangle) {
		e.ui.Scroll("menu", r, func(room *image.Rectangle) {
			for i, it := range items {
				if e.ui.Button(id(i), ui.Line(room), ui.Button{Label: it.label, Flat: true, On: i == marked}) {
					e.popup = nil
					it.do()
				}
			}
		})
	})
}
