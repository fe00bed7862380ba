package ui

import (
	"image"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mote4k/mote/tools/internal/text"
)

// typing is the one field that is being typed into.
type typing struct {
	id       string
	box      image.Rectangle
	runes    []rune
	caret    int
	selected int // letters before the caret, which the next one replaces
	accepted bool
	path     bool
}

// fieldChords are the Ctrl keys that belong to a field while it is typed into.
var fieldChords = []string{"ctrl+a", "ctrl+v"}

// endsAt reports whether e takes the user elsewhere, which accepts the text.
func (t *typing) endsAt(e Event) bool {
	if e.Kind == Key {
		chord := strings.HasPrefix(e.Text, "ctrl+") && !strings.Contains(e.Text, "alt+") // AltGr types letters
		return chord && !slices.Contains(fieldChords, e.Text) ||
			slices.Contains([]string{"tab", "shift+tab", "f6", "shift+f6", "up", "down"}, e.Text)
	}
	return e.Kind == Press && !e.At.In(t.box)
}

func (t *typing) insert(s string) {
	if t.erase(0, 0); t.path && t.caret > 0 && t.runes[t.caret-1] == '/' && (strings.HasPrefix(s, "/") || strings.HasPrefix(s, "~")) {
		t.erase(t.caret, 0) // a whole path replaces the folder that was offered
	}
	typed := slices.DeleteFunc([]rune(s), unicode.IsControl)
	t.runes = slices.Insert(t.runes, t.caret, typed...)
	t.caret += len(typed)
}

// erase removes the selection, or else the letters around the caret.
func (t *typing) erase(before, after int) {
	from, to := max(t.caret-before, 0), min(t.caret+after, len(t.runes))
	if t.selected > 0 {
		from, to = t.caret-t.selected, t.caret
	}
	t.runes = slices.Delete(t.runes, from, to)
	t.moveTo(from)
}

func (t *typing) moveTo(caret int) { t.caret, t.selected = max(min(caret, len(t.runes)), 0), 0 }

// Type starts typing into a field, with the given text selected.
func (u *UI) Type(id, content string) {
	runes := []rune(content)
	u.focus, u.typing = id, &typing{id: id, runes: runes, caret: len(runes), selected: len(runes)}
}

// TypePath is like Type, but selects only the file's name.
func (u *UI) TypePath(id, path string) {
	_, name := filepath.Split(path)
	u.Type(id, path)
	u.typing.selected, u.typing.path = utf8.RuneCountInString(name), true
}

// Typed returns what is being typed into a field, if anything is.
func (u *UI) Typed(id string) (string, bool) {
	if u.typing == nil || u.typing.id != id {
		return "", false
	}
	return string(u.typing.runes), true
}

// Field is a line of text. It returns the new text once that is accepted:
// by Enter, which entered tells, or by leaving the field.
func (u *UI) Field(id string, r image.Rectangle, content, hint string) (typed string, accepted, entered bool) {
	t := u.Touch(id, r, hint)
	if _, on := u.Typed(id); on {
		return u.edit(r, t)
	}
	u.Sunken(r, t)
	u.Label(r.Inset(3), content, Plain)
	if u.Ring(r, t); u.Activated(r, t) {
		u.Type(id, content)
	}
	return content, false, false
}

// edit runs the field that is being typed into.
func (u *UI) edit(r image.Rectangle, touch Touch) (typed string, accepted, entered bool) {
	t, inside := u.typing, r.Inset(3)
	t.box = r
	first := max(t.caret-inside.Dx()/text.Width+1, 0)
	if touch.Pressed {
		t.moveTo(first + (touch.At.X-inside.Min.X+text.Width/2)/text.Width)
	}
	u.drawTyping(r, first)
	switch e := u.event; {
	case t.accepted:
		return string(t.runes), true, false
	case u.Pressed("enter"):
		u.typing = nil
		return string(t.runes), true, true
	case u.consume(e.Kind == Text):
		t.insert(e.Text)
	case u.consume(e.Kind == Key): // all of them, so that a letter is not also a shortcut
		u.editKey(e.Text)
	}
	return "", false, false
}

func (u *UI) editKey(key string) {
	switch t := u.typing; key {
	case "escape":
		u.typing = nil
	case "backspace":
		t.erase(1, 0)
	case "delete":
		t.erase(0, 1)
	case "left":
		t.moveTo(t.caret - 1)
	case "right":
		t.moveTo(t.caret + 1)
	case "home":
		t.moveTo(0)
	case "end":
		t.moveTo(len(t.runes))
	case "ctrl+a":
		t.caret, t.selected = len(t.runes), len(t.runes)
	case "ctrl+v":
		if u.Clipboard != nil {
			t.insert(u.Clipboard())
		}
	}
}

// drawTyping shows the text from its first visible letter on.
func (u *UI) drawTyping(r image.Rectangle, first int) {
	t, inside := u.typing, r.Inset(3)
	shown := t.runes[first:min(len(t.runes), first+max(inside.Dx()/text.Width, 0))]
	u.Fill(r, Ink)
	x := func(letter int) int { return inside.Min.X + max(letter-first, 0)*text.Width }
	u.Fill(image.Rect(x(t.caret-t.selected), inside.Min.Y, x(t.caret), inside.Max.Y), Level)
	u.Label(inside, string(shown), Plain)
	u.Fill(image.Rect(x(t.caret), inside.Min.Y, x(t.caret)+1, inside.Max.Y), Amber)
	u.Outline(r, Amber)
}
