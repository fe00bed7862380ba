package panel

import (
	"image"
	"math"
	"slices"
	"strings"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// A rampView is how a ramp is shown. Its span only grows, so that a key stays under the mouse.
type rampView struct {
	picked    int
	low, high float32
}

// A preset is a ramp to start from: values, evenly spaced.
type preset[T any] struct {
	name   string
	values []T
}

var curvePresets = []preset[float32]{
	{"fade out", []float32{1, 0}},
	{"fade in", []float32{0, 1}},
	{"in and out", []float32{0, 1, 0}},
	{"flash", []float32{1, 0.35, 0.1, 0}},
	{"flame", []float32{0, 1, 0.8, 0.5, 0.25, 0}},
	{"flicker", []float32{1, 0.3, 1, 0.2, 0.8, 0.1, 0}},
}

var gradientPresets = []preset[string]{
	{"fire", []string{"#ffc060", "#ff7018", "#d03008", "#400a04"}},
	{"ice", []string{"#e0f8ff", "#50b0ff", "#102880"}},
	{"poison", []string{"#e0ff70", "#40c020", "#083818"}},
	{"magic", []string{"#ffd0ff", "#c040ff", "#201080"}},
	{"smoke", []string{"#909090", "#383838"}},
	{"rainbow", []string{"#ff3030", "#ffd020", "#30e040", "#20b0ff", "#a040ff"}},
}

// presetMenu is a menu of presets, of which key makes each value a key.
func presetMenu[T, K any](e *Editor, f field, presets []preset[T], key func(at float32, value T) K) {
	label := "presets"
	if f.Field.Len() == 0 {
		label = "vary it over life…"
	}
	if open, _ := e.ui.Choice(f.Path, f.box, label, f.hint); !open {
		return
	}
	var items []item
	for _, p := range presets {
		var keys []K
		for i, value := range p.values {
			keys = append(keys, key(float32(i)/float32(len(p.values)-1), value))
		}
		items = append(items, item{p.name, func() { set(e, f, keys); delete(e.ramps, f.Path) }})
	}
	e.menu(f.box, -1, items)
}

const knotHint = "Birth is at the left. Click to add a key, drag to move it, right-click to remove it."

func (e *Editor) viewOf(f field, keys int) *rampView {
	if e.ramps[f.Path] == nil {
		e.ramps[f.Path] = &rampView{high: 1}
	}
	view := e.ramps[f.Path]
	view.picked = max(min(view.picked, keys-1), 0)
	return view
}

// between returns the two knots around x, and how far x is from one to the other.
func (e *Editor) between(f field, knots []ui.Knot) func(x float32) (a, b int, share float32) {
	curve, _ := param.Of(e.Doc.Effect()).Find(strings.TrimSuffix(f.Path, f.Key) + "curve")
	stepped := curve.Field.IsValid() && curve.Field.Interface() == fx.CurveStepped
	return func(x float32) (a, b int, share float32) {
		for a+1 < len(knots) && knots[a+1].X <= x {
			a++
		}
		if b = min(a+1, len(knots)-1); stepped || x <= knots[a].X || a == b {
			return a, a, 0
		}
		return a, b, (x - knots[a].X) / (knots[b].X - knots[a].X)
	}
}

// editKeys makes an edit to a ramp's keys. key returns the one for a knot.
func editKeys[K any](e *Editor, f field, keys []K, knots []ui.Knot, edit ui.KnotEdit, key func(ui.Knot) K) {
	view, i := e.ramps[f.Path], edit.Index
	edit.To.X = float32(math.Round(float64(edit.To.X)*100) / 100)
	switch edit.Action {
	case ui.PickKnot:
		view.picked = i
	case ui.AddKnot:
		for i = 0; i < len(knots) && knots[i].X <= edit.To.X; {
			i++
		}
		view.picked = i
		set(e, f, slices.Insert(slices.Clone(keys), i, key(edit.To)))
	case ui.MoveKnot:
		edit.To.X = inOrder(knots, i, edit.To.X)
		set(e, f, replaced(keys, i, key(edit.To)))
	case ui.RemoveKnot:
		set(e, f, slices.Delete(slices.Clone(keys), i, i+1))
	}
}

// inOrder keeps the ith knot from passing its neighbours.
func inOrder(knots []ui.Knot, i int, x float32) float32 {
	if i > 0 {
		x = max(x, knots[i-1].X)
	}
	if i+1 < len(knots) {
		x = min(x, knots[i+1].X)
	}
	return x
}

// keyLine shows where the picked key is, and returns the room for its value.
func (e *Editor) keyLine(f field, at float32) (rest image.Rectangle, to float32, moved bool) {
	r := f.nextStrip(ui.Row)
	e.ui.Label(image.Rect(f.below.Min.X+ui.Gap, r.Min.Y, r.Min.X, r.Max.Y), "Key", ui.Faint)
	scale := ui.Scale{Max: 1, Even: true, Prefix: "at"}
	moved = e.numbers(f.Path+"/at", ui.Column(r, 0, 2), scale, "Where the marked key is: 0 is birth and 1 is death.", &at)
	return ui.Column(r, 1, 2), at, moved
}

// curve edits a number over a particle's life.
func (e *Editor) curve(f field) {
	presetMenu(e, f, curvePresets, func(at, value float32) fx.Key { return fx.Key{At: at, Value: value} })
	keys := get[[]fx.Key](f)
	if len(keys) == 0 {
		return
	}
	view := e.viewOf(f, len(keys))
	for _, k := range keys {
		view.low, view.high = min(view.low, k.Value), max(view.high, k.Value)
	}
	var knots []ui.Knot
	for _, k := range keys {
		knots = append(knots, ui.Knot{X: k.At, Y: (k.Value - view.low) / (view.high - view.low)})
	}
	between := e.between(f, knots)
	edit := e.ui.Curve(f.Path+"/graph", f.wide(3*ui.Row), knots, view.picked, func(x float32) float32 {
		a, b, share := between(x)
		return fmath.Lerp(knots[a].Y, knots[b].Y, share)
	}, knotHint)
	key := keys[view.picked]
	value := doc.Digits(float64(fmath.Lerp(view.low, view.high, edit.To.Y)), 2)

	r, at, moved := e.keyLine(f, key.At)
	scale := ui.Scale{Min: float64(view.low), Max: float64(view.high) * 4, Even: true, Unit: f.Unit}
	if e.numbers(f.Path+"/value", r, scale, "The value of the marked key.", &key.Value) || moved {
		edit, value = ui.KnotEdit{Action: ui.MoveKnot, Index: view.picked, To: ui.Knot{X: at}}, key.Value
	}
	editKeys(e, f, keys, knots, edit, func(k ui.Knot) fx.Key { return fx.Key{At: k.X, Value: value} })
}

// gradient edits a colour over a particle's life.
func (e *Editor) gradient(f field) {
	presetMenu(e, f, gradientPresets, func(at float32, hex string) fx.ColorKey {
		c, _ := param.ParseColor(hex)
		return fx.ColorKey{At: at, Color: c}
	})
	keys := get[[]fx.ColorKey](f)
	if len(keys) == 0 {
		return
	}
	var knots []ui.Knot
	for _, k := range keys {
		knots = append(knots, ui.Knot{X: k.At})
	}
	view, between := e.viewOf(f, len(keys)), e.between(f, knots)
	color := func(x float32) draw.Color {
		a, b, share := between(x)
		return ui.Paint(keys[a].Color).Mix(ui.Paint(keys[b].Color), share)
	}
	band := f.wide(2 * ui.Row)
	edit := e.ui.Gradient(f.Path+"/graph", band, knots, view.picked, color, knotHint)
	picked, key := view.picked, keys[view.picked]
	recolor := func(c fx.RGB) { set(e, f, replaced(keys, picked, fx.ColorKey{At: key.At, Color: c})) }

	r, at, moved := e.keyLine(f, key.At)
	e.swatch(f.Path+"/value", r, key.Color, "The colour of the marked key.", recolor)
	switch {
	case moved:
		edit = ui.KnotEdit{Action: ui.MoveKnot, Index: picked, To: ui.Knot{X: at}}
	case edit.Action == ui.OpenKnot:
		e.pickColor(band, key.Color, recolor)
	case edit.Action == ui.AddKnot:
		key.Color = ui.RGB(color(edit.To.X))
	}
	editKeys(e, f, keys, knots, edit, func(k ui.Knot) fx.ColorKey { return fx.ColorKey{At: k.X, Color: key.Color} })
}
