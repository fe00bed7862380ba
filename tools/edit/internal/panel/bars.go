package panel

import (
	"fmt"
	"image"
	"path/filepath"

	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// button is a command's button. Its label is the command's name, unless b says more.
func (e *Editor) button(r image.Rectangle, name string, b ui.Button) {
	c := e.command(name)
	if b.Hint, b.Off = c.hint(), e.disabled(name); b.Label == "" {
		b.Label = name
	}
	if e.ui.Button(name, r, b) {
		c.do()
	}
}

func (e *Editor) toolbar(r image.Rectangle) {
	e.ui.Plate(r, ui.Panel)
	r = r.Inset(ui.Gap)
	e.ui.LabelCenter(ui.Lead(&r, ui.Fit("mote")), "mote", ui.Amber)
	for _, group := range [][]string{{"New", "Open", "Paste"}, {"Save", "Save as", "Export"}, {"Undo", "Redo"}, {"Mutate"}} {
		for _, name := range group {
			e.button(ui.Lead(&r, ui.Fit(name)), name, ui.Button{})
		}
		ui.Left(&r, 3*ui.Gap)
	}
	if n := len(e.Doc.File().Effects); n > 1 {
		label := fmt.Sprintf("%d effects", n)
		if e.ui.Button("siblings", ui.Lead(&r, ui.Fit(label)), ui.Button{Label: label, Hint: "Pick another of the effects in this file."}) {
			e.ShowSiblings()
		}
	}
	e.button(ui.Trail(&r, ui.Fit("Help")), "Help", ui.Button{})
	ui.Right(&r, 2*ui.Gap)
	e.ui.LabelRight(r, e.Title(), ui.Plain)
}

// Title returns the document's name, with a star if it is not saved.
func (e *Editor) Title() string {
	if e.Doc.Dirty() {
		return e.Doc.Title() + " *"
	}
	return e.Doc.Title()
}

// status shows a notice or else the help for a widget, and the work in the background.
func (e *Editor) status(r image.Rectangle) {
	hint := e.ui.Hint
	e.ui.NextPanel()
	e.ui.Plate(r, ui.Panel)
	r = r.Inset(ui.Gap)
	e.ui.Behind(e.top != nil, func() { e.progress(&r) })
	if hint == "" {
		hint = e.ui.Hint
	}
	ui.Left(&r, ui.Gap)
	switch {
	case e.Fresh() && e.Notice.Bad:
		e.ui.Label(r, e.Notice.Text, ui.Red)
	case e.Fresh():
		e.ui.Label(r, e.Notice.Text, ui.Amber)
	case hint != "":
		e.ui.Label(r, hint, ui.Plain)
	default:
		e.ui.Label(r, "Point at anything to see what it does. F1 lists the keys.", ui.Faint)
	}
}

// progress cuts room off the right of r for the export, or else the packed size.
func (e *Editor) progress(r *image.Rectangle) {
	if path, percent, busy := e.Exporting(); busy {
		label := fmt.Sprintf("%.20s %d%%: stop", filepath.Base(path), percent)
		if e.ui.Button("stop", ui.Trail(r, ui.Fit(label)), ui.Button{Label: label, On: true, Hint: "Stop writing " + path}) {
			e.StopExport()
		}
		return
	}
	b := ui.Button{Label: "packing…", Hint: "The size of an executable that plays this effect. Click to write it."}
	switch bytes, current, err := e.PackedSize(); {
	case current && err != nil:
		b.Label, b.Hint, b.Off = "not packed", err.Error(), true
	case current:
		b.Label = fmt.Sprintf("%d bytes", bytes)
	case bytes > 0:
		b.Label = fmt.Sprintf("%d bytes…", bytes)
	}
	if e.ui.Button("packed", ui.Trail(r, ui.Fit("00000 bytes…")), b) {
		e.ExportExecutable()
	}
}
