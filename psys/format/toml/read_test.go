package toml

import (
	"reflect"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/fx"
)

func input(text string) *codec.Input { return codec.NewInput("a.toml", []byte(text)) }

func mustRead(t testing.TB, text string) *fx.Effect {
	t.Helper()
	effects, err := Format.Read(input(text))
	if err != nil {
		t.Fatal(err)
	}
	return effects[0]
}

// oneEmitter starts a file, so that what follows it is on line 3.
const oneEmitter = "version = 1\n[[emitter]]\n"

func TestSpellings(t *testing.T) {
	red, gold := fx.RGB{R: 1}, fx.RGB{R: 1, G: 215.0 / 255}
	color := func(tint fx.Tint) fx.Emitter { return fx.Emitter{Look: fx.Look{Color: tint}} }
	for _, c := range []struct {
		want  fx.Emitter
		lines []string
	}{
		{fx.Emitter{Life: fx.Exactly(2)}, []string{"life = 2", "life = 2.0", "life = [2, 2]", "LIFE = 2", `"life" = 2`}},
		{fx.Emitter{Life: fx.Range{Min: 1, Max: 3}}, []string{"life = [1, 3.0]", `life = "2 +- 1"`, `life = "2±1"`}},
		{fx.Emitter{Life: fx.Exactly(fx.Forever)}, []string{`life = "forever"`}},
		{fx.Emitter{Pool: 30}, []string{"pool = 30", "pool = 30.0"}},
		{fx.Emitter{Orbit: &fx.Orbit{}}, []string{"orbit = {}", "[emitter.orbit]"}},
		{fx.Emitter{Forces: fx.Forces{Gravity: fx.Vec{Y: -9}}},
			[]string{"forces.gravity = [0, -9]", "forces = { gravity = [0, -9, 0] }", "[emitter.forces]\ngravity = [0, -9]"}},
		{fx.Emitter{Draw: fx.Draw{Blend: fx.BlendAdd}}, []string{`draw.blend = "add"`, `Draw.Blend = "ADD"`}},
		{fx.Emitter{Draw: fx.Draw{Sprite: fx.Sprite{StandIn: "star"}}}, []string{`draw.sprite = "star"`, `draw.sprite.stand_in = "star"`}},
		{fx.Emitter{Look: fx.Look{Size: fx.Track{Start: new(fx.Exactly(4))}}}, []string{"look.size = 4", "look.size.start = 4"}},
		{fx.Emitter{Look: fx.Look{Alpha: fx.Track{Keys: []fx.Key{{}, {At: 0.5, Value: 1}, {At: 1}}}}},
			[]string{"look.alpha.ramp = [0, 1, 0]", "look.alpha.ramp = [[0, 0], [0.5, 1], [1, 0]]"}},
		{color(fx.Tint{Start: &fx.ColorRange{Min: red, Max: red}}),
			[]string{`look.color = "red"`, `look.color = "#F00"`, `look.color = "#ff0000"`, "look.color = [1, 0, 0]"}},
		{color(fx.Tint{Start: &fx.ColorRange{Min: red, Max: gold}}),
			[]string{`look.color = ["red", "gold"]`, `look.color.start = { min = [1, 0, 0], max = "#ffd700" }`}},
		{color(fx.Tint{Keys: []fx.ColorKey{{Color: gold}, {At: 1, Color: red}}}),
			[]string{`look.color.ramp = ["gold", [1, 0, 0]]`, `look.color.ramp = [[0, "gold"], [1, [1, 0, 0]]]`}},
	} {
		for _, line := range c.lines {
			if got := mustRead(t, oneEmitter+line).Emitters[0]; !reflect.DeepEqual(got, c.want) {
				t.Errorf("%s: got %+v", line, got)
			}
		}
	}
}

