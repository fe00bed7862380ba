// Package panel lays the editor out: it shows a session with the widgets of
// package ui, and turns what the user does into the session's actions. It needs
// no window, only events and a size.
package panel

import (
	"image"
	"strings"
	"time"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/preview"
	"github.com/mote4k/mote/tools/edit/internal/session"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// An Editor is a session on the screen.
type Editor struct {
	*session.Session
	ui ui.UI

	canvas  *draw.Canvas
	picture *draw.Canvas // the preview's
	zoom    int          // what the user has added to the scale
	steps   int          // of this frame

	commands []command
	tab      int
	popup    *popup
	helping  bool
	top      any    // the dialog that had the keyboard in the last pass, or nil
	resume   string // the widget that had it before

	shown *doc.Document // what memory is about
	inspectorState
}

// inspectorState is how the user has left the inspector, by the path of each parameter.
type inspectorState struct {
	folded, all map[string]bool // of parts
	inUse       map[string]bool // it has had a value, so it stays in sight
	ramps       map[string]*rampView
}

// New returns an editor for a session.
func New(s *session.Session) *Editor {
	e := &Editor{Session: s, canvas: draw.NewCanvas(leastWidth, leastHeight)}
	e.commands = e.allCommands()
	e.ui.Clipboard = s.Clipboard
	return e
}

// The smallest layout. A smaller window shrinks it.
const leastWidth, leastHeight = 880, 480

// scale returns how many pixels of a window, each way, make one of the editor's.
func (e *Editor) scale(w, h int) int {
	usual, most := (h+450)/720, max(min(w/leastWidth, h/leastHeight), 1)
	usual = max(min(usual, most), 1)
	e.zoom = max(min(usual+e.zoom, most), 1) - usual
	return usual + e.zoom
}

// Frame moves on to a time by so many steps, and returns the picture for a window of w × h.
func (e *Editor) Frame(now time.Time, steps, w, h int) *draw.Canvas {
	scale := e.scale(w, h)
	e.canvas, e.steps = preview.Sized(e.canvas, max(w/scale, leastWidth), max(h/scale, leastHeight)), steps
	e.Update(now, steps)
	e.ui.Draw(e.canvas, e.layout)
	return e.canvas
}

// Handle acts on one thing that the user did.
func (e *Editor) Handle(event screen.Event) {
	switch event.Kind {
	case screen.Quit:
		e.ui.Settle(e.layout)
		e.Quit()
	case screen.DropFile, screen.DropText:
		if e.ui.Settle(e.layout); e.Question == nil {
			e.ui.Gesture++
			e.Doc.Gesture, e.Prompt, e.popup = 0, nil, nil
			e.Report(e.drop(event))
		}
	default:
		if kind, known := kinds[event.Kind]; known {
			e.ui.Handle(ui.Event{
				Kind: kind, At: image.Pt(int(event.X), int(event.Y)), Other: event.Button != screen.LeftButton,
				Turn: int(event.Turn), Shift: event.Shift, Text: event.Text + keyName(event),
			}, e.layout)
		}
	}
}

func (e *Editor) drop(event screen.Event) error {
	if event.Kind == screen.DropFile {
		return e.Open(event.Text)
	}
	return e.OpenText(event.Text)
}

var kinds = map[screen.EventKind]ui.Kind{
	screen.MouseMove: ui.Move, screen.MouseDown: ui.Press, screen.MouseUp: ui.Release,
	screen.Wheel: ui.Wheel, screen.KeyDown: ui.Key, screen.Typed: ui.Text,
}

// keyName returns a name such as "ctrl+shift+z", or "" if no key was pressed.
func keyName(event screen.Event) string {
	name := strings.TrimPrefix(strings.ToLower(event.Key), "keypad ")
	switch {
	case name == "", strings.HasPrefix(name, "left "), strings.HasPrefix(name, "right "): // Shift and the like
		return ""
	case name == "return":
		name = "enter"
	}
	if event.Shift {
		name = "shift+" + name
	}
	if event.Alt {
		name = "alt+" + name
	}
	if event.Ctrl {
		name = "ctrl+" + name
	}
	return name
}

// layout describes the whole screen.
func (e *Editor) layout() {
	if e.Doc.Gesture = e.ui.Gesture; e.shown != e.Doc {
		e.shown, e.popup = e.Doc, nil
		e.inspectorState = inspectorState{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string]*rampView{}}
	}
	whole := image.Rect(0, 0, e.canvas.W, e.canvas.H)
	room := whole
	bar, status := ui.Top(&room, barHeight), ui.Bottom(&room, barHeight)
	top, gallery := e.focusTop(), e.Gallery
	free := top == nil || top == gallery

	e.ui.Fill(whole, ui.Ink)
	e.ui.Behind(!free, func() { e.toolbar(bar) })
	if room = room.Inset(ui.Gap); gallery != nil {
		e.ui.Behind(!free, func() { e.gallery(room, gallery) })
	} else {
		e.ui.Behind(!free, func() { e.workbench(room) })
	}
	e.dialog(whole, top)
	e.status(status)
	if free {
		e.shortcuts()
	}
}

// barHeight is that of a row of widgets with a margin.
const barHeight = ui.Row + 2*ui.Gap

func (e *Editor) workbench(room image.Rectangle) {
	side, inspector := ui.Lead(&room, min(room.Dx()*2/11, 210)), ui.Trail(&room, 370)
	left, right := e.sidebar, e.inspector
	if form := e.Doc.Form(); form != nil {
		left = func(r image.Rectangle) { e.formSidebar(r, form) }
		right = func(r image.Rectangle) { e.formInspector(r, form) }
	}
	left(e.panel(side))
	e.viewport(room)
	right(e.panel(inspector))
}

// panel starts a group of widgets on a slab, and returns the room on it.
func (e *Editor) panel(r image.Rectangle) image.Rectangle {
	e.ui.NextPanel()
	e.ui.Plate(r, ui.Panel)
	return r.Inset(ui.Gap + 1)
}
