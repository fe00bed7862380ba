package panel

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// A field is one parameter on its line of the inspector.
type field struct {
	param.Value
	box   image.Rectangle  // for its widgets
	below *image.Rectangle // where more lines can be cut
	hint  string
}

// nextStrip cuts another strip for the field, in line with its first.
func (f field) nextStrip(height int) image.Rectangle {
	r := ui.Block(f.below, height)
	r.Min.X, r.Max.X = f.box.Min.X, f.box.Max.X
	return r
}

// wide cuts another strip for the field, which also runs under its label.
func (f field) wide(height int) image.Rectangle {
	r := ui.Block(f.below, height)
	r.Min.X, r.Max.X = r.Min.X+ui.Gap, f.box.Max.X
	return r
}

func (f field) scale() ui.Scale { return scaleOf(f.Min, f.Max, f.Unit, f.Kind == param.Whole) }

func scaleOf(low, high float32, unit string, whole bool) ui.Scale {
	return ui.Scale{Min: float64(low), Max: float64(high), Whole: whole, Even: unit == "°" || high == 1, Unit: unit}
}

func get[T any](f field) T { return f.Content().Interface().(T) }

func set[T any](e *Editor, f field, value T) { e.Report(doc.Set(e.Doc, f.Path, value)) }

// parameter shows a label, the widgets for its kind of value, and a way back to
// the default. With all, it shows what is seldom needed too.
func (e *Editor) parameter(room *image.Rectangle, v param.Value, all bool) {
	r := ui.Line(room)
	reset := ui.Trail(&r, 13)
	f := field{v, ui.Trail(&r, 216), room, hintFor(v)}
	if v.Kind == param.Bytes { // which only a sprite has
		f.hint = whereIs(e.Doc.Effect().Emitters[e.Doc.Selected()].Draw.Sprite)
	}
	ui.Left(&r, ui.Gap)
	e.ui.Explain(r, f.hint)
	if v.Field.IsZero() {
		e.ui.Label(r, title(v.Key), ui.Faint)
	} else {
		e.ui.Label(r, title(v.Key), ui.Plain)
	}
	if e.widgets(f, all); v.Field.IsZero() || v.Kind == param.Bytes {
		return
	}
	b := ui.Button{Icon: ui.Reset, Flat: true, Quiet: true, Hint: "Go back to the default."}
	if v.Role == param.ImagePath && len(e.Doc.Effect().Emitters[e.Doc.Selected()].Draw.Sprite.Data) > 0 {
		b.Hint = "Keep the image inside the effect, in place of its file."
	}
	if e.ui.Button(v.Path+"/reset", reset, b) {
		e.Report(e.Doc.Clear(v.Path))
		e.ui.Focus(v.Path)
	}
}

func hintFor(v param.Value) string {
	if v.Unit == "" {
		return title(v.Key) + ": " + v.Help
	}
	return fmt.Sprintf("%s (%s): %s", title(v.Key), strings.Replace(v.Unit, "u", "units", 1), v.Help)
}

func (e *Editor) widgets(f field, all bool) {
	if f.Absent() {
		if e.ui.Button(f.Path, f.box, ui.Button{Label: "+ set", Flat: true, Quiet: true, Hint: f.hint}) {
			e.add(f.Value)
		}
		return
	}
	switch f.Kind {
	case param.Number:
		if x := get[float32](f); e.numbers(f.Path, f.box, f.scale(), f.hint, &x) {
			set(e, f, x)
		}
	case param.Whole:
		if n, changed := e.ui.Number(f.Path, f.box, float64(get[int](f)), f.scale(), f.hint); changed {
			set(e, f, int(max(min(n, math.MaxInt32), math.MinInt32)))
		}
	case param.Switch:
		if on := get[bool](f); e.ui.Check(f.Path, f.box, on, f.hint) {
			set(e, f, !on)
		}
	case param.Choice:
		e.choice(f.Path, f.box, f.hint, spaced(f.Choices), int(f.Content().Uint()), func(i int) { set(e, f, i) })
	case param.Text:
		e.text(f)
	case param.Bytes:
		e.imageData(f)
	case param.Range:
		e.spread(f, all)
	case param.Vector:
		e.vector(f, all)
	case param.Color:
		e.swatch(f.Path, f.box, get[fx.RGB](f), f.hint, func(c fx.RGB) { set(e, f, c) })
	case param.ColorRange:
		e.colorRange(f, all)
	case param.Palette:
		e.palette(f)
	case param.Ramp:
		e.curve(f)
	case param.ColorRamp:
		e.gradient(f)
	}
}

// numbers is a slider for each of several values, side by side. It reports whether one changed.
func (e *Editor) numbers(id string, r image.Rectangle, scale ui.Scale, hint string, values ...*float32) (changed bool) {
	for i, value := range values {
		id, scale := id, scale
		if i > 0 {
			id += "/" + "xyz"[i:i+1]
		}
		if len(values) > 1 && scale.Prefix == "" {
			scale.Prefix = "xyz"[i : i+1]
		} else if len(values) > 1 {
			scale.Prefix = scale.Prefix[i : i+1]
		}
		if x, ok := e.ui.Number(id, ui.Column(r, i, len(values)), float64(*value), scale, hint); ok {
			*value, changed = float32(x), true
		}
	}
	return changed
}