func TestAKeyMayBeAnArrayInOneEmitterAndATableInTheNext(t *testing.T) {
	e := mustRead(t, oneEmitter+"look.size = [1, 2]\n[[emitter]]\nlook.size.start = 3\nlook.size.end = 4")
	if want := (fx.Track{Start: new(fx.Exactly(3)), End: new(fx.Exactly(4))}); !reflect.DeepEqual(e.Emitters[1].Look.Size, want) {
		t.Errorf("got %+v", e.Emitters[1].Look.Size)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"[[emitter]]":                   "a.toml:1: version: missing",
		"# new\nversion = 2\nwarp = 1":  "a.toml:2: version: the file is version 2, and this mote reads version 1",
		`version = "1"`:                 `a.toml:1: version: expected 1, found "1"`,
		"verison = 1":                   `a.toml:1: verison: unknown key (did you mean "version"?)`,
		"version = 1\n[[emitters]]":     `a.toml:2: emitters: unknown key (did you mean "emitter"?)`,
		"version = 1\n[emitter]":        "a.toml:2: emitter: expected tables in double brackets, [[emitter]]",
		oneEmitter + "lfie = 1":         `a.toml:3: emitter.lfie: unknown key (did you mean "life"?)`,
		oneEmitter + "look.colour = 1":  `a.toml:3: emitter.look.colour: unknown key (did you mean "color"?)`,
		oneEmitter + "gravity = [0, 1]": `a.toml:3: emitter.gravity: unknown key (did you mean an emitter's "forces.gravity"?)`,
		oneEmitter + "orbit.xyzzy = 1":  "unknown key; the keys here are angle, speed, radius",

		oneEmitter + "zz = 1\naa = 1":                      "a.toml:3: emitter.zz:",
		oneEmitter + "life = 1\n\n[[emitter]]\nlife = nan": "a.toml:6: emitter.life: NaN is not a finite number",
		oneEmitter + "emit = {\n rate = 1,\n brust = 2 }":  `a.toml:5: emitter.emit.brust: unknown key (did you mean "burst"?)`,
		oneEmitter + "life = 1\nLife = 2":                  "a.toml:4: emitter.life: is given twice",
		oneEmitter + "look.size.end = 1\nlook.size = 2":    "a.toml:4: emitter.look.size: is given twice; beside other keys of its own, its value goes in size.start",
		oneEmitter + "look.size = 2\nlook.size.end = 1":    "a.toml:4: emitter.look.size: is given twice",
		oneEmitter + "[emitter.look]\n[emitter.look]":      "a.toml:4: emitter.look: is given twice",
		oneEmitter + "[[emitter.look]]":                    "is not a list",
		oneEmitter + "life.min = 1":                        "life has no keys of its own",
		"version = 1\n[[emitter.child]]":                   "a.toml:2: emitter: its keys go under a header of [[emitter]]",
		oneEmitter + "life = 1e99":                         "a.toml:3: emitter.life: 1e+99 is too large",
		oneEmitter + "life = [1, 2, 3]":                    `expected a number, or a range such as [1, 3] or "2 +- 1", found a list of 3`,
		oneEmitter + "life = 0,5":                          "decimal point",
		oneEmitter + "life = [1,":                          "a.toml:3:",
		oneEmitter + "pool = 1.5":                          "a.toml:3: emitter.pool: expected a whole number, found 1.5",
		oneEmitter + "pool = 2000000000":                   "a.toml:3: emitter.pool: 2000000000 particles is over the limit",
		oneEmitter + "emit = 5":                            "expected a table, with keys such as emit.rate, found 5",
		oneEmitter + "emit.fill = 1":                       "expected true or false, found 1",
		oneEmitter + `draw.blend = "ad"`:                   `expected one of over, add, darken, found "ad" (did you mean "add"?)`,
		oneEmitter + "draw.blend = add":                    "a word needs quotes",
		oneEmitter + `draw.sprite.data = "!"`:              "a.toml:3: emitter.draw.sprite.data: illegal base64",
		oneEmitter + `look.color = "ornage"`:               `a.toml:3: emitter.look.color: "ornage" is not a colour (did you mean "orange"?)`,
		oneEmitter + "look.color = #ff0000":                "a colour needs quotes",
		oneEmitter + `look.color = ["red", "red", "red"]`:  "go in color.ramp",
		oneEmitter + "look.size.ramp = [1, [1, 0]]":        "give every key of a ramp a place",
		oneEmitter + "[[emitter.child]]\ngroup = 'x'":      `a.toml:4: emitter.child.group: no emitter is in a group named "x"`,
		oneEmitter + `"\u001b[2J" = 1`:                     `emitter.\x1b[2J: unknown key`,
		oneEmitter + "a = " + strings.Repeat("[", 100):     "a.toml:3: over the limit of 64 levels of nesting",
		oneEmitter + strings.Repeat("a.", 100) + "a = 1":   "a.toml:3: over the limit of 64 levels of nesting",
		oneEmitter + "a = [" + strings.Repeat("1,", 6e5):   "over the limit of 200000 keys and values",
	} {
		if _, err := Format.Read(input(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q:\n got %v\nwant %s", text, err, want)
		}
	}
}

func TestDetect(t *testing.T) {
	for text, want := range map[string]bool{
		"# fire\n version=1": true, "[[emitter]]": true, "r_part fire\n{\n}": false,
		`<?xml version="1.0"?>`: false, "trainz-build 4.5\nversion 1": false,
	} {
		if Format.Detect(input(text)) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}
