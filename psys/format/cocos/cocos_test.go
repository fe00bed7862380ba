package cocos

import (
	"encoding/binary"
	"fmt"
	"maps"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"howett.net/plist"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

// merged returns a white particle of size 10, born in step 1 and living for
// two seconds. The changes then alter it.
func merged(changes ...dict) dict {
	all := dict{keyPool: 1, keyRate: 100, "duration": 0, "particleLifespan": 2, "startParticleSize": 10, "finishParticleSize": 10,
		keyBlend: 770, "blendFuncDestination": 1, keyTextureName: "dot.png"}
	for _, c := range changes {
		maps.Copy(all, c)
	}
	return all
}

func encode(format int, changes ...dict) string {
	data, _ := plist.MarshalIndent(merged(changes...), format, "\t")
	return string(data)
}

func file(changes ...dict) string { return encode(plist.XMLFormat, changes...) }

func after(t *testing.T, steps int, changes ...dict) []fx.Particle {
	t.Helper()
	return formattest.After(formattest.First(t, Format, file(changes...)), steps)
}

func TestEachKeyMatters(t *testing.T) {
	busy := dict{keyPool: 20, keyRate: 0, "duration": 1, "particleLifespan": 1, "speed": 30, "angle": 20, "maxRadius": 9}
	changes := map[string][]formattest.Change{}
	for _, key := range append(slices.Clone(keys), editorKeys...) {
		value, ok := dict{keyPool: 9, keyMode: 1, keyRate: 7, keyPosition: 2, keyBlend: 1, "blendFuncDestination": 771,
			"yCoordFlipped": -1, keyTextureData: pack(softDot())}[key]
		if !ok {
			value = 0.5
		}
		for _, mode := range []dict{{keyMode: 0}, {keyMode: 1}} {
			changes[key] = append(changes[key], formattest.Change{Before: file(busy, mode), After: file(busy, mode, dict{key: value})})
		}
	}
	ignored := append([]string{"sourcePositionx", "sourcePositiony"}, editorKeys...)
	formattest.EachFieldMatters(t, Format, changes, ignored...)
	for _, key := range ignored {
		formattest.Notes(t, Format, changes[key][0].After, key+": ignored")
	}
}

// births runs the engine's counter in float32, with a pool that never fills.
func births(rate, duration float32, steps int) (born int) {
	const dt = float32(1.0 / 60)
	var counter, elapsed float32
	for range steps {
		for counter += dt; counter > 1/rate; counter -= 1 / rate {
			born++
		}
		if elapsed += dt; elapsed > duration {
			break
		}
	}
	return born
}

func TestEmission(t *testing.T) {
	for _, duration := range []float32{0, 0.05, 0.1, 0.25, 0.31, 0.5, 1, 1.5, -2} {
		got := len(after(t, 100, dict{keyPool: 664.8, keyRate: 0, "particleLifespan": 3.7, "duration": duration}))
		if want := births(664/3.7, duration, 100); got != want {
			t.Errorf("duration %v gives %d particles, want %d", duration, got, want)
		}
	}
	// With no life the rate is infinite, and half of the draws are still above 0.
	live := after(t, 1, dict{keyPool: 1000, keyRate: 0, "particleLifespan": 0, "particleLifespanVariance": 9})
	formattest.Near(t, "survivors", float64(len(live)), 500, 60)
}

func TestEndsOfMinusOneKeepTheStart(t *testing.T) {
	p := after(t, 60, dict{keyMode: 1, "maxRadius": 40, "minRadius": -1, "rotatePerSecond": 90, "finishParticleSize": -1, "finishParticleSizeVariance": 5})[0]
	formattest.Near(t, "size", p.Size, 10, 0)
	formattest.Near(t, "x", p.Pos.X, 0, 0.01)
	formattest.Near(t, "y", p.Pos.Y, -40, 0.01)
}

func TestRotationIsDir(t *testing.T) {
	p := after(t, 60, dict{"rotationIsDir": true, "angle": 30, "speed": 5, "rotationStart": 100, "rotationEnd": 140})[0]
	formattest.Near(t, "angle", p.Angle, -30+40/2, 0.01)
}

func TestFlippedPlist(t *testing.T) {
	var x, y, vx, vy = 0.0, 0.0, 60.0, 0.0
	for range 30 {
		ux, uy := 0.0, 0.0
		if r := math.Hypot(x, y); r > 0 {
			ux, uy = x/r, y/r
		}
		vx, vy = vx+(20*ux-30*uy)/60, vy+(-90+20*uy+30*ux)/60
		x, y = x-vx/60, y-vy/60
	}
	p := after(t, 30, dict{"yCoordFlipped": -1, "speed": 60, "gravityy": -90, "radialAcceleration": 20, "tangentialAcceleration": 30})[0]
	formattest.Near(t, "x", p.Pos.X, x, 0.01)
	formattest.Near(t, "y", p.Pos.Y, y, 0.01)
	p = after(t, 60, dict{"yCoordFlipped": -1, keyMode: 1, "angle": 60, "rotatePerSecond": 30, "maxRadius": 8, "minRadius": 8})[0]
	formattest.Near(t, "y in radius mode", p.Pos.Y, 8, 0.01)
}

func TestBlends(t *testing.T) {
	twice := fx.Sprite{Premultiply: true}
	for pair, want := range map[[2]int]fx.Draw{
		{1, 771}:   {},
		{770, 771}: {Sprite: twice},
		{770, 1}:   {Sprite: twice, Blend: fx.BlendAdd},
		{770, 772}: {Sprite: twice, Blend: fx.BlendAdd},
		{0, 0}:     {Sprite: twice, Blend: fx.BlendAdd},
		{2, 1}:     {Sprite: twice, Blend: fx.BlendAdd},
		{1, 1}:     {Sprite: twice, Mix: &fx.Mix{Source: fx.FactorOne, Dest: fx.FactorOne}},
		{775, 769}: {Sprite: twice, Mix: &fx.Mix{Source: fx.FactorInverseDest, Dest: fx.FactorInverseColor}},
	} {
		got := formattest.First(t, Format, file(dict{keyBlend: pair[0], "blendFuncDestination": pair[1]})).Emitters[0].Draw
		if got.Order, got.Sprite.File = 0, ""; !reflect.DeepEqual(got, want) {
			t.Errorf("%v gives %+v", pair, got)
		}
	}
}

func TestBlendsByName(t *testing.T) {
	for name, number := range map[string]int{"SOURCE_ALPHA": 770, "ONE": 1, "GL_ONE_MINUS_DST_COLOR": 775, "oneMinusSourceColor": 769} {
		if !formattest.Same(formattest.First(t, Format, file(dict{keyBlend: name})), formattest.First(t, Format, file(dict{keyBlend: number}))) {
			t.Errorf("%s is not %d", name, number)
		}
	}
	formattest.Refuses(t, Format, file(dict{"speed": "ONE"}), "not a number")
}

const pex = `<particleEmitterConfig><MAXPARTICLES value="1"/><emissionRate value="100"/><particleLifeSpan value="2"></particleLifeSpan>
<gravity y="60" x="0"/><startColor red="0.5"/><finishColorVariance alpha="0"/><texture name="a b.png" data=""/>%s</particleEmitterConfig>`

func TestPex(t *testing.T) {
	for more, space := range map[string]fx.Space{
		"": fx.SpaceYDown, `<yCoordFlipped value="1"/>`: fx.SpaceYUp, `<yCoordFlipped value="-1"/>`: fx.SpaceYDown,
		`<duration value="-5"/><animation><loops value="1"/></animation>`: fx.SpaceYDown,
	} {
		e := formattest.First(t, Format, fmt.Sprintf(pex, more))
		if e.Space != space || !e.Endless() || e.Emitters[0].Draw.Sprite.File != "a b.png" {
			t.Errorf("%q gives %+v", more, e)
		}
		p := formattest.After(e, 60)[0]
		formattest.Near(t, "y", p.Pos.Y, 30.5, 0.01)
		formattest.Near(t, "red", p.Color.R, 0.25, 0.001)

		// A plist's y is always up, so the same picture may need the other sign.
		data, _, _ := write(e, nil)
		formattest.Near(t, "y as a plist", formattest.After(formattest.First(t, Format, string(data)), 60)[0].Pos.Y, 30.5*(1-2*float64(space)), 0.01)
	}
}

func TestSpellingsOfOneEffect(t *testing.T) {
	dot := softDot()
	clean := dict{"speed": 12.5, "rotationIsDir": true, "angle": -30, keyTextureData: pack(dot)}
	want := formattest.First(t, Format, file(clean))
	if !slices.Equal(want.Emitters[0].Draw.Sprite.Data, dot) {
		t.Error("the embedded image did not come out")
	}
	for name, text := range map[string]string{
		"binary":             encode(plist.BinaryFormat, clean, dict{"metaData": dict{"speed": []int{1}}}),
		"binary, bare image": encode(plist.BinaryFormat, clean, dict{keyTextureData: dot}),
		"image as <data>":    file(clean, dict{keyTextureData: dot}),
		"numbers as strings": file(clean, dict{"speed": " 1.25e1 ", "rotationIsDir": "1"}),
		"nested dictionary":  file(clean, dict{"zMeta": dict{"speed": 1}}),
		"placeholder":        strings.Replace(file(clean, dict{"maxRadius": 7.5}), "7.5", "__max_r__", 1),
		"another encoding":   strings.Replace(file(clean), "UTF-8", "windows-1252", 1),
		"capitals":           strings.NewReplacer("key>", "KEY>", ">speed<", ">SPEED<").Replace(file(clean)),
	} {
		if !detect(codec.NewInput("", []byte(text))) || !formattest.Same(formattest.First(t, Format, text), want) {
			t.Errorf("%s: differs", name)
		}
	}
	formattest.Notes(t, Format, file(dict{keyTextureData: pack(dot)[:41]}), "textureImageData: not used")
}

func TestBadInput(t *testing.T) {
	inBinary := encode(plist.BinaryFormat)
	// An array that claims 2^60 items, with its table and trailer.
	greedy := binary.BigEndian.AppendUint64([]byte("bplist00\xaf\x13"), 1<<60)
	greedy = append(greedy, "\x08\x00\x00\x00\x00\x00\x00\x01\x01\x00\x00\x00\x00\x00\x00\x00\x01\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x00\x12"...)
	for bad, want := range map[string]string{
		file()[:300]:                     "test:9: the XML is cut short",
		file(dict{"angle": "up"}):        `test:6: angle: "up" is not a number`,
		file(dict{"angle": true}):        `test:6: angle: "true" is not a number`,
		file(dict{"angle": "1,5"}):       "test:6: angle: \"1,5\" has a decimal comma",
		file(dict{"angle": math.NaN()}):  "is not a finite number",
		file(dict{"angle": []int{1}}):    "test:6: angle: holds a dictionary or an array",
		file(dict{keyPool: 2000000000}):  "over the limit of 4194304 particles",
		file(dict{keyMode: 2}):           "emitterType: 2 is neither",
		inBinary[:len(inBinary)-9]:       "binary plist: it is damaged or cut short",
		string(greedy):                   "binary plist: it is damaged",
		"<plist><dict></dict></plist>":   "maxParticles: is missing",
		"<plist><array/></plist>":        "expected a <plist> with a <dict>",
		"<dict><key>angle</key></dict>":  "angle: has no value",
		"<dict><key>a</key><real></key>": "test:1: bad XML",
		"point_red=1":                    "holds no XML",

		"<dict><key>a</key>" + strings.Repeat("<array>", 100):  "over the limit of 64 levels",
		"<dict>" + strings.Repeat("<key>a</key><true/>", 5000): "over the limit of 4096 keys",
	} {
		formattest.Refuses(t, Format, bad, want)
	}
}

func TestShadesOfGreyStayGrey(t *testing.T) {
	greys := &fx.ColorRange{Max: fx.RGB{R: 1, G: 1, B: 1}, Sync: fx.RGB{R: 1, G: 1, B: 1}}
	data, lost, _ := write(&fx.Effect{Emitters: []fx.Emitter{{Emit: fx.Emit{Rate: fx.Exactly(90)}, Look: fx.Look{Color: fx.Tint{Start: greys}}}}}, nil)
	p := formattest.After(formattest.First(t, Format, string(data)), 9)[0]
	if p.Color != (fx.RGB{R: 0.5, G: 0.5, B: 0.5}) || strings.Count(fmt.Sprint(lost), "look.color.sync") != 1 {
		t.Errorf("the colour is %v, and the losses %q", p.Color, lost)
	}
}

func TestFilesComeBack(t *testing.T) {
	for _, path := range formattest.Files(t, "cocos") {
		text := formattest.Text(t, path)
		e := formattest.First(t, Format, text)
		old := codec.NewInput(path, []byte(text))
		data, lost, err := write(e, old)
		if err != nil || len(lost) > strings.Count(text, "metaData") {
			t.Errorf("%s: lost %q, %v", path, lost, err)
		}
		if e.Space == fx.SpaceYDown {
			continue // its signs change, as TestPex shows
		}
		if !formattest.Same(e, formattest.First(t, Format, string(data))) {
			t.Errorf("%s: plays differently", path)
		}
		before, _, _ := readXML(old)
		written, _, _ := readXML(codec.NewInput("", data))
		for _, was := range before {
			i := slices.IndexFunc(written, func(e entry) bool { return strings.EqualFold(e.key, was.key) })
			if was.nested || was.key == keyTextureData || placeholder.MatchString(was.text) {
				continue
			}
			if i < 0 || canonical(written[i].text) != canonical(was.text) {
				t.Errorf("%s: %s = %s did not come back", path, was.key, was.text)
			}
		}
	}
}

func canonical(text string) string {
	if v, err := codec.Float(strings.NewReplacer("true", "1", "false", "0").Replace(text)); err == nil {
		return codec.Number(v)
	}
	return text
}
