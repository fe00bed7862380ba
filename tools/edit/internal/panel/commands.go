package panel

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/preview"
)

// A command is an action that has a key. Buttons, shortcuts and the help all show this one list.
type command struct {
	name string
	keys string // between spaces; the first is the one shown
	help string
	do   func()
}

func (e *Editor) allCommands() []command {
	return []command{
		{"New", "ctrl+n", "Start from a built-in effect", e.ShowBuiltIns},
		{"Open", "ctrl+o", "Open an effect in any format", e.Browse},
		{"Paste", "ctrl+v", "Open the effect on the clipboard", e.Paste},
		{"Copy", "ctrl+c", "Copy a Geometry Dash string", func() { e.Copy("gd") }},
		{"Save", "ctrl+s", "Save", e.Save},
		{"Save as", "ctrl+shift+s", "Save under another name", e.SaveAs},
		{"Export", "ctrl+e", "Write a GIF, an executable…", e.exportMenu},
		{"Undo", "ctrl+z", "Take back the last change", e.Undo},
		{"Redo", "ctrl+y ctrl+shift+z", "Make that change again", e.Redo},
		{"Mutate", "ctrl+m", "Choose from variations", func() { e.Mutate(0.5) }},
		{"Convert", "ctrl+k", "Make it a full mote effect", e.Convert},
		{"Help", "f1 h", "List the keys", func() { e.helping = true }},
		{"Quit", "ctrl+q", "Quit", e.Quit},
		{"Larger", "ctrl+= ctrl++ ctrl+shift+=", "Make the editor larger", func() { e.zoom++ }},
		{"Smaller", "ctrl+-", "Make the editor smaller", func() { e.zoom-- }},

		{"Pause", "space", "Pause, or play on", func() { e.Preview.Paused = !e.Preview.Paused }},
		{"Step", ". n", "Go one step on", func() { e.Preview.Nudge(1) }},
		{"Back", ", p", "Go one step back", func() { e.Preview.Nudge(-1) }},
		{"Restart", "home", "Go back to the start", func() { e.Preview.Restart() }},
		{"Fire", "f", "Set the effect off", func() { e.Preview.Fire() }},
		{"Seed", "r", "Roll other random numbers", e.reroll},
		{"Background", "b", "Change the background", func() { e.Preview.Background = (e.Preview.Background + 1) % len(preview.Backgrounds) }},
		{"Fit", "z", "Zoom to fit the effect", func() { e.Preview.Fit() }},

		{"Previous", "pageup", "Edit the emitter above", func() { e.selectNext(-1) }},
		{"Next", "pagedown", "Edit the emitter below", func() { e.selectNext(1) }},
		{"Tab", "t", "Show the emitter's next tab", func() { e.tab = (e.tab + 1) % len(e.tabs()) }},
		{"Add", "ctrl+t", "Add an emitter", func() { e.Report(e.Doc.Add("emitter")) }},
		{"Duplicate", "ctrl+d", "Duplicate the emitter", e.onEmitter(func(i int) error { return e.Doc.Duplicate("emitter", i) })},
		{"Copy emitter", "ctrl+shift+c", "Copy it, with its children", e.onEmitter(e.CopyEmitter)},
		{"Paste emitter", "ctrl+shift+v", "Add the clipboard's emitters", func() { e.Report(e.PasteEmitters()) }},
		{"Remove", "ctrl+delete", "Remove the emitter", e.onEmitter(func(i int) error { return e.Doc.Remove("emitter", i) })},
		{"Raise", "ctrl+up", "Draw the emitter earlier", e.onEmitter(func(i int) error { return e.Doc.Move("emitter", i, -1) })},
		{"Lower", "ctrl+down", "Draw the emitter later", e.onEmitter(func(i int) error { return e.Doc.Move("emitter", i, 1) })},
		{"Mute", "m", "Hide the emitter", e.onEmitter(e.mute)},
		{"Solo", "s", "Show only this emitter", e.onEmitter(e.solo)},
	}
}

// disabled reports whether a command can do nothing now.
func (e *Editor) disabled(name string) bool {
	switch name {
	case "New", "Open", "Paste", "Help", "Quit", "Larger", "Smaller":
		return false
	case "Undo":
		return e.Gallery != nil || !e.Doc.CanUndo()
	case "Redo":
		return e.Gallery != nil || !e.Doc.CanRedo()
	case "Convert":
		return e.Gallery != nil || e.Doc.Form() == nil
	case "Previous", "Next", "Add", "Paste emitter":
		return e.Gallery != nil || e.Doc.Form() != nil
	case "Duplicate", "Copy emitter", "Remove", "Raise", "Lower", "Mute", "Solo":
		return e.Gallery != nil || e.Doc.Form() != nil || e.Doc.Selected() < 0
	}
	return e.Gallery != nil
}

func (e *Editor) shortcuts() {
	for _, c := range e.commands {
		if e.ui.Shortcut(c.keys) && !e.disabled(c.name) {
			c.do()
		}
	}
}

func (e *Editor) command(name string) command {
	return e.commands[slices.IndexFunc(e.commands, func(c command) bool { return c.name == name })]
}

// key returns the command's key as a keyboard shows it.
func (c command) key() string {
	first, _, _ := strings.Cut(c.keys, " ")
	parts := strings.Split(first, "+")
	for i, part := range parts {
		parts[i] = title(part)
	}
	return strings.Join(parts, "+")
}

func (c command) hint() string { return c.help + " (" + c.key() + ")" }

// title returns a key, such as "fade_in", as a label: "Fade in".
func title(key string) string {
	return strings.ToUpper(key[:1]) + strings.ReplaceAll(key[1:], "_", " ")
}

// selectNext goes down or up the list of emitters, above which is the whole effect.
func (e *Editor) selectNext(by int) {
	list := append([]doc.Member{{Index: -1}}, doc.Family(e.Doc.Effect())...)
	at := slices.IndexFunc(list, func(m doc.Member) bool { return m.Index == e.Doc.Selected() })
	e.Doc.Select(list[max(min(at+by, len(list)-1), 0)].Index)
}

func (e *Editor) reroll() {
	const most = 9998 // so that it is easy to type after --seed
	e.Preview.Reseed((e.Preview.Seed()+rand.Uint32N(most))%(most+1) + 1)
}

func (e *Editor) onEmitter(act func(i int) error) func() {
	return func() { e.Report(act(e.Doc.Selected())) }
}

func (e *Editor) mute(i int) error {
	voice := e.Doc.Voice(i)
	voice.Muted = !voice.Muted
	return e.Doc.SetVoice(i, voice)
}

func (e *Editor) solo(i int) error {
	voice := e.Doc.Voice(i)
	voice.Solo = !voice.Solo
	return e.Doc.SetVoice(i, voice)
}

func (e *Editor) exportMenu() {
	under, _ := e.ui.Find("Export")
	e.menu(under, -1, []item{
		{"Animated GIF…", e.ExportGIF},
		{"Animated PNG…", e.ExportAPNG},
		{"Sprite sheet…", e.ExportSheet},
		{"Executable…", e.ExportExecutable},
		{"Copy a Geometry Dash string", func() { e.Copy("gd") }},
		{"Copy as TOML", func() { e.Copy("toml") }},
		{"Geometry Dash file…", func() { e.SaveCopy("gd", ".txt") }},
		{"cocos2d plist…", func() { e.SaveCopy("cocos", ".plist") }},
		{"Particle Designer pex…", func() { e.SaveCopy("cocos", ".pex") }},
		{"BlitzMax emitter…", func() { e.SaveCopy("blitz", ".txt") }},
	})
}
