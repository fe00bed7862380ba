package stage

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/format"
)

// lit returns how many pixels of the picture that "mote render" would write
// differ plainly from its background.
func lit(s *Stage) (n int) {
	c := draw.NewCanvas(640, 360)
	s.Seek(s.Still)
	c.Clear(s.Background)
	s.Painter.Draw(c, s.Instance, *s.View(c.W, c.H))
	for _, pixel := range c.Pix {
		for shift := 0; shift < 24; shift += 8 {
			if d := int(pixel>>shift&255) - int(s.Background>>shift&255); d >= 16 || d <= -16 {
				n++
				break
			}
		}
	}
	return n
}

// fewestLit is a blot of 12 × 12 pixels.
const fewestLit = 144

// plist returns a steady white cocos2d effect, but for the given keys and values.
func plist(t *testing.T, changes string) *format.File {
	t.Helper()
	words := strings.Fields(`maxParticles 30 duration -1 particleLifespan 1 angle 90 angleVariance 40 speed 60
		startParticleSize 30 finishParticleSize -1 blendFuncSource 770 blendFuncDestination 771
		startColorRed 1 startColorGreen 1 startColorBlue 1 startColorAlpha 1
		finishColorRed 1 finishColorGreen 1 finishColorBlue 1 finishColorAlpha 1 ` + changes)
	text := "<dict>"
	for i := 0; i < len(words); i += 2 {
		text += fmt.Sprintf("<key>%s</key><real>%s</real>", words[i], words[i+1])
	}
	file, err := format.Read("test.plist", []byte(text+"</dict>"), "")
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestTheWholeCorpusShows(t *testing.T) {
	paths, _ := filepath.Glob("../../../shared/corpus/*/*")
	if paths == nil {
		t.Skip("the public test files are not in ../shared/corpus")
	}
	for _, path := range paths {
		if filepath.Ext(path) == ".tsv" {
			continue
		}
		file, err := format.Open(path, "")
		if err != nil {
			t.Fatal(err)
		}
		effects := file.Effects
		if os.Getenv("MOTE_LONG") == "" && len(effects) > 3 {
			t.Logf("%s: 3 of %d effects; MOTE_LONG=1 tries all", filepath.Base(path), len(effects))
			effects = effects[:3]
		}
		for _, e := range effects {
			s := staged(t, e, Options{Seed: 1})
			// A script also has the parts of effects: a light, a faint haze, or one spark.
			if n := lit(s); n < fewestLit && (file.Format != "fte" || n == 0 && s.Why == "") {
				t.Errorf("%s: %s lights %d pixels (%s)", filepath.Base(path), e.Name, n, s.Why)
			}
		}
	}
}

func TestEveryBlendGetsABackground(t *testing.T) {
	factors := []int{0, 1, 768, 769, 770, 771, 774, 775}
	for _, source := range factors {
		for _, dest := range factors {
			for _, grey := range []float32{0.1, 1} {
				keys := fmt.Sprint("blendFuncSource ", source, " blendFuncDestination ", dest, " startColorAlpha 0.7 finishColorAlpha 0.7")
				for _, channel := range []string{"Red", "Green", "Blue"} {
					keys += fmt.Sprint(" startColor", channel, " ", grey, " finishColor", channel, " ", grey)
				}
				s := staged(t, plist(t, keys).Effects[0], Options{Seed: 1})
				if n := lit(s); n < fewestLit && s.Why == "" {
					t.Errorf("%d, %d with the grey %v lights %d pixels, and gives no reason", source, dest, grey, n)
				}
			}
		}
	}
}

func TestFarFlungEffectsShow(t *testing.T) {
	cases := []string{
		"duration 0.1 emissionRate 70 particleLifespan 3.5 speed 900 speedVariance 400 gravityy -2800 startParticleSize 60",
		"particleLifespan 8 speed 0 gravityy 10 sourcePositionVariancex 900 startParticleSize 4",
		"emitterType 1 maxRadius 3000 minRadius 3000 angleVariance 180 rotatePerSecond 20 startParticleSize 8",
	}
	r := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float64) float64 { return low * math.Pow(high/low, r.Float64()) }
	for range 60 {
		cases = append(cases, fmt.Sprintf(`maxParticles %.0f duration %v emissionRate 50 particleLifespan %.1f angleVariance %.0f speed %.0f speedVariance %.0f
			gravityy -%.0f sourcePositionVariancex %.0f startParticleSize %.0f finishColorAlpha %d`,
			between(2, 300), []float64{-1, 0.1, 1}[r.IntN(3)], between(0.3, 10), between(1, 180), between(10, 2000), between(1, 500),
			between(1, 3000), between(1, 1000), between(2, 60), r.IntN(2)))
	}
	for _, keys := range cases {
		if n := lit(staged(t, plist(t, keys).Effects[0], Options{Seed: 1})); n < fewestLit {
			t.Errorf("%s: lights %d pixels", keys, n)
		}
	}
}

func TestALongSlowSparkShows(t *testing.T) {
	e := parse(t, "space = 'z_up'; [[emitter]]; emit.burst = 1; launch.velocity = [0, 0, -1]; draw = { shape = 'streak', length = 80 }")
	if n := lit(staged(t, e, Options{})); n < fewestLit {
		t.Errorf("it lights %d pixels", n)
	}
}

func TestADropIsNotPassedOverForItsFaintSplash(t *testing.T) {
	e := parse(t, `[[emitter]]; emit.burst = 1; life = 0.1; look.size = 1; launch.velocity = [0, -200]; child = [{ group = 'splash' }]
		[[emitter]]; group = 'splash'; emit.burst = 9; launch.box = [50, 50]; look = { size = 1, alpha = 0.03 }`)
	if s := staged(t, e, Options{}); lit(s) == 0 || s.Why != "" {
		t.Errorf("its best step is %d, and %s", s.Still, s.Why)
	}
}

func TestABlankEffectHasAReason(t *testing.T) {
	for keys, want := range map[string]string{
		"emit.rate = 9":                                           "",
		"emit.rate = 0":                                           "no particle is born",
		"emit = { rate = 5, duration = 0.1 }":                     "ends before the first particle is due",
		"emit.rate = 9; life = 0.001":                             "lives for a whole step",
		"emit.rate = 9; look.alpha = 0":                           "alpha is 0",
		"emit.rate = 1; look.alpha = 0.03":                        "too faint",
		"emit.rate = 9; look.size = 0":                            "no size",
		"emit.rate = 9; draw.shape = 'none'":                      "no shape",
		"emit.rate = 9; draw = { shape = 'streak', stretch = 1 }": "no speed",
		"emit.rate = 9; draw = { shape = 'line', stretch = 1 }":   "no speed",
		"emit.rate = 9; draw = { shape = 'fan', stretch = 1 }":    "no speed",
		"emit.burst = 1; draw.shape = 'ribbon'":                   "only one particle",
		"emit.rate = 9; look.color = 'black'; draw.blend = 'add'": "black",
		"emit.rate = 9; [view]; radius = 9; center = [900, 0]":    "out of view",
	} {
		if got := staged(t, parse(t, "[[emitter]];"+keys), Options{}).Why; !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: the reason is %q, want %q", keys, got, want)
		}
	}
}
