package panel

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

type tab struct{ name, first, help string }

// tabs divide an emitter. Each runs from one of its parameters up to the next
// tab's, so that none is left out.
var tabs = []tab{
	{"Birth", "name", "How many particles there are, how long they live and where they start."},
	{"Motion", "launch", "How they are thrown, and what pulls on them."},
	{"Look", "look", "Their colour, size, alpha and angle, from birth to death."},
	{"Sprite", "draw", "The image that stands for each, and how it blends."},
	{"Children", "child", "Particles that start emitters of their own."},
}

// inspector shows the parameters of what is selected, as package param describes them.
func (e *Editor) inspector(r image.Rectangle) {
	owner := param.Of(e.Doc.Effect())
	members := slices.DeleteFunc(owner.Members(), func(v param.Value) bool { return v.Key == "emitter" })
	id := "inspector"
	if i := e.Doc.Selected(); i >= 0 {
		e.tabBar(ui.Line(&r))
		owner, _ = owner.Find(fmt.Sprint("emitter.", i))
		members, id = onTab(owner.Members(), e.tab), tabs[e.tab].name
	}
	e.ui.Scroll(id, r, func(room *image.Rectangle) {
		if len(members) == 1 && members[0].Kind == param.Part { // the tab is its heading
			e.contents(room, members[0])
			return
		}
		loose := slices.DeleteFunc(slices.Clone(members), isGroup)
		e.members(room, owner, loose)
		for _, v := range members {
			if isGroup(v) {
				e.section(room, v)
			}
		}
		if len(members) == 1 {
			e.ui.Paragraph(room, members[0].Help, ui.Faint)
		}
	})
}

// tabs returns those that the document has. A form has no children.
func (e *Editor) tabs() []tab {
	if e.Doc.Form() != nil {
		return tabs[:len(tabs)-1]
	}
	return tabs
}

func (e *Editor) tabBar(r image.Rectangle) {
	tabs := e.tabs()
	e.tab = min(e.tab, len(tabs)-1)
	for i, tab := range tabs {
		if e.ui.Button(tab.name+" tab", ui.Column(r, i, len(tabs)), ui.Button{Label: tab.name, On: i == e.tab, Hint: tab.help}) {
			e.tab = i
		}
	}
}

func onTab(members []param.Value, tab int) []param.Value {
	start := func(tab int) int {
		if tab == len(tabs) {
			return len(members)
		}
		return slices.IndexFunc(members, func(v param.Value) bool { return v.Key == tabs[tab].first })
	}
	return members[start(tab):start(tab+1)]
}

func isGroup(v param.Value) bool { return v.Kind == param.Part || v.Kind == param.List }

// members shows the parameters that a beginner needs and those in use, and offers the rest.
func (e *Editor) members(room *image.Rectangle, owner param.Value, members []param.Value) {
	rest, all := 0, e.all[owner.Path]
	for _, v := range members {
		if !v.Field.IsZero() {
			e.inUse[v.Path] = true
		}
		if !v.Main && !e.inUse[v.Path] {
			if rest++; !all {
				continue
			}
		}
		if isGroup(v) {
			e.section(room, v)
		} else {
			e.parameter(room, v, all)
		}
	}
	if rest == 0 {
		return
	}
	b := ui.Button{Flat: true, Quiet: true, Label: fmt.Sprintf("%d more for %s…", rest, cmp.Or(owner.Key, "effect")), Hint: "Show the parameters that are seldom needed."}
	if all {
		b.Label, b.Hint = "fewer", "Hide the parameters that are seldom needed."
	}
	if e.ui.Button(owner.Path+"/more", ui.Block(room, ui.Row-4), b) {
		e.all[owner.Path] = !all
	}
}

// section shows a part or a list under a heading that folds.
func (e *Editor) section(room *image.Rectangle, v param.Value) {
	r, name := ui.Line(room), title(v.Key)
	if v.Absent() || v.Kind == param.List && v.Field.Len() == 0 {
		if e.ui.Button(v.Path, r, ui.Button{Label: "+ " + name, Flat: true, Hint: "Add: " + v.Help}) {
			e.add(v)
		}
		return
	}
	var tool image.Rectangle
	if v.Optional || v.Kind == param.List {
		tool = ui.Trail(&r, ui.Row)
	}
	open := e.heading(r, v, name)
	if v.Optional && e.ui.Button(v.Path+"/remove", tool, ui.Button{Icon: ui.Cross, Hint: "Remove this part."}) {
		e.Report(e.Doc.Clear(v.Path))
		e.ui.Focus(v.Path)
	}
	if v.Kind == param.List && e.ui.Button(v.Path+"/add", tool, ui.Button{Icon: ui.Plus, Hint: "Add another."}) {
		e.add(v)
	}
	if open {
		e.indented(room, func() { e.contents(room, v) })
	}
}

func (e *Editor) add(v param.Value) {
	e.Report(e.Doc.Add(v.Path))
	e.folded[v.Path] = false
}

func (e *Editor) heading(r image.Rectangle, v param.Value, name string) (open bool) {
	open = !e.folded[v.Path]
	if e.ui.Heading(v.Path, r, name, open, v.Help) {
		e.folded[v.Path] = open
	}
	return open
}

func (e *Editor) contents(room *image.Rectangle, v param.Value) {
	if v.Kind != param.List {
		e.members(room, v, v.Members())
		return
	}
	for i, item := range v.Members() {
		r := ui.Line(room)
		remove := ui.Trail(&r, ui.Row)
		if e.heading(r, item, fmt.Sprint(title(v.Key), " ", i+1)) {
			e.indented(room, func() { e.contents(room, item) })
		}
		if e.ui.Button(item.Path+"/remove", remove, ui.Button{Icon: ui.Cross, Hint: "Remove this one."}) {
			e.Report(e.Doc.Remove(v.Path, i))
			e.ui.Focus(v.Path)
		}
	}
}

// indented runs content a little to the right, beside a rule.
func (e *Editor) indented(room *image.Rectangle, content func()) {
	const indent = 5
	top := room.Min
	room.Min.X += indent
	content()
	room.Min.X -= indent
	e.ui.Fill(image.Rect(top.X+1, top.Y-ui.Gap, top.X+2, room.Min.Y-ui.Gap), ui.Raised)
}
