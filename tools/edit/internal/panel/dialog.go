package panel

import (
	"image"
	"path/filepath"
	"strings"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/edit/internal/session"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// helpPage stands for the list of keys among the dialogs.
type helpPage struct{}

// focusTop returns what covers the workbench, if anything does. When that
// changes, it hands the keyboard over.
func (e *Editor) focusTop() (top any) {
	first := e.resume
	switch {
	case e.Question != nil:
		top, first = e.Question, "answer/"+e.Question.Answers[0].Label
	case e.Prompt != nil:
		top, first = e.Prompt, "path"
	case e.helping:
		top, first = helpPage{}, "answer/Close"
	case e.popup != nil:
		top, first = e.popup, e.popup.first
	case e.Gallery != nil:
		top, first = e.Gallery, "thumb/0"
	}
	if top == e.top {
		return top
	}
	if e.top == nil {
		e.resume = e.ui.Focused()
	}
	e.top = top
	if e.ui.Focus(first); top == e.Prompt {
		e.ui.TypePath("path", e.Prompt.Path)
	}
	return top
}

func (e *Editor) dialog(whole image.Rectangle, top any) {
	switch top := top.(type) {
	case *session.Question:
		e.question(whole, top)
	case *session.Prompt:
		e.prompt(whole, top)
	case helpPage:
		e.help(whole)
	case *popup:
		e.showPopup(top)
	}
}

// window dims the screen behind a dialog, and returns the room for its content and its buttons.
func (e *Editor) window(whole image.Rectangle, heading string, w, h int) (content, buttons image.Rectangle) {
	const margin = 8
	e.ui.Fill(whole, ui.Ink.Dim(0.65))
	content = e.floatingPanel(ui.Centered(whole, w+2*margin+8, min(h+2*ui.Row+5*margin, whole.Dy()-2*barHeight))).Inset(margin)
	e.ui.Label(ui.Top(&content, ui.Row), heading, ui.Amber)
	ui.Top(&content, margin)
	buttons = ui.Bottom(&content, ui.Row)
	ui.Bottom(&content, margin)
	return content, buttons
}

// answers lines buttons up at the right of r, and returns the one chosen, or -1. Escape is the last.
func (e *Editor) answers(r image.Rectangle, labels ...string) (chosen int) {
	width := func(label string) int { return max(ui.Fit(label)+ui.Row, 80) }
	total := -ui.Gap
	for _, label := range labels {
		total += width(label) + ui.Gap
	}
	r, chosen = ui.Right(&r, total), -1
	for i, label := range labels {
		if e.ui.Button("answer/"+label, ui.Lead(&r, width(label)), ui.Button{Label: label, On: i == 0}) {
			chosen = i
		}
	}
	if e.ui.Pressed("escape") {
		return len(labels) - 1
	}
	return chosen
}

func (e *Editor) question(whole image.Rectangle, q *session.Question) {
	const width = 520
	r, buttons := e.window(whole, q.Title, width, len(ui.Wrap(q.Text, width))*ui.LineHeight)
	e.ui.Scroll("question", r, func(room *image.Rectangle) { e.ui.Paragraph(room, q.Text, ui.Plain) })
	var labels []string
	for _, answer := range q.Answers {
		labels = append(labels, answer.Label)
	}
	if i := e.answers(buttons, labels...); i >= 0 {
		e.Answer(i)
	}
}

func (e *Editor) prompt(whole image.Rectangle, p *session.Prompt) {
	r, buttons := e.window(whole, p.Title, 560, 320)
	if e.ui.Pressed("escape") { // before the field takes it
		e.Prompt = nil
		return
	}
	if p.Note != "" {
		e.ui.Paragraph(&r, p.Note, ui.Plain)
		ui.Top(&r, ui.Gap)
	}
	typed, accepted, accept := e.ui.Field("path", ui.Line(&r), p.Path, "Type a path, or choose from the list.")
	if now, typing := e.ui.Typed("path"); accepted {
		p.Path = typed
	} else if typing {
		p.Path = now
	}
	if p.Clip != nil {
		e.clipOptions(&r, p.Clip)
	}
	if p.Err != nil {
		e.ui.Paragraph(&r, p.Err.Error(), ui.Red)
		ui.Top(&r, ui.Gap)
	}
	accept = e.entries(r, p) || accept
	switch answer := e.answers(buttons, p.Verb, "Cancel"); {
	case answer == 1:
		e.Prompt = nil
	case answer == 0 || accept:
		if e.Accept(); e.Prompt == p {
			e.ui.TypePath("path", p.Path)
		}
	}
}

// entries lists the prompt's folder, and reports whether a file was chosen twice.
func (e *Editor) entries(r image.Rectangle, p *session.Prompt) (again bool) {
	e.ui.Sunken(r, ui.Touch{})
	e.ui.Scroll("entries", r.Inset(2), func(room *image.Rectangle) {
		const columns = 6
		var line image.Rectangle
		tiles := 0
		for _, entry := range p.Entries() {
			b := ui.Button{Label: entry, Flat: true, Quiet: strings.HasSuffix(entry, "/"), On: entry == filepath.Base(p.Path)}
			if p.OfImages() && !b.Quiet {
				if tiles%columns == 0 {
					line = ui.Block(room, session.ThumbnailSide+8+ui.LineHeight)
				}
				tile := ui.Column(line, tiles%columns, columns)
				e.ui.LabelCenter(ui.Bottom(&tile, ui.LineHeight), entry, ui.Faint)
				if tiles++; e.ui.Shows(tile) || !e.ui.Drawing() {
					again = e.thumbnail(tile, p, entry, b.On) || again
				}
			} else if e.ui.Button("entry/"+entry, ui.Top(room, ui.Row), b) {
				if again = p.Choose(entry); b.Quiet {
					e.ui.Focus("entry/../")
				}
			}
		}
	})
	return again
}

// thumbnail reports whether an image was chosen twice. Only one that is drawn is decoded.
func (e *Editor) thumbnail(r image.Rectangle, p *session.Prompt, entry string, on bool) (again bool) {
	picture := &draw.Canvas{}
	if e.ui.Drawing() {
		picture = p.Thumbnail(entry)
	}
	return e.ui.Tile("entry/"+entry, r, picture, on, entry) && p.Choose(entry)
}

// widgetKeys are the keys that widgets take for themselves.
var widgetKeys = [][2]string{
	{"Tab, arrows", "Move from widget to widget"},
	{"F6", "Move from panel to panel"},
	{"Enter", "Press a button, type a value"},
	{"Left, Right", "Change a value; Shift: faster"},
	{"Shift+arrows", "Move a key, a colour, the view"},
	{"A, Delete", "Add or remove a key of a ramp"},
	{"Shift+drag", "Change a value finely"},
	{"F11", "Fill the screen"},
}

func (e *Editor) help(whole image.Rectangle) {
	var keys [][2]string
	for _, c := range e.commands {
		keys = append(keys, [2]string{c.key(), c.help})
	}
	keys = append(keys, widgetKeys...)
	rows := (len(keys) + 1) / 2
	r, buttons := e.window(whole, "Keys", 720, rows*(ui.LineHeight+1))
	for i, key := range keys {
		line := ui.Column(r, i/rows, 2)
		ui.Top(&line, i%rows*(ui.LineHeight+1))
		line = ui.Top(&line, ui.LineHeight)
		e.ui.Label(ui.Left(&line, ui.Fit("Ctrl+Shift+S")+ui.Gap), key[0], ui.Cyan)
		e.ui.Label(line, key[1], ui.Plain)
	}
	e.helping = e.answers(buttons, "Close") < 0 && !e.ui.Pressed("f1")
}
