package panel

import (
	"fmt"
	"image"
	"slices"

	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// swatch shows a colour, and opens the picker on it.
func (e *Editor) swatch(id string, r image.Rectangle, c fx.RGB, hint string, change func(fx.RGB)) {
	if e.ui.Swatch(id, r, c, param.Hex(c), hint) {
		e.pickColor(r, c, change)
	}
}

func (e *Editor) pickColor(under image.Rectangle, c fx.RGB, change func(fx.RGB)) {
	e.pop(under, image.Pt(220, 200), "picker/shade", func(r image.Rectangle) {
		line := ui.Bottom(&r, ui.Row)
		ui.Bottom(&r, ui.Gap)
		picked, changed := e.ui.Picker("picker", r, c)
		done := ui.Trail(&line, ui.Fit("Done"))
		e.ui.Fill(ui.Lead(&line, 2*ui.Row), ui.Paint(c))
		if typed, accepted, _ := e.ui.Field("picker/hex", line, param.Hex(c), `Type a colour: "#ff8000" or "orange".`); accepted && typed != param.Hex(c) {
			var err error
			picked, err = param.ParseColor(typed)
			changed = e.Report(err)
		}
		if changed {
			c = picked
			change(c)
		}
		if e.ui.Button("picker/done", done, ui.Button{Label: "Done", Hint: "Close the picker (Escape)"}) || e.ui.Pressed("enter") {
			e.popup = nil
		}
	})
}

// colorRange shows two colours. While they are the same, the first sets both.
func (e *Editor) colorRange(f field, all bool) {
	was := get[fx.ColorRange](f)
	e.swatch(f.Path, ui.Column(f.box, 0, 2), was.Min, f.hint, func(c fx.RGB) {
		now := was
		if now.Min = c; was.Min == was.Max {
			now.Max = c
		}
		set(e, f, now)
	})
	e.swatch(f.Path+".max", ui.Column(f.box, 1, 2), was.Max, "Each particle gets a colour between these two.", func(c fx.RGB) {
		now := was
		now.Max = c
		set(e, f, now)
	})
	if sync, _ := f.Find("sync"); all || was.Min != was.Max {
		e.indented(f.below, func() { e.parameter(f.below, sync, all) })
	}
}

func (e *Editor) palette(f field) {
	const columns = 8
	colors, line := get[[]fx.RGB](f), f.box
	cell := func(i int) image.Rectangle {
		if i > 0 && i%columns == 0 {
			line = f.nextStrip(ui.Row)
		}
		return ui.Column(line, i%columns, columns)
	}
	for i, c := range colors {
		e.swatch(fmt.Sprint(f.Path, "/", i), cell(i), c, f.hint, func(c fx.RGB) { set(e, f, replaced(colors, i, c)) })
	}
	if e.ui.Button(f.Path, cell(len(colors)), ui.Button{Icon: ui.Plus, Hint: f.hint}) {
		set(e, f, append(slices.Clone(colors), fx.RGB{R: 1, G: 0.5}))
	}
	if n := len(colors); n > 0 && e.ui.Button(f.Path+"/fewer", cell(n+1), ui.Button{Icon: ui.Minus, Hint: "Remove the last colour."}) {
		set(e, f, colors[:n-1])
	}
}

// replaced returns a copy of a list with another ith item.
func replaced[T any](list []T, i int, item T) []T {
	list = slices.Clone(list)
	list[i] = item
	return list
}
