package panel

import (
	"cmp"
	"fmt"
	"image"
	"strconv"

	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/ui"
)

// sidebar lists the emitters, and then the inputs that a host would set.
func (e *Editor) sidebar(r image.Rectangle) {
	if e.ui.Button("effect", ui.Line(&r), ui.Button{Label: "Whole effect", Flat: true, On: e.Doc.Selected() < 0,
		Hint: "The effect's name, its axes, its inputs and how it is shown."}) {
		e.Doc.Select(-1)
	}
	e.caption(&r, "EMITTERS")
	e.emitterTools(ui.Line(&r))
	e.ui.Scroll("sidebar", r, func(room *image.Rectangle) {
		effect, live, hidden := e.Doc.Effect(), e.Preview.Live(), e.Doc.Hidden()
		for _, member := range doc.Family(effect) {
			count, i, line := "", member.Index, ui.Line(room)
			if i < len(live) && !hidden[i] {
				count = strconv.Itoa(live[i])
			}
			ui.Left(&line, 8*min(member.Depth, 4))
			e.emitterLine(line, i, member.Name, count)
		}
		if len(effect.Inputs) > 0 {
			e.caption(room, "HOST INPUTS")
		}
		for _, input := range effect.Inputs {
			e.hostInput(room, input)
		}
	})
}

// caption cuts a title with a rule off the top of room.
func (e *Editor) caption(room *image.Rectangle, text string) {
	r := ui.Line(room)
	e.ui.LabelCenter(ui.Left(&r, ui.Fit(text)-ui.Gap), text, ui.Faint)
	e.ui.Fill(ui.Centered(r, r.Dx(), 1), ui.Raised)
}

func (e *Editor) emitterTools(r image.Rectangle) {
	tools := []struct {
		command string
		icon    ui.Icon
	}{{"Add", ui.Plus}, {"Duplicate", ui.Twin}, {"Remove", ui.Cross}, {"Raise", ui.Up}, {"Lower", ui.Open}}
	for i, tool := range tools {
		e.button(ui.Column(r, i, len(tools)), tool.command, ui.Button{Icon: tool.icon})
	}
}

func (e *Editor) emitterLine(r image.Rectangle, i int, name, count string) {
	id, voice := fmt.Sprint("emitter.", i), e.Doc.Voice(i)
	solo, mute := ui.Trail(&r, ui.Row), ui.Trail(&r, ui.Row)
	if e.ui.Button(id, r, ui.Button{Label: name, Note: count, Flat: true, On: e.Doc.Selected() == i,
		Hint: "Edit this emitter. The number is how many of its particles live."}) {
		e.Doc.Select(i)
	}
	if e.ui.Button(id+"/mute", mute, ui.Button{Label: "M", On: voice.Muted, Hint: e.command("Mute").hint()}) {
		e.Report(e.mute(i))
	}
	if e.ui.Button(id+"/solo", solo, ui.Button{Label: "S", On: voice.Solo, Hint: e.command("Solo").hint()}) {
		e.Report(e.solo(i))
	}
}

// hostInput lets the user stand in for the host program. The effect does not change.
func (e *Editor) hostInput(room *image.Rectangle, input fx.Input) {
	id, setting, r := "host/"+input.Name, e.Preview.Input(input), ui.Line(room)
	hint := cmp.Or(input.About, "A value that the host program sets.") + " It is not saved."
	scale := ui.Scale{Min: float64(input.Limits.Min), Max: float64(input.Limits.Max), Even: true}
	if scale.Min >= scale.Max {
		scale = ui.Scale{Min: -100, Max: 100}
	}
	ui.Left(&r, 2*ui.Gap)
	changed := false
	switch input.Kind {
	case fx.InputKindVector:
		changed = e.numbers(id, ui.Line(room), scale, hint, &setting.Vector.X, &setting.Vector.Y, &setting.Vector.Z)
	case fx.InputKindSwitch:
		on := setting.Value != 0
		if changed = e.ui.Check(id, ui.Trail(&r, ui.Row), on, hint); on {
			setting.Value = 0
		} else {
			setting.Value = 1
		}
	default:
		changed = e.numbers(id, ui.Trail(&r, r.Dx()/2), scale, hint, &setting.Value)
	}
	if e.ui.Label(r, input.Name, ui.Plain); changed {
		e.Preview.SetInput(setting)
	}
}