func (e *Editor) vector(f field, all bool) {
	scale := f.scale()
	if c, ok := f.Content().Interface().(fx.RGB); ok {
		if scale.Prefix = "rgb"; e.numbers(f.Path, f.box, scale, f.hint, &c.R, &c.G, &c.B) {
			set(e, f, c)
		}
		return
	}
	v := get[fx.Vec](f)
	axes := []*float32{&v.X, &v.Y, &v.Z}
	if v.Z != 0 {
		e.inUse[f.Path+"/z"] = true
	}
	if !all && !e.inUse[f.Path+"/z"] && e.Doc.Effect().Space != fx.SpaceZUp {
		axes = axes[:2]
	}
	if e.numbers(f.Path, f.box, scale, f.hint, axes...) {
		set(e, f, v)
	}
}

// spread shows a range as its middle, and how far either way it reaches.
func (e *Editor) spread(f field, all bool) {
	const digits = 6 // what is left of a float32 after a sum
	was, r := get[fx.Range](f), f.box
	if f.Role == param.Lifetime && e.forever(f, all) {
		return
	}
	if f.Role == param.Lifetime && was == (fx.Range{}) {
		was = fx.Exactly(1) // as it plays
	}
	middle := float64(doc.Digits((float64(was.Min)+float64(was.Max))/2, digits))
	reach := float64(doc.Digits((float64(was.Max)-float64(was.Min))/2, digits-1))
	scale := f.scale()
	middle, moved := e.ui.Number(f.Path, ui.Column(r, 0, 2), middle, scale, f.hint)
	scale.Min, scale.Max, scale.Prefix = 0, scale.Max/2, "±"
	reach, widened := e.ui.Number(f.Path+"/spread", ui.Column(r, 1, 2), reach, scale,
		title(f.Key)+": how far, either way, it varies at random.")
	turned := false
	if f.Role == param.Direction {
		const side = 3 * ui.Row
		r := f.nextStrip(side)
		turned = e.ui.Dial(f.Path+"/dial", ui.Lead(&r, side), &middle, &reach, e.Doc.Effect().Space == fx.SpaceYDown, f.hint)
		r = ui.Centered(r, r.Dx()-2*ui.Gap, 2*ui.LineHeight)
		e.ui.Paragraph(&r, "Drag to aim,\nright-drag to spread.", ui.Faint)
	}
	if moved || widened || turned {
		set(e, f, fx.Range{Min: doc.Digits(middle-reach, digits+1), Max: doc.Digits(middle+reach, digits+1)})
	}
}

// forever offers a life with no end, and reports whether that is what f holds.
func (e *Editor) forever(f field, all bool) bool {
	b := ui.Button{Label: "for ever", On: get[fx.Range](f).Min >= fx.Forever, Hint: "Particles never die of age."}
	switch {
	case b.On && e.ui.Button(f.Path, f.box, b):
		set(e, f, fx.Exactly(1))
	case !b.On && all && e.ui.Button(f.Path+"/forever", f.nextStrip(ui.Row), b):
		set(e, f, fx.Exactly(fx.Forever))
		e.ui.Focus(f.Path)
	}
	return b.On
}

func (e *Editor) choice(id string, r image.Rectangle, hint string, names []string, chosen int, choose func(int)) {
	open, moved := e.ui.Choice(id, r, names[chosen], hint)
	if moved != 0 {
		choose(max(min(chosen+moved, len(names)-1), 0))
	}
	if open {
		var items []item
		for i, name := range names {
			items = append(items, item{name, func() { choose(i) }})
		}
		e.menu(r, chosen, items)
	}
}

func spaced(keys []string) (names []string) {
	for _, key := range keys {
		names = append(names, strings.ReplaceAll(key, "_", " "))
	}
	return names
}

func (e *Editor) text(f field) {
	pick := func(names []string) {
		chosen := max(slices.Index(names, get[string](f)), 0)
		labels := slices.Clone(names)
		if labels[0] == "" {
			labels[0] = "(none)"
		}
		e.choice(f.Path, f.box, f.hint, labels, chosen, func(i int) { set(e, f, names[i]) })
	}
	switch f.Role {
	case param.InputName:
		pick(append([]string{""}, doc.InputNames(e.Doc.Effect())...))
	case param.GroupName:
		pick(append([]string{""}, doc.GroupNames(e.Doc.Effect())...))
	case param.SpriteName:
		e.standIns(f)
	case param.ImagePath:
		e.imageFile(f)
	default:
		if typed, accepted, _ := e.ui.Field(f.Path, f.box, get[string](f), f.hint); accepted {
			set(e, f, typed)
		}
	}
}
