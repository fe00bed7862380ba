package play

import (
	"time"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/internal/text"
)

// A hud is the text over the picture.
type hud struct {
	help               helpLevel
	info               bool
	fault              []string // stays until the file is mended
	notice             []string
	noticeLeft         int // steps
	stepTime, drawTime timing

	line line // writes on a copy, since a demo draws over its last picture
}

type helpLevel int

const (
	helpLine helpLevel = iota
	helpPage
	helpNone
	helpLevels
)

const (
	bright draw.Color = 0xffffffff
	quiet  draw.Color = 0xffa8b0c0
	accent draw.Color = 0xffffd060
	shadow draw.Color = 0xb8000000
	alarm  draw.Color = 0xe0801010
)

var keyList = []struct{ keys, does string }{
	{"← →", "previous and next; with only one, seek or orbit"},
	{"Shift ← → ↑ ↓", "seek in an intro; orbit in 3D"},
	{"Space", "pause"},
	{". ,", "one step on, or back"},
	{"R, Home", "restart"},
	{"N", "restart with a new seed"},
	{"mouse", "move the source; in 3D, drag to orbit and right-drag to move it"},
	{"click, Enter", "fire"},
	{"wheel, + -", "zoom"},
	{"Z", "frame to fit"},
	{"1 to 0", "raise or flip an input; with Shift, lower it"},
	{"W", "put the source under water"},
	{"S", "screenshot"},
	{"I", "particle count and timings"},
	{"F", "full screen"},
	{"H", "hide all text"},
	{"Esc", "quit"},
}

func newLine(w, h int) line {
	return line{canvas: draw.NewCanvas(w, h), scale: max(h/screen.DefaultHeight, 1)}
}

func (h *hud) notify(notice string) {
	h.notice, h.noticeLeft = h.line.wrap(notice), 3*screen.StepsPerSecond
}

// A timing is a running mean, in milliseconds.
type timing float64

func (t *timing) add(d time.Duration) {
	if now := timing(d.Seconds() * 1000); *t == 0 {
		*t = now
	} else {
		*t += (now - *t) / 16
	}
}

// picture returns the scene with the text over it.
func (v *viewer) picture() *draw.Canvas {
	h, l := &v.hud, &v.hud.line
	l.canvas.Enlarge(v.shown(), l.canvas.W/v.canvas.W)
	l.row = 0
	if h.help != helpNone {
		v.writeTitle(l)
	}
	if h.info {
		v.writeInfo(l)
	}
	l.paragraph(h.fault, alarm)
	if h.noticeLeft > 0 {
		l.paragraph(h.notice, shadow)
	}
	switch h.help {
	case helpLine:
		v.writeInputs(l)
		v.writeHelp(l.fromBottom(1))
	case helpPage:
		writeKeys(l.fromBottom(len(keyList)))
	}
	return l.canvas
}

func (v *viewer) writeTitle(l *line) {
	l.say(bright, v.list.source.Name)
	if n := v.list.len(); n > 1 {
		l.say(quiet, "  ").count(quiet, v.list.at+1).say(quiet, "/").count(quiet, n)
	}
	if length := v.scene.Steps; length > 0 {
		l.say(quiet, "  ").count(quiet, v.step/screen.StepsPerSecond).say(quiet, " of ").count(quiet, length/screen.StepsPerSecond).say(quiet, " s")
	}
	if v.seeking > 0 {
		l.say(accent, "  steps to go: ").count(accent, v.seeking)
	} else if v.paused {
		l.say(accent, "  paused at step ").count(accent, v.step)
	}
	about := v.scene.Summary
	if effect := v.list.source.Effect; effect != nil {
		if about = effect.About; len(effect.Emitters) == 0 {
			about = "no particles"
		}
	}
	if about != "" {
		l.say(quiet, "  ").say(quiet, about)
	}
	l.end()
}

func (v *viewer) writeInfo(l *line) {
	if live, known := v.scene.Live(); known {
		l.count(bright, live).say(quiet, " particles  ")
	}
	if v.scene.Stage == nil && v.scene.Draw == nil {
		l.say(quiet, "step and draw ").number(float64(v.hud.stepTime), 2) // its Frame does both
	} else {
		l.say(quiet, "step ").number(float64(v.hud.stepTime), 2).say(quiet, " ms  draw ").number(float64(v.hud.drawTime), 2)
	}
	l.say(quiet, " ms  seed ").count(bright, int(v.seed)).end()
}

func (v *viewer) writeInputs(l *line) {
	stage := v.scene.Stage
	if stage == nil {
		return
	}
	key := 0
	for i := range stage.Effect.Inputs {
		input := &stage.Effect.Inputs[i]
		value := stage.Instance.Value(input.Name)
		switch {
		case input.Rate != 0:
			l.say(quiet, "  ").say(quiet, input.Name).say(quiet, " ").number(value, 1).wheel(value)
		case !canHaveKey(input) || key == digitKeys:
			continue
		default:
			key++
			l.count(accent, key%digitKeys).say(quiet, " ").say(quiet, input.Name).say(quiet, " ")
			writeValue(l, input)
		}
		l.end()
	}
	if stage.MindsLiquid() {
		l.say(accent, "W").say(quiet, " water ").onOff(stage.Ground.Water != nil).end()
	}
}

func writeValue(l *line, input *fx.Input) {
	switch input.Kind {
	case fx.InputKindSwitch:
		l.onOff(input.Value != 0)
	case fx.InputKindVector:
		l.number(float64(input.Vector.X), 1).say(quiet, ", ").number(float64(input.Vector.Y), 1).say(quiet, ", ").number(float64(input.Vector.Z), 1)
	default:
		l.number(float64(input.Value), 2)
	}
}

func writeKeys(l *line) {
	const keyColumns = 16
	l.canvas.Rect(0, l.row, l.canvas.W, l.canvas.H, draw.Black.Dim(0.8))
	for _, entry := range keyList {
		l.sayOn(0, accent, entry.keys)
		l.x = keyColumns * text.Width * l.scale
		l.sayOn(0, bright, entry.does).end()
	}
}

func (v *viewer) writeHelp(l *line) {
	key := func(name, does string) { l.say(accent, name).say(quiet, does) }
	switch stage := v.scene.Stage; {
	case v.list.len() > 1:
		key("←→", " browse  ")
	case v.scene.Steps > 0:
		key("←→", " seek  ")
	case stage != nil && stage.Is3D():
		key("drag", " orbit  ")
	case stage != nil:
		key("click", " fire  ")
	}
	key("Space", " pause  ")
	key(".", " step  ")
	key("R", " restart  ")
	key("N", " new seed  ")
	key("S", " screenshot  ")
	key("I", " info  ")
	key("H", " more")
	l.end()
}
