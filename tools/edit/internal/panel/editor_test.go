package panel

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/draw/player"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/edit/internal/doc"
	"github.com/mote4k/mote/tools/edit/internal/session"
)

// A user works an editor with events, as a window would.
type user struct {
	*Editor
	t    testing.TB
	w, h int

	clipboard string
}

func newUser(t testing.TB, builtIn string) *user {
	t.Chdir(t.TempDir())
	file := session.Starter("plain.toml")
	if source, ok := effects.Source(builtIn); ok {
		file, _ = format.Read(builtIn, source, doc.Native)
	}
	u := &user{t: t, w: 1280, h: 720}
	s := session.New(session.Host{
		Clipboard:    func() (string, error) { return u.clipboard, nil },
		SetClipboard: func(string) error { return nil },
		Pack: func(context.Context, *player.Player, uint32, string) ([]byte, error) {
			return nil, errors.ErrUnsupported
		},
		Drafts: "drafts",
	}, doc.New(file, file.Effects[0], false), stage.Options{Seed: 1})
	t.Cleanup(func() { s.Close() })
	u.Editor = New(s)
	s.Preview.Settle()
	u.frame()
	return u
}

func (u *user) frame() { u.Frame(time.Now(), 1, u.w, u.h) }

// press presses keys, such as "ctrl+z", that are listed between spaces.
func (u *user) press(keys string) {
	for key := range strings.FieldsSeq(keys) {
		name := key[strings.LastIndex(key, "+")+1:]
		u.Handle(screen.Event{Kind: screen.KeyDown, Key: name, Ctrl: strings.Contains(key, "ctrl+"), Shift: strings.Contains(key, "shift+")})
	}
}

// enter types a line, each letter being a key too.
func (u *user) enter(text string) {
	for _, letter := range strings.Split(text, "") {
		u.Handle(screen.Event{Kind: screen.KeyDown, Key: letter})
		u.Handle(screen.Event{Kind: screen.Typed, Text: letter})
	}
	u.press("Return")
}

func (u *user) mouse(kind screen.EventKind, button screen.Button, at image.Point) {
	u.Handle(screen.Event{Kind: kind, Button: button, X: float32(at.X), Y: float32(at.Y)})
}

func (u *user) find(id string) image.Rectangle {
	u.t.Helper()
	u.mouse(screen.MouseMove, 0, image.Point{})
	r, ok := u.ui.Find(id)
	if !ok {
		u.t.Fatalf("there is no widget %q", id)
	}
	return r
}

// drag presses a button at a share of a widget's width and height, and moves by each way in turn.
func (u *user) drag(button screen.Button, id string, x, y float32, ways ...image.Point) {
	u.t.Helper()
	r := u.find(id)
	at := r.Min.Add(image.Pt(int(x*float32(r.Dx())), int(y*float32(r.Dy()))))
	u.mouse(screen.MouseDown, button, at)
	for _, way := range ways {
		at = at.Add(way)
		u.mouse(screen.MouseMove, 0, at)
	}
	u.mouse(screen.MouseUp, button, at)
}

func (u *user) click(ids ...string) {
	u.t.Helper()
	for _, id := range ids {
		u.drag(screen.LeftButton, id, 0.5, 0.5)
	}
}

func (u *user) tabTo(id string) {
	u.t.Helper()
	for range 300 {
		if u.press("Tab"); u.ui.Focused() == id {
			return
		}
	}
	u.t.Fatalf("Tab does not reach %q", id)
}

func (u *user) emitter() *fx.Emitter { return &u.Doc.Effect().Emitters[0] }

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestDragTypeAndUndo(t *testing.T) {
	const rate = "emitter.0.emit.rate"
	u := newUser(t, "")
	u.drag(screen.LeftButton, rate, 0.5, 0.5, image.Pt(10, 0), image.Pt(10, 0), image.Pt(10, 0))
	dragged := u.emitter().Emit.Rate
	if dragged.Min <= 120 {
		t.Errorf("a drag to the right takes 120 to %v", dragged)
	}
	u.click(rate + "/spread")
	u.enter("15")
	expect(t, "the typed spread", u.emitter().Emit.Rate, fx.Around(dragged.Min, 15))
	u.enter("1-") // which is no number, so the field stays open
	u.press("Escape ctrl+z")
	expect(t, "after one undo", u.emitter().Emit.Rate, dragged)
	u.click("Undo")
	expect(t, "after two", u.emitter().Emit.Rate, fx.Exactly(120))
	expect(t, "more to undo", u.Doc.CanUndo(), false)
}

func TestALifeLeftOutVariesAroundOneSecond(t *testing.T) {
	u := newUser(t, "")
	u.click("emitter.0.life/reset", "emitter.0.life/spread")
	u.enter("0.25")
	expect(t, "the life", u.emitter().Life, fx.Around(1, 0.25))
}

func TestLettersInAFieldAreNotShortcuts(t *testing.T) {
	u := newUser(t, "")
	u.click("emitter.0.name")
	u.enter("sunbeam 2")
	expect(t, "the name", u.emitter().Name, "sunbeam 2")
	expect(t, "paused, background, voice", fmt.Sprint(u.Preview.Paused, u.Preview.Background, u.Doc.Voice(0)), "false 0 {false false}")
}

