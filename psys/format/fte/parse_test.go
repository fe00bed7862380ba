package fte

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

const plain = "r_part t\n{\ntexture a/b\ncount 4\ndie 0.5\n}\n"

var spellings = map[string]string{
	"one line":   "R_PART t; {; texture a/b; count 4; die .5; }",
	"quotes":     "r_part \"t\"\n{\ntexture 'a/b'\n\"count\" \"4\"\ndie 5e-1\n}",
	"comments":   "// r_part x\nr_part t /* y */\n{ // z\ntexture a/b // \"; die 9\n/* die 3 */\ncount 4//x\n#count 9\ndie 0.5\n/*\ndie 7\n*/\n}// end",
	"refused":    "r_part t 1 {\ntexture a/b; count 4; die 0.5\n}",
	"late brace": "r_part t\n// a remark\n\n{ count 9\ntexture a/b; count 4; die 0.5\n} count 8",
	"replaced":   block("T", "count 9") + block("+t", "count 9") + plain,
	"only added": strings.Replace(plain, " t", " +t", 1),
	"shader":     strings.Replace(plain, "texture a/b", "shader a/b\n{\n  die 3; x { ; }\n  {\n count 9\n  }\n}", 1),
	"conditions": "if $a\n{\n" + block("u", "") + "}\nelse if $b\n{\n}\nelse\n{\n" + strings.Replace(plain, "count 4", "if $c count 9 else count 4\nif $d die 9", 1) + "}",
	"commands":   "set a 1; alias b \"r_part c; d\"\ncl_expsprite 0\nexec other.cfg\n" + plain,
}

func TestSpellings(t *testing.T) {
	want, _ := formattest.Read(t, Format, plain)
	for name, text := range spellings {
		if !Format.Detect(codec.NewInput("", []byte(text))) {
			t.Errorf("%s: not detected", name)
		}
		if got, _ := formattest.Read(t, Format, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: read as another effect", name)
		}
	}
}

func TestNames(t *testing.T) {
	a, b := block("a", "count 1; assoc b"), block("b", "count 2")
	for text, want := range map[string]string{ // each effect, with the particles of a burst
		a + b:                                                              "a 3, b 2",
		a + block("+A", "count 4") + b:                                     "a 5, b 2",
		a + block("b", "count 2; assoc a"):                                 "a 3, b 3",
		a + "r_part namespace other\n" + b:                                 "a 1, b 2",
		a + b + "r_part namespace n\n" + b:                                 "a 3, b 2, n.b 2",
		a + block("test.b", "count 2"):                                     "a 3, test.b 2",
		block("a", "assoc N.B") + "r_part namespace n\n" + b:               "a 2, b 2",
		block("a", "assoc te_smoke") + block("te_tei_smoke", "count 2"):    "a 2, te_tei_smoke 2",
		a + b + "r_partredirect c a; r_partredirect d c":                   "a 3, b 2, c 3, d 3",
		a + b + block("e", "count 4") + "r_partredirect b e":               "a 3, b 4, e 4",
		a + b + "r_partredirect a b; r_partredirect a; r_partredirect b b": "a 3, b 2",
	} {
		effects, _ := formattest.Read(t, Format, text)
		var got []string
		for _, e := range effects {
			got = append(got, fmt.Sprint(e.Name, " ", len(formattest.After(e, 1))))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%q gives %v, want %s", text, got, want)
		}
	}
}

func TestNotes(t *testing.T) {
	for line, want := range map[string]string{
		"randvel 5":                `test:3: randvel: unknown field; skipped (did you mean "randomvel"?)`,
		"randalpha 1":              `"alpharand"?`,
		"disubrand 1":              `"diesubrand"?`,
		"scalechange 1":            `"scaledelta"?`,
		"emitintevalrand 1":        `"emitintervalrand"?`,
		"Gravity 5":                `only in lower case (did you mean "gravity"?)`,
		"blend ADD":                `only in lower case (did you mean "add"?)`,
		"spawnmode spirall":        `acts as box (did you mean "spiral"?)`,
		"die 0,5":                  "test:3: die: the engine reads a comma as a value",
		"rgb 1, 1, 1":              "the engine reads a comma as a value",
		"gravity 1,5":              "the engine reads a comma as a value",
		"scale delta 5":            `"delta" is read as 0`,
		"gravity 1 2":              `"2" is surplus`,
		"gravity":                  "has no value",
		"gravity $g":               "console variable",
		"// old; count 5":          "the engine ends a comment at ;",
		"/* a */ count 5":          "the engine skips a statement that starts with /*",
		"/* a\nb */":               "lines 3 to 4 are taken as a comment",
		"texture \"a":              "a quote is not closed",
		"texture “a”":              "curly quotes",
		"lightradius 9":            "dynamic lights are not drawn",
		"emit tt":                  `test:3: emit: "tt" is not in this file`,
		"rgbdelta 9\ndie 1":        "write it after die",
		"ramp 1":                   "needs both a mode and entries",
		"r_part u\n{":              "test:3: r_part: the block before has no }",
		"}\ncount 5\nr_part u\n{":  "test:4: count: skipped, because it is outside",
		"}\nr_prat v\nr_part u\n{": `(did you mean "r_part"?)`,
		"assoc t\n}\nr_part +t\n{": "test:3: assoc: the layer added at line 5 takes its place",
	} {
		formattest.Notes(t, Format, "r_part t\n{\n"+line+"\n}", want)
	}
	formattest.Notes(t, Classic, oneLayer("alphadelta 1"), "the classic reading has no such field")
	if _, notes := formattest.Read(t, Format, oneLayer("#gravity 5 // off")); len(notes) > 0 {
		t.Errorf("notes on a sound block: %v", notes)
	}
}

