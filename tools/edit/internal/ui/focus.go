package ui

import (
	"image"
	"slices"
	"strings"
)

// A tabStop is a widget that the keyboard can reach.
type tabStop struct {
	id    string
	box   image.Rectangle
	panel int
}

// NextPanel starts a new group of widgets. F6 moves from group to group, and
// the arrow keys stay inside one.
func (u *UI) NextPanel() { u.panel++ }

// Focus gives a widget the keyboard, and scrolls it into view.
func (u *UI) Focus(id string) {
	u.focus, u.reveal = id, true
	u.Gesture++
}

// Focused returns the id of the widget that has the keyboard.
func (u *UI) Focused() string { return u.focus }

// Find returns where a widget was in the last pass, if it was there.
func (u *UI) Find(id string) (image.Rectangle, bool) {
	if i := u.stopOf(id); i >= 0 {
		return u.stops[i].box, true
	}
	return image.Rectangle{}, false
}

func (u *UI) stopOf(id string) int {
	return slices.IndexFunc(u.stops, func(s tabStop) bool { return s.id == id })
}

// arrows are the directions of the arrow keys on the screen.
var arrows = map[string]image.Point{"left": {-1, 0}, "right": {1, 0}, "up": {0, -1}, "down": {0, 1}}

func isArrow(key string) bool {
	_, ok := arrows[key[strings.LastIndex(key, "+")+1:]]
	return ok
}

// Arrow takes the event if it is an arrow key held with the given prefix, such
// as "shift+" or none, and returns its direction on the screen.
func (u *UI) Arrow(prefix string) (image.Point, bool) {
	key, held := strings.CutPrefix(u.event.Text, prefix)
	if way, ok := arrows[key]; u.consume(ok && held && u.event.Kind == Key) {
		return way, true
	}
	return image.Point{}, false
}

// nudge takes Left or Right, and returns it as steps: ten with Shift.
func (u *UI) nudge() int {
	for key, steps := range map[string]int{"left": -1, "right": 1, "shift+left": -10, "shift+right": 10} {
		if u.Pressed(key) {
			return steps
		}
	}
	return 0
}

// navigate moves the focus by a key that no widget wanted.
func (u *UI) navigate() {
	if u.event.Kind != Key || len(u.stops) == 0 {
		return
	}
	at, key := u.stopOf(u.focus), u.event.Text
	way, arrow := arrows[key]
	switch {
	case key == "tab", key == "shift+tab", key == "f6", key == "shift+f6":
		at = u.along(at, strings.HasPrefix(key, "shift+"), strings.HasSuffix(key, "f6"))
	case arrow && at >= 0:
		at = u.toward(at, way)
	case arrow:
		at = 0
	default:
		return
	}
	u.Focus(u.stops[at].id)
}

// along returns the next stop in order, or the first of the next panel.
func (u *UI) along(from int, back, byPanel bool) int {
	n, step := len(u.stops), 1
	if back {
		step, from = n-1, max(from, 0)
	}
	for i := 1; i <= n; i++ {
		at := (from + i*step) % n
		first := at == 0 || u.stops[at].panel != u.stops[at-1].panel
		if !byPanel || first && (from < 0 || u.stops[at].panel != u.stops[from].panel) {
			return at
		}
	}
	return max(from, 0)
}

// toward returns the nearest stop of the same panel in a direction.
func (u *UI) toward(from int, way image.Point) int {
	here, best, least := u.stops[from], from, 1<<30
	for i, s := range u.stops {
		a, b := here.box, s.box
		if way.X != 0 {
			a, b = transpose(a), transpose(b)
		}
		ahead := b.Min.Y - a.Max.Y
		if way.X+way.Y < 0 {
			ahead = a.Min.Y - b.Max.Y
		}
		aside := max(b.Min.X-a.Min.X, a.Min.X-b.Min.X)
		if s.panel != here.panel || ahead < 0 || way.X != 0 && aside >= a.Dx() {
			continue
		}
		if cost := ahead*1000 + aside; cost < least {
			best, least = i, cost
		}
	}
	return best
}

func transpose(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.Y, r.Min.X, r.Max.Y, r.Max.X)
}
