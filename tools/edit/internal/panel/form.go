package panel

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"

	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

var formTitles = map[string]string{"blitz": "BLITZMAX", "gd": "GEOMETRY DASH", "cocos": "COCOS2D"}

// formSidebar says what kind of file is edited, and what is amiss in it.
func (e *Editor) formSidebar(r image.Rectangle, form *format.Form) {
	e.caption(&r, formTitles[form.File.Format])
	e.ui.Scroll("sidebar", r, func(room *image.Rectangle) {
		say := func(text string, warning bool) {
			ink := ui.Faint
			if warning {
				ink = ui.Amber
			}
			ui.Top(room, ui.Gap)
			room.Min.X += ui.Gap
			e.ui.Paragraph(room, text, ink)
			room.Min.X -= ui.Gap
			ui.Top(room, 2*ui.Gap)
		}
		say("These are the format's own fields. What plays is what the saved file gives.", false)
		say("For ramps, more emitters and all the rest:", false)
		e.button(ui.Line(room), "Convert", ui.Button{Label: "Convert to mote"})
		for _, note := range e.Doc.Warnings() {
			note.File, note.Line = "", 0
			say(note.String(), true)
		}
	})
}

// formInspector shows a tab's fields, as the format's reader describes them.
func (e *Editor) formInspector(r image.Rectangle, form *format.Form) {
	e.tabBar(ui.Line(&r))
	group := tabs[e.tab].name
	fields := slices.DeleteFunc(slices.Clone(form.Fields), func(f format.Field) bool { return f.Group != group })
	colors := doc.Colors(fields)
	e.ui.Scroll(group, r, func(room *image.Rectangle) {
		if group == "Sprite" && form.ImageKey != "" {
			e.formImage(room, form)
		}
		for _, f := range fields { // first, since they decide what the others mean
			if f.Choices != nil {
				e.formChoice(e.formLine(room, f), f)
			}
		}
		for i, f := range fields {
			if len(colors) > 0 && colors[0][0].Name == f.Name {
				e.formColor(room, colors[0])
				colors = colors[1:]
			}
			switch {
			case f.Choices != nil || f.Variance:
			case f.Switch:
				e.formSwitch(e.formLine(room, f), f)
			case i+1 < len(fields) && fields[i+1].Variance:
				box := e.formLine(room, f)
				e.formNumber(ui.Column(box, 0, 2), f)
				e.formNumber(ui.Column(box, 1, 2), fields[i+1])
			default:
				e.formNumber(e.formLine(room, f), f)
			}
		}
	})
}

// formLine cuts a line for a field, labels it, and returns the room for its widgets.
func (e *Editor) formLine(room *image.Rectangle, f format.Field) (box image.Rectangle) {
	r, ink := ui.Line(room), ui.Plain
	if box = ui.Trail(&r, min(r.Dx()-ui.Fit(f.Name)+2*ui.Gap, 180)); f.Idle != "" {
		ink = ui.Faint
	}
	ui.Left(&r, ui.Gap)
	e.ui.Explain(r, formHint(f))
	e.ui.Label(r, f.Name, ink)
	return box
}

func formHint(f format.Field) string {
	hint := f.Name + ": " + f.Help
	if f.Unit != "" {
		hint = fmt.Sprintf("%s (%s): %s", f.Name, f.Unit, f.Help)
	}
	if f.Idle != "" {
		hint += " It does nothing now: " + f.Idle + "."
	}
	return hint
}

func (e *Editor) setField(f format.Field, value float32) {
	e.Report(e.Doc.SetFields(map[string]float32{f.Name: value}))
}

func (e *Editor) formNumber(r image.Rectangle, f format.Field) {
	scale := scaleOf(f.Min, f.Max, f.Unit, f.Whole)
	if f.Variance {
		scale.Prefix = "±"
	}
	if e.numbers(f.Name, r, scale, formHint(f), &f.Value) {
		e.setField(f, f.Value)
	}
}

func (e *Editor) formSwitch(r image.Rectangle, f format.Field) {
	switch on := f.Value != 0; {
	case !e.ui.Check(f.Name, r, on, formHint(f)):
	case on:
		e.setField(f, 0)
	default:
		e.setField(f, 1)
	}
}

// formChoice also offers the value that the file has, if that has no name.
func (e *Editor) formChoice(r image.Rectangle, f format.Field) {
	values := append(slices.Collect(maps.Keys(f.Choices)), f.Value)
	slices.Sort(values)
	values = slices.Compact(values)
	var names []string
	for _, value := range values {
		names = append(names, fmt.Sprint(value, " ", f.Choices[value]))
	}
	e.choice(f.Name, r, formHint(f), names, slices.Index(values, f.Value), func(i int) { e.setField(f, values[i]) })
}

// formColor is a swatch that sets the three fields below it.
func (e *Editor) formColor(room *image.Rectangle, c doc.Color) {
	ui.Top(room, ui.Gap)
	e.swatch(c[0].Name+"/swatch", e.formLine(room, format.Field{Help: c[0].Help}), c.RGB(), c[0].Help, func(to fx.RGB) {
		e.Report(e.Doc.SetFields(c.Values(to)))
	})
}

func (e *Editor) formImage(room *image.Rectangle, form *format.Form) {
	sprite := form.File.Effects[0].Emitters[0].Draw.Sprite
	f := format.Field{Name: form.ImageKey, Help: whereIs(sprite) + " Click to choose another, or drop one on the window."}
	b := ui.Button{Label: cmp.Or(sprite.File, "Choose an image…"), Hint: formHint(f)}
	if sprite.File == "" && len(sprite.Data) > 0 {
		b.Label = fmt.Sprintf("%d bytes inside", len(sprite.Data))
	}
	if e.ui.Button(f.Name, e.formLine(room, f), b) {
		e.BrowseImages()
	}
}