func TestBadFiles(t *testing.T) {
	var chain, chains strings.Builder
	for i := range 5000 {
		chain.WriteString(block(fmt.Sprint("e", i), fmt.Sprint("count 1; assoc e", i+1)))
		chains.WriteString(block(fmt.Sprint("e", i), fmt.Sprint("count 1; assoc e", i%100+1)))
	}
	for text, want := range map[string]string{
		"r_trail a b":              "no r_part block",
		"\nr_part":                 "test:2: r_part: the effect has no name",
		"r_part t":                 `the file ends before the { of "t"`,
		"r_part t\n{\ncount 1":     `test:1: r_part: the file ends before the } of "t"`,
		"r_part t\n{\nshader\n{\n": "the file ends before the } of this body",
		block("t", "die nan"):      "test:3: die: \"nan\" is not a finite number",
		block("t", "count 2e9"):    "test:3: count: \"2e9\" is over the limit",
		block("t", strings.Repeat("ramp 1;", 2000)): "limit of 1000 entries",
		"if a\n" + strings.Repeat("{\n", 99):        "limit of 64 nested braces",
		strings.Repeat(plain, codec.MaxEffects+1):   "limit of 20000 blocks",
		chain.String():  "test:1: e0: over the limit of 256 emitters",
		chains.String(): "limit of 200000 layers",
	} {
		formattest.Refuses(t, Format, text, want)
	}
}

// fieldCases gives each field's arguments, and after a | what else a layer
// needs for the field to show. Fields that are absent take the number 3.
var fieldCases = map[string]string{
	"spawnchance": "0", "spawntime": "0.5|step 1", "rainfrequency": "3|name tex_a", "perframe": "",
	"averageout": "|step 3", "nospreadfirst": "|step 1", "nospreadlast": "|step 1", "nostate": "|step 3",
	"underwater": "", "notunderwater": "|wet", "inwater": "c|wet", "placeholder": "", "model": "a.mdl",
	"spawnmode": "ball", "spawnparam1": "3|spawnmode distball", "spawnparam2": "3|spawnmode distball",
	"rgbdeltatime": "0.1|rgbdelta 9", "rgbchangetime": "0.1|rgbdelta 9", "colorrand": "3|colorindex 1", "citracer": "|step 1; colorindex 1",
	"rgbrandsync": "1|rgbrand 9", "redrandsync": "1|rgbrand 9", "greenrandsync": "1|rgbrand 9", "bluerandsync": "1|rgbrand 9",
	"rampmode": "lerp|ramp 1", "ramp": "3|rampmode delta", "rampindex": "3|rampmode delta", "rampindexlist": "3 4|rampmode delta",
	"type": "spark", "isbeam": "", "clippeddecal": "", "blend": "add", "tcoords": "0 0 1 1 2",
	"stretchfactor": "3|type texturedspark", "beamtexstep": "3|isbeam", "beamtexspeed": "3|isbeam",
	"assoc": "c", "emit": "c", "emitstart": "1|emit c", "emitinterval": "1|emit c", "emitintervalrand": "1|emit c",
	"cliptype": "c", "clipcount": "3|cliptype c", "clipbounce": "3|cliptype t",
}

func TestEachFieldMatters(t *testing.T) {
	ignored := strings.Fields(`sound spawnstain viewspace lightradius lightradiusfade lightrgb lightrgbfade
		lighttime lightshadows lightcorona lightcubemap lightscales lightstyle`)
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		arguments, given := fieldCases[name]
		if !given {
			arguments = "3"
		}
		arguments, needs, _ := strings.Cut(arguments, "|")
		play := func(field string) (particles []fx.Particle, style []fx.Draw) {
			r, title := newRoom(), "t"
			switch needs {
			case "wet":
				r.Water = new(float32(9))
			case "name tex_a":
				title = "tex_a"
			}
			layer := visible + "count 2; spawnorg 1; spawnvel 1; gravity 99; " + needs + ";" + field
			in := scene{world: r}.start(t, block(title, layer)+block("c", visible+"count 1"))
			for step := range 60 {
				in.MoveTo(fx.Vec{X: float32(step)})
				in.Step()
			}
			for _, e := range in.Effect().Emitters {
				style = append(style, e.Draw)
			}
			return formattest.Live(in), style
		}
		before, oldStyle := play("")
		after, newStyle := play(name + " " + arguments)
		matters := !slices.Equal(before, after) || !reflect.DeepEqual(oldStyle, newStyle)
		if listed := slices.Contains(ignored, name); matters == listed {
			t.Errorf("%s: changes the output: %v; listed as ignored: %v", name, matters, listed)
		}
	}
}