func TestDialRampsAndPicker(t *testing.T) {
	u := newUser(t, "")
	u.click("Motion tab")
	u.drag(screen.LeftButton, "emitter.0.launch.angle/dial", 0.5, 0.5, image.Pt(-40, -40))
	expect(t, "the angle", u.emitter().Launch.Angle, fx.Around(135, 15))
	u.drag(screen.RightButton, "emitter.0.launch.angle/dial", 0.5, 0.5, image.Pt(0, -40))
	expect(t, "its spread", u.emitter().Launch.Angle, fx.Around(135, 45))

	const alpha, color = "emitter.0.look.alpha.ramp/graph", "emitter.0.look.color.ramp"
	u.click("Look tab")
	u.drag(screen.LeftButton, alpha, 0.25, 0.5, image.Pt(0, -99), image.Pt(999, 0))
	expect(t, "a key added and dragged to a corner", u.emitter().Look.Alpha.Keys, []fx.Key{{At: 0, Value: 1}, {At: 1, Value: 1}, {At: 1, Value: 0}})
	u.press("Delete")
	expect(t, "that key removed", u.emitter().Look.Alpha.Keys, []fx.Key{{At: 0, Value: 1}, {At: 1, Value: 0}})

	u.click(color, "menu/smoke", color+"/value", "picker/hex")
	u.enter("lime")
	expect(t, "a colour by name", u.emitter().Look.Color.Keys[0].Color, fx.RGB{G: 1})
	u.drag(screen.LeftButton, "picker/hue", 0.5, 0.5, image.Pt(-999, 0))
	expect(t, "the first hue", u.emitter().Look.Color.Keys[0].Color, fx.RGB{R: 1})
}

func TestAFireByKeyboardAlone(t *testing.T) {
	u := newUser(t, "")
	u.tabTo("emitter.0.emit.rate")
	u.enter("300")
	u.press("Down Down Down Down Down Right t t")
	u.tabTo("emitter.0.look.color.ramp")
	u.press("Return Return t")
	u.tabTo("emitter.0.draw.sprite.stand_in/flame")
	u.press("Return ctrl+s")
	u.enter("my fire")
	u.press("ctrl+q")
	e, err := format.Load("my fire.toml")
	if err != nil || !u.Done {
		t.Fatalf("done is %v: %v", u.Done, err)
	}
	em := e.Emitters[0]
	expect(t, "rate, wider, colour, sprite",
		fmt.Sprintln(em.Emit.Rate, em.Place.Box.X > 0, param.Hex(em.Look.Color.Keys[0].Color), em.Draw.Sprite.StandIn),
		"{300 300} true #ffc060 flame\n")
}

// TestEveryParameterCanBeEdited adds every part, and changes each parameter from the keyboard.
func TestEveryParameterCanBeEdited(t *testing.T) {
	u := newUser(t, "")
	u.Report(errors.Join(u.Doc.Add("input"), u.Doc.Add("input"))) // so that there is a choice
	seen := map[*param.Param]bool{}
	var visit func(path string)
	visit = func(path string) {
		v, _ := param.Of(u.Doc.Effect()).Find(path)
		if v.Absent() || v.Kind == param.List && v.Field.Len() == 0 {
			u.change(v, v.Path, "Return")
			v, _ = param.Of(u.Doc.Effect()).Find(path)
		}
		if u.all[path] = true; isGroup(v) || v.Kind == param.ColorRange {
			for _, member := range v.Members() {
				visit(member.Path)
			}
		} else if !seen[v.Param] {
			seen[v.Param] = true
			u.edit(v)
		}
	}
	u.all[""] = true
	for _, v := range param.Of(u.Doc.Effect()).Members() {
		visit(v.Path)
	}
	if len(seen) < 200 {
		t.Errorf("only %d parameters were met", len(seen))
	}
}

func (u *user) edit(v param.Value) {
	switch {
	case v.Kind == param.Bytes, v.Role == param.ImagePath: // TestDrops
	case v.Role == param.SpriteName:
		u.change(v, v.Path+"/star", "Return")
	case v.Role == param.GroupName:
		u.Report(doc.Set(u.Doc, "emitter.0.group", "other"))
		u.change(v, v.Path, "Left")
	case v.Kind == param.Choice, v.Role == param.InputName:
		u.change(v, v.Path, "Right", "Left")
	case v.Kind == param.Text:
		u.change(v, v.Path, "Return X Return")
	case v.Kind == param.Color:
		u.change(v, strings.TrimSuffix(v.Path, ".min"), "Return Down Right Escape")
	case v.Kind == param.Ramp, v.Kind == param.ColorRamp:
		u.change(v, v.Path, "Return Down Return")
	case v.Kind == param.Switch, v.Kind == param.Palette:
		u.change(v, v.Path, "Return")
	default:
		u.change(v, v.Path, "Right", "Left")
	}
}

