package play

import (
	"bytes"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/screen"
	"github.com/mote4k/mote/psys/fx"
	"github.com/mote4k/mote/tools/alloctest"
	"github.com/mote4k/mote/tools/internal/cli"
	"github.com/mote4k/mote/tools/internal/cli/clitest"
	"github.com/mote4k/mote/tools/internal/scene"
)

// view returns the viewer of a command line, after its first frame.
func view(t *testing.T, args ...string) *viewer {
	t.Helper()
	env, set := &cli.Env{Stderr: new(strings.Builder)}, pflag.NewFlagSet("", pflag.ContinueOnError)
	o := addFlags(set)
	if err := set.Parse(append([]string{"--size=160x90"}, args...)); err != nil {
		t.Fatal(err)
	}
	list, err := newPlaylist(env, o.flags, set.Args())
	if err != nil {
		t.Fatal(err)
	}
	v, err := newViewer(env, list, *o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(v.close)
	v.update(1)
	return v
}

// viewFile plays TOML from a file in a new working folder.
func viewFile(t *testing.T, text string) *viewer {
	t.Chdir(t.TempDir())
	save(t, "my effect.toml", "version = 1\n"+text)
	return view(t, "my effect.toml")
}

// save replaces a file, as editors do.
func save(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path+"~", []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := os.Rename(path+"~", path); err != nil {
		t.Fatal(err)
	}
}

// press presses each key, and shows a frame after each. "^Left" is Shift and Left.
func press(v *viewer, keys ...string) {
	for _, key := range keys {
		key, shift := strings.CutPrefix(key, "^")
		v.handle(screen.Event{Kind: screen.KeyDown, Key: key, Shift: shift})
		v.update(1)
	}
}

func TestGalleryShowsEveryBuiltInAndComesRound(t *testing.T) {
	v, names := view(t), scene.Gallery()
	for _, name := range append(names, names[0]) {
		if v.list.source.Name != name || v.step != 1 {
			t.Fatalf("at step %d of %s, want the first of %s", v.step, v.list.source.Name, name)
		}
		press(v, "Right")
	}
	if press(v, "Left", "Left"); v.list.source.Name != names[len(names)-1] {
		t.Errorf("before the first comes %s", v.list.source.Name)
	}
}

func TestPauseStepRestartAndSeed(t *testing.T) {
	for _, name := range []string{"starfield", "sparks"} {
		v := view(t, name)
		opening := slices.Clone(v.canvas.Pix)
		for _, test := range []struct {
			key       string
			step      int
			isOpening bool
		}{{"Space", 1, true}, {".", 2, false}, {"I", 2, false}, {"R", 1, true}, {"N", 1, false}, {"Space", 2, false}, {".", 3, false}} {
			if press(v, test.key); v.step != test.step || slices.Equal(v.canvas.Pix, opening) != test.isOpening {
				t.Errorf("%s, after %s: at step %d, want %+v", name, test.key, v.step, test)
			}
		}
		if press(v, "Escape"); !v.quit {
			t.Error("Escape does not quit")
		}
	}
}

func TestFromStartsWherePlayingArrives(t *testing.T) {
	for _, name := range []string{"comet", "fire"} {
		played := view(t, name)
		played.update(40)
		skipped := view(t, name, "--from", "40")
		for skipped.seeking != 0 {
			skipped.update(1)
		}
		if skipped.step != 41 || !slices.Equal(played.canvas.Pix, skipped.canvas.Pix) {
			t.Errorf("%s differs, at step %d", name, skipped.step)
		}
	}
}

func TestLongSeekLeavesTheWindowAlive(t *testing.T) {
	v := view(t, "galaxy", "--from", "216000")
	if v.step+v.seeking != 216000 || v.seeking == 0 {
		t.Errorf("one frame went to step %d, with %d to go", v.step, v.seeking)
	}
}

func TestIntroSeeksAndEnds(t *testing.T) {
	v := view(t, "intro")
	press(v, "Space")
	for _, test := range []struct {
		key  string
		step int
	}{{"Right", 301}, {"Left", 1}, {"Left", 1}} {
		if press(v, test.key); v.step != test.step {
			t.Fatalf("after %s it is at step %d, want %d", test.key, v.step, test.step)
		}
	}
	v.seeking = 2 * v.scene.Steps
	if press(v, "Space"); v.quit || v.step != v.scene.Steps {
		t.Errorf("seeking past the end: quit %v, at step %d", v.quit, v.step)
	}
	if v.update(1); !v.quit {
		t.Error("it does not end")
	}
}

const puff = "[[emitter]]\nemit.burst = 5\nlife = 9\nlook.size = 9\n[view]\nradius = 45\n"

func point(v *viewer, kind screen.EventKind, button screen.Button, x, y float32) {
	v.handle(screen.Event{Kind: kind, Button: button, X: x, Y: y})
	v.update(1)
}

func TestMouseMovesTheSourceAndFires(t *testing.T) {
	v := viewFile(t, puff)
	in := v.scene.Stage.Instance
	if point(v, screen.MouseMove, 0, 10, 10); in.Source() != (fx.Vec{}) {
		t.Error("the source went to a mouse that had not moved")
	}
	if point(v, screen.MouseMove, 0, 100, 15); in.Source() != (fx.Vec{X: 20, Y: 30}) {
		t.Errorf("the source is at %v", in.Source())
	}
	if point(v, screen.MouseDown, screen.LeftButton, 100, 15); in.Live() != 10 || v.canvas.At(100, 15) == draw.Black {
		t.Errorf("after a click there are %d particles, and %x under the mouse", in.Live(), v.canvas.At(100, 15))
	}
}

func TestDragOrbitsAndClickFiresIn3D(t *testing.T) {
	v := viewFile(t, "space = 'z_up'\n"+puff)
	stage, before := v.scene.Stage, v.scene.Stage.Framing
	point(v, screen.MouseDown, screen.LeftButton, 80, 45)
	point(v, screen.MouseMove, 0, 60, 55)
	point(v, screen.MouseUp, screen.LeftButton, 60, 55)
	if f := stage.Framing; f.Yaw != before.Yaw+40 || f.Pitch != before.Pitch+20 || stage.Instance.Live() != 5 {
		t.Errorf("after a drag: %+v, with %d particles", f, stage.Instance.Live())
	}
	point(v, screen.MouseDown, screen.LeftButton, 60, 55)
	point(v, screen.MouseUp, screen.LeftButton, 61, 55)
	if press(v, "+"); stage.Instance.Live() != 10 || stage.Framing.Height >= before.Height {
		t.Errorf("after a click and a zoom: %+v, with %d particles", stage.Framing, stage.Instance.Live())
	}
	if press(v, "Z"); stage.Framing != before {
		t.Errorf("Z gives %+v, want %+v", stage.Framing, before)
	}
}

const inputs = `input = [{ name = "wheel", rate = 1 }, { name = "speed", limits = [0, 20] }, { name = "whistle", kind = "switch" }]` + "\n"

func TestDigitsSetInputs(t *testing.T) {
	v := viewFile(t, inputs+puff)
	for _, test := range []struct {
		keys           string
		speed, whistle float64
	}{{"1 1 1", 1.5, 0}, {"^1 2", 1, 1}, {"R 9", 1, 1}, {"2 ^1 ^1 ^1", 0, 0}} {
		press(v, strings.Fields(test.keys)...)
		if in := v.scene.Stage.Instance; in.Value("speed") != test.speed || in.Value("whistle") != test.whistle {
			t.Errorf("speed is %v and whistle %v, want %+v", in.Value("speed"), in.Value("whistle"), test)
		}
	}
}

func TestBrokenSaveLeavesTheLastGoodEffectPlaying(t *testing.T) {
	v := viewFile(t, puff)
	for _, broken := range []string{"version = 1\n[[emitter]]\nlfie = 2", ""} {
		v.hud.fault = nil
		save(t, "my effect.toml", broken)
		clitest.Await(t, "the error", func() bool { v.update(0); return v.hud.fault != nil })
		step := v.step
		if v.update(1); !strings.Contains(v.hud.fault[0], "my effect.toml") || v.step != step+1 || v.scene.Stage.Instance.Live() != 5 {
			t.Errorf("after %q: %q, with %d particles", broken, v.hud.fault, v.scene.Stage.Instance.Live())
		}
		if !slices.ContainsFunc(v.picture().Pix, func(c draw.Color) bool { return c == alarm.Over(draw.Black) }) {
			t.Error("the error is not shown")
		}
	}
	save(t, "my effect.toml", "version = 1\n"+strings.Replace(puff, "5", "7", 1))
	clitest.Await(t, "the mended file", func() bool { v.update(0); return v.hud.fault == nil })
	if live := v.scene.Stage.Instance.Live(); live != 7 {
		t.Errorf("the mended effect has %d particles", live)
	}
}

func TestReloadStaysOnTheSameEffect(t *testing.T) {
	t.Chdir(t.TempDir())
	script := func(names ...string) (text string) {
		for _, name := range names {
			text += "r_part " + name + "\n{\ncount 1\n}\n"
		}
		return text
	}
	save(t, "all.cfg", script("one", "two"))
	v := view(t, "all.cfg")
	press(v, "Right")
	for _, names := range [][]string{{"two", "three", "one"}, {"four"}} {
		save(t, "all.cfg", script(names...))
		clitest.Await(t, "the reload", func() bool { v.update(0); return v.list.len() == len(names) })
		if got := v.list.source.Name; got != names[0] {
			t.Errorf("among %v it plays %s", names, got)
		}
	}
}

func TestScreenshotsAreNewFilesWithoutText(t *testing.T) {
	v := viewFile(t, puff)
	save(t, "mote-my-effect-1.png", "mine")
	v.picture()
	press(v, "S")
	if mine, _ := os.ReadFile("mote-my-effect-1.png"); string(mine) != "mine" {
		t.Error("a file was overwritten")
	}
	data, _ := os.ReadFile("mote-my-effect-2.png")
	shot, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	for i, pixel := range v.canvas.Pix {
		got, _, _, _ := shot.At(i%160, i/160).RGBA()
		if want, _, _, _ := pixel.Channels(); uint8(got>>8) != want {
			t.Fatalf("pixel %d has red %d, want %d", i, got>>8, want)
		}
	}
}

func TestFramesDoNotAllocate(t *testing.T) {
	for _, v := range []*viewer{view(t), view(t, "rain"), viewFile(t, inputs+puff)} {
		press(v, "I", "N")
		for range helpLevels {
			press(v, "H")
			frame := func() { v.update(1); v.picture() }
			frame()
			if err := alloctest.None(10, frame); err != nil {
				t.Errorf("%s: %v", v.list.source.Name, err)
			}
		}
	}
}

func TestMistakesAreNamed(t *testing.T) {
	t.Setenv("SDL_VIDEODRIVER", "none that exists")
	for line, want := range map[string]clitest.Result{
		"fire":               {Status: 1, Stderr: "mote render fire -o"},
		"fier":               {Status: 1, Stderr: `did you mean "fire"`},
		"--effect x":         {Status: 2, Stderr: "the gallery"},
		"fire --from -1":     {Status: 2, Stderr: "--from must be"},
		"intro --from 99999": {Status: 2, Stderr: "past the end"},
		". --seed 2":         {Status: 2, Stderr: "a program of your own"},
	} {
		if got := clitest.Run(Command, strings.Fields(line)...); got.Status != want.Status || !strings.Contains(got.Stderr, want.Stderr) {
			t.Errorf("%s: got %+v, want %+v", line, got, want)
		}
	}
}
