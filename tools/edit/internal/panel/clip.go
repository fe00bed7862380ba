package panel

import (
	"image"

	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/session"
	"github.com/mote4k/mote/tools/edit/internal/ui"
	"github.com/mote4k/mote/tools/internal/film"
)

// clipOptions cuts lines off room for the options of "mote render", under the names of its flags.
func (e *Editor) clipOptions(room *image.Rectangle, o *film.Options) {
	const columns = 4
	var line image.Rectangle
	cells := 0
	cell := func() image.Rectangle {
		if cells++; cells%columns == 1 {
			line = ui.Line(room)
		}
		return ui.Column(line, (cells-1)%columns, columns)
	}
	number := func(name string, value *int, low, high float64, hint string) {
		scale := ui.Scale{Min: low, Max: high, Whole: true, Prefix: name}
		if *value == 0 && (name == "frames" || name == "columns") {
			scale.Unit = "auto"
		}
		if n, changed := e.ui.Number("clip/"+name, cell(), float64(*value), scale, hint); changed {
			*value = int(max(min(n, 1e6), low))
		}
	}
	check := func(name string, on *bool, hint string) (ticked bool) {
		r := cell()
		if ticked = e.ui.Check("clip/"+name, ui.Lead(&r, ui.Row), *on, hint); ticked {
			*on = !*on
		}
		e.ui.Explain(r, hint)
		e.ui.Label(r, " "+name, ui.Plain)
		return ticked
	}

	if check("loop", &o.Loop, "Make the last frame lead into the first.") {
		o.Once = false
	}
	if check("once", &o.Once, "Fire a one-shot once, and write an animation that does not repeat.") {
		o.Loop = false
	}
	check("crop", &o.Crop, "Frame the effect so that it just fills the picture, and not as the preview does.")
	check("transparent", &o.Transparent, "Keep alpha, with no background.")
	number("width", &o.W, 1, session.MaxClipSide, "The width of a frame, in pixels.")
	number("height", &o.H, 1, session.MaxClipSide, "The height of a frame, in pixels.")
	number("fps", &o.FPS, 1, fx.StepsPerSecond, "Frames a second.")
	number("frames", &o.Frames, 0, session.MaxClipFrames, "How many frames to write. At 0, a few seconds, or one firing.")
	number("from", o.From, 0, session.MaxClipStart, "The steps to run first, at 60 a second.")
	if o.Kind == film.Sheet {
		number("columns", &o.Columns, 0, 64, "The cells in each row. At 0, the sheet is square.")
		number("padding", &o.Padding, 0, 32, "Clear pixels round each cell, so that none bleeds into the next.")
	}
}
