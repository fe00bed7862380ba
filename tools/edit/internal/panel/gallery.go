package panel

import (
	"cmp"
	"fmt"
	"image"

	"github.com/mote4k/mote/tools/edit/internal/session"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// gallery fills r with live thumbnails to pick from.
func (e *Editor) gallery(r image.Rectangle, g *session.Gallery) {
	r = e.panel(r).Inset(ui.Gap)
	bar := ui.Line(&r)
	ui.Top(&r, ui.Gap)
	columns, rows := grid(r, len(g.Shown))
	const caption = ui.Row
	w, h := (r.Dx()+ui.Gap)/columns-ui.Gap, (r.Dy()+ui.Gap)/rows-ui.Gap
	if e.ui.Drawing() {
		g.Thumbs.Update(e.steps, w-4, h-caption-4)
	}
	picked := -1
	for i, effect := range g.Shown {
		cell := image.Rect(0, 0, w, h).Add(r.Min).Add(image.Pt(i%columns*(w+ui.Gap), i/columns*(h+ui.Gap)))
		name, hint := cmp.Or(effect.Name, "untitled"), effect.About
		if g.Strength > 0 {
			if name, hint = fmt.Sprint("variation ", i), "Undo brings the effect back as it was."; i == 0 {
				name = "as it is"
			}
		}
		e.ui.LabelCenter(ui.Bottom(&cell, caption), name, ui.Plain)
		if e.ui.Tile(fmt.Sprint("thumb/", i), cell, g.Thumbs.Picture(i), false, hint) {
			picked = i
		}
	}
	if e.galleryBar(bar, g); picked >= 0 {
		g.Pick(picked)
	}
}

// grid returns the layout that gives n cells in r the largest pictures.
func grid(r image.Rectangle, n int) (columns, rows int) {
	best := -1
	for across := 1; across <= n; across++ {
		down := (n + across - 1) / across
		if size := min(r.Dx()/across*3/4, r.Dy()/down-ui.Row); size > best {
			best, columns, rows = size, across, down
		}
	}
	return columns, rows
}

func (e *Editor) galleryBar(r image.Rectangle, g *session.Gallery) {
	button := func(label, key, hint string, on bool) bool {
		return e.ui.Button("gallery/"+label, ui.Trail(&r, ui.Fit(label)), ui.Button{Label: label, On: on, Hint: hint}) || e.ui.Pressed(key)
	}
	if button("Cancel", "escape", "Go back to the effect (Escape)", false) {
		e.Gallery = nil
	}
	ui.Right(&r, 3*ui.Gap)
	if g.Strength > 0 {
		for _, s := range []struct {
			name, key string
			strength  float64
		}{{"Wild", "3", 1}, {"Bold", "2", 0.5}, {"Gentle", "1", 0.2}} {
			if button(s.name, s.key, "Offer other variations ("+s.key+")", g.Strength == s.strength) {
				e.Mutate(s.strength)
			}
		}
	}
	if g.Pages > 1 {
		next := button("→", "pagedown", "The next page (Pagedown)", false)
		e.ui.LabelCenter(ui.Trail(&r, ui.Fit("00 of 00")), fmt.Sprintf("%d of %d", g.Page+1, g.Pages), ui.Plain)
		if back := button("←", "pageup", "The page before (Pageup)", false); back {
			g.Turn(-1)
		} else if next {
			g.Turn(1)
		}
	}
	e.ui.Label(r, g.Title, ui.Amber)
}
