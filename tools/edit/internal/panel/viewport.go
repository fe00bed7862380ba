package panel

import (
	"fmt"
	"image"
	"math"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/preview"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// viewport is the preview, over the controls of its time and camera.
func (e *Editor) viewport(r image.Rectangle) {
	controls := ui.Bottom(&r, 2*barHeight-1)
	ui.Bottom(&r, ui.Gap)
	r = ui.Centered(r, r.Dx()&^1, r.Dy()&^1)
	e.ui.NextPanel()
	paintHandles, onHandle := e.dragHandles(r)
	hint := "Drag to move the source, click to fire, right-drag to move the view, scroll to zoom."
	if onHandle {
		hint = e.ui.Hint
	}
	t := e.ui.Touch("preview", r, hint)
	if t.Focused && !t.Hot && !t.Held {
		e.ui.Suggest("The arrows move the source, or with Shift the view. Enter fires; + and - zoom.")
	}
	e.steer(r, t)
	if e.ui.Drawing() {
		e.picture = preview.Sized(e.picture, r.Dx(), r.Dy())
		e.Preview.Draw(e.picture)
		e.ui.Picture(r.Min, e.picture)
		e.ui.Within(r, func() {
			if t.Hot || onHandle {
				paintHandles()
			}
			e.overlay(r, t)
		})
	}
	controls = e.panel(controls)
	e.transport(ui.Line(&controls))
	e.staging(ui.Line(&controls))
}

func (e *Editor) steer(r image.Rectangle, t ui.Touch) {
	const zoomStep, keyStep = 1.15, 12
	p, w, h := e.Preview, r.Dx(), r.Dy()
	at := t.At.Sub(r.Min)
	switch {
	case t.Dragged && (t.Other || t.Fine):
		p.Turn(float32(t.By.X), float32(t.By.Y), w, h)
	case t.Dragged:
		p.MoveSource(float32(at.X), float32(at.Y), w, h)
	case t.Clicked && !t.Other:
		p.PutSource(float32(at.X), float32(at.Y), w, h)
		p.Fire()
	}
	if notches := e.ui.Turned(r); notches != 0 {
		p.Zoom(float32(math.Pow(zoomStep, float64(notches))))
	}
	if !t.Focused {
		return
	}
	if way, ok := e.ui.Arrow(""); ok {
		x, y := p.Source(w, h)
		p.MoveSource(x+float32(way.X*keyStep), y+float32(way.Y*keyStep), w, h)
	} else if way, ok := e.ui.Arrow("shift+"); ok {
		p.Turn(float32(way.X*keyStep), float32(way.Y*keyStep), w, h)
	}
	switch {
	case e.ui.Pressed("enter"):
		p.Fire()
	case e.ui.Pressed("+", "=", "shift+="):
		p.Zoom(zoomStep)
	case e.ui.Pressed("-"):
		p.Zoom(1 / zoomStep)
	}
}

// overlay marks the source, and counts the particles.
func (e *Editor) overlay(r image.Rectangle, t ui.Touch) {
	if t.Hot || t.Held || t.Focused {
		x, y := e.Preview.Source(r.Dx(), r.Dy())
		e.ui.Icon(image.Rect(-7, -7, 8, 8).Add(r.Min).Add(image.Pt(int(x), int(y))), ui.Target, ui.Cyan)
	}
	e.ui.Ring(r, t)
	live, full := 0, ""
	for i, n := range e.Preview.Live() {
		if live += n; e.Doc.Selected() == i && limitedByPool(&e.Doc.Effect().Emitters[i], n) {
			full = "The pool is full: raise it for more."
		}
	}
	r = r.Inset(2 * ui.Gap)
	e.badge(&r, fmt.Sprint(live, " alive"), ui.Plain)
	if e.Preview.Halved() {
		e.badge(&r, "half detail while playing", ui.Faint)
	}
	if full != "" {
		e.badge(&r, full, ui.Amber)
	}
	if err := e.Preview.Err; err != nil {
		e.badge(&r, err.Error(), ui.Red)
	}
}

// limitedByPool reports whether an emitter with so many alive would emit more, but for a pool that nobody chose.
func limitedByPool(em *fx.Emitter, live int) bool {
	return em.Pool == 0 && !em.Emit.Fill && live == fx.DefaultPool
}

func (e *Editor) badge(room *image.Rectangle, text string, c draw.Color) {
	r := ui.Line(room)
	r = ui.Left(&r, min(ui.Fit(text), r.Dx()))
	e.ui.Fill(r, ui.Ink.Dim(0.7))
	e.ui.LabelCenter(r, text, c)
}

func (e *Editor) transport(r image.Rectangle) {
	const wide = ui.Row + 8
	p, play := e.Preview, ui.Pause
	if p.Paused {
		play = ui.Play
	}
	e.button(ui.Lead(&r, wide), "Restart", ui.Button{Icon: ui.Rewind})
	e.button(ui.Lead(&r, wide), "Pause", ui.Button{Icon: play, On: p.Paused})
	e.button(ui.Lead(&r, wide), "Step", ui.Button{Icon: ui.Step})
	step := p.Step() % p.Lap()
	e.ui.LabelCenter(ui.Trail(&r, ui.Fit("00.00 s")), fmt.Sprintf("%.2f s", float64(step)/fx.StepsPerSecond), ui.Plain)
	switch to, dragged, by := e.ui.Timeline("time", r, step, p.Lap(), fx.StepsPerSecond, "Drag through time."); {
	case dragged:
		p.Paused = true
		p.Seek(to)
	case by != 0:
		p.Nudge(by)
	}
}

func (e *Editor) staging(r image.Rectangle) {
	e.button(ui.Lead(&r, ui.Fit("Fire")), "Fire", ui.Button{})
	e.button(ui.Lead(&r, ui.Fit("Seed 0000")), "Seed", ui.Button{Label: fmt.Sprint("Seed ", e.Preview.Seed())})
	e.button(ui.Trail(&r, ui.Fit("Fit")), "Fit", ui.Button{})
	e.button(ui.Trail(&r, ui.Fit("Background: white")), "Background",
		ui.Button{Label: "Background: " + preview.Backgrounds[e.Preview.Background].Name})
}