// change shows the widget of a parameter, and presses keys until the parameter changes. X is a typed letter.
func (u *user) change(v param.Value, id string, attempts ...string) {
	u.Doc.Select(-1)
	var emitter int
	if _, err := fmt.Sscanf(v.Path, "emitter.%d.", &emitter); err == nil {
		u.Doc.Select(emitter)
	}
	for u.tab = range tabs {
		u.mouse(screen.MouseMove, 0, image.Point{})
		if _, ok := u.ui.Find(id); ok {
			break
		}
	}
	for _, keys := range attempts {
		u.ui.Focus(id)
		for key := range strings.FieldsSeq(keys) {
			if u.press(key); key == "X" {
				u.Handle(screen.Event{Kind: screen.Typed, Text: "x"})
			}
		}
		if now, ok := param.Of(u.Doc.Effect()).Find(v.Path); ok && !reflect.DeepEqual(now.Field.Interface(), v.Field.Interface()) {
			return
		}
	}
	u.t.Errorf("%s did not change: %s", v.Path, u.Notice.Text)
}

func dotPNG() []byte {
	var dot bytes.Buffer
	png.Encode(&dot, image.NewGray(image.Rect(0, 0, 2, 2)))
	return dot.Bytes()
}

func TestDrops(t *testing.T) {
	u := newUser(t, "")
	os.WriteFile("dot.png", dotPNG(), 0o666)
	os.WriteFile("other.toml", []byte("version = 1\n[[emitter]]\nname = 'dropped'"), 0o666)
	u.Handle(screen.Event{Kind: screen.DropFile, Text: "dot.png"})
	expect(t, "the sprite", u.emitter().Draw.Sprite, fx.Sprite{File: "dot.png", Data: dotPNG()})
	u.click("Sprite tab", "emitter.0.draw.sprite.data")
	expect(t, "the sprite removed", u.emitter().Draw.Sprite, fx.Sprite{})
	u.click("emitter.0.draw.sprite.file", "entry/dot.png", "answer/Use")
	expect(t, "the sprite chosen", u.emitter().Draw.Sprite.File, "dot.png")
	u.Handle(screen.Event{Kind: screen.DropFile, Text: "other.toml"})
	u.click("answer/Discard")
	expect(t, "the emitter", u.emitter().Name, "dropped")
}

func TestAHostInputWakesTheEffectAndIsNotAnEdit(t *testing.T) {
	u := newUser(t, "")
	u.Report(u.OpenText("version = 1\ninput = [{ name = 'speed', value = 5 }]\n[[emitter]]\nemit = { rate = 60, when = [{ input = 'speed', above = 1 }] }"))
	for speed, live := range map[string]int{"0": 0, "2": 30} {
		u.click("host/speed")
		u.enter(speed)
		u.Preview.Seek(30)
		u.Preview.Settle()
		expect(t, "alive at speed "+speed, u.Preview.Live(), []int{live})
	}
	expect(t, "dirty", u.Doc.Dirty(), false)
}

func TestTextGrowsWithTheDisplay(t *testing.T) {
	u := newUser(t, "")
	for window, want := range map[image.Point]image.Point{
		{1280, 720}: {1280, 720}, {1920, 1080}: {960, 540}, {2560, 1440}: {1280, 720}, {3840, 2160}: {1280, 720}, {1, 1}: {leastWidth, leastHeight},
	} {
		c := u.Frame(time.Now(), 0, window.X, window.Y)
		expect(t, fmt.Sprint("the canvas in ", window), image.Pt(c.W, c.H), want)
	}
}

// TestAnyFumblingCanBeUndone clicks, drags and presses keys at random.
func TestAnyFumblingCanBeUndone(t *testing.T) {
	keys := strings.Fields(`Tab Tab Tab shift+Tab F6 Up Down Down Left Right shift+Right shift+Up Return Return Escape Delete
		a t m s n p f z Home PageUp PageDown ctrl+z ctrl+y ctrl+t ctrl+d ctrl+Delete ctrl+Up ctrl+c F1`)
	seeds := 2
	if os.Getenv("MOTE_LONG") != "" {
		seeds = 30
	}
	for seed := range seeds {
		u, random := newUser(t, []string{"", "fireworks", "rain"}[seed%3]), rand.New(rand.NewPCG(uint64(seed), 0))
		u.w, u.h = leastWidth, leastHeight
		original := param.Clone(u.Doc.Effect())
		for i := range 1200 {
			at := image.Pt(random.IntN(u.w), barHeight+random.IntN(u.h-barHeight))
			if button := screen.Button(1 + random.IntN(4)/3*2); random.IntN(2) == 0 {
				u.mouse(screen.MouseDown, button, at)
				at.X += random.IntN(2) * (random.IntN(60) - 30)
				u.mouse(screen.MouseMove, 0, at)
				u.mouse(screen.MouseUp, button, at)
			} else {
				u.press(keys[random.IntN(len(keys))])
			}
			if u.Prompt, u.Gallery = nil, nil; i%40 == 0 { // so that no file is written or opened
				u.frame()
			}
		}
		for u.Doc.Undo() != "" {
		}
		expect(t, fmt.Sprint("seed ", seed), u.Doc.Effect(), original)
	}
}
