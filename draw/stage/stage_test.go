package stage

import (
	"cmp"
	"image"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/draw/paint"
	"github.com/mote4k/mote/psys/fmath"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
)

const width, height = 160, 90

// parse reads TOML in which a semicolon ends a line.
func parse(t *testing.T, text string) *fx.Effect {
	t.Helper()
	file, err := format.Read("test.toml", []byte("version = 1\n"+strings.ReplaceAll(text, ";", "\n")), "")
	if err != nil {
		t.Fatal(err)
	}
	return file.Effects[0]
}

func builtIn(t testing.TB, name string) *fx.Effect {
	data, _ := effects.Source(name)
	file, err := format.Read(name+".toml", data, "")
	if err != nil || len(file.Notes) > 0 || file.Effects[0].About == "" {
		t.Fatalf("%s: %v, or it has notes, or no line about it", name, err)
	}
	return file.Effects[0]
}

func staged(t testing.TB, effect *fx.Effect, o Options) *Stage {
	t.Helper()
	s, err := New(effect, o)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// still returns the box around what the stage's best picture shows, and the
// share of the particles that are in the picture.
func still(s *Stage) (box image.Rectangle, shown float64) {
	s.Seek(s.Still)
	c, view := draw.NewCanvas(width, height), s.View(width, height)
	c.Clear(s.Background)
	s.Painter.Draw(c, s.Instance, *view)
	for i, pixel := range c.Pix {
		if pixel != s.Background {
			box = box.Union(image.Rect(i%width, i/width, i%width+1, i/width+1))
		}
	}
	s.Instance.Each(func(p *fx.Particle) {
		if at := view.Locate(paint.Upright(s.Effect.Space, p.Pos)); at.X >= 0 && at.X < width && at.Y >= 0 && at.Y < height {
			shown++
		}
	})
	return box, shown / float64(s.Instance.Live())
}

func TestEffectsAreFramedToFit(t *testing.T) {
	for name, emitter := range map[string]string{
		"tiny":       "emit.rate = 300; launch.box = [0.01, 0.01, 0.01]; look.size = 0.001",
		"huge":       "emit.rate = 300; launch.box = [1e5, 1e5, 1e5]; look.size = 1e4",
		"far away":   "emit.rate = 300; place = { offset = [900, -700, 40], box = [9, 9, 9] }",
		"falling":    "emit.rate = 300; life = 3; launch.box = [9, 9, 9]; forces.gravity = [0, -50, -50]; look.size = 9",
		"one-shot":   "emit.burst = 300; life = 0.5; launch.box = [90, 90, 90]; look.size = 4",
		"late":       "emit = { burst = 300, delay = 20 }; launch.box = [90, 90, 90]; look.size = 4",
		"one sprite": "emit.burst = 1; look.size = 50",
		"a trail":    "emit.trail.spacing = 2; life = 3; look.size = 12",
		"a crowd":    "pool = 30000; emit.rate = 30000; launch.box = [9, 9, 9]; draw.shape = 'point'",
	} {
		for _, space := range []string{"y_up", "y_down", "z_up"} {
			box, shown := still(staged(t, parse(t, "space = '"+space+"'; [[emitter]];"+emitter), Options{}))
			if filled := max(float64(box.Dx())/width, float64(box.Dy())/height); filled < 0.5 || !(shown > 0.95) {
				t.Errorf("%s in %s fills %.2f of the picture, which shows %.2f of it", name, space, filled, shown)
			}
		}
	}
}

func TestSparseEffectsAreSeenFromCloser(t *testing.T) {
	// The drops fall 1000*2*2/2 = 2000 units, and half of them are in the first 500.
	const drip = "[[emitter]]; emit.rate = 10; life = 2; forces.gravity = [0, -1000]; look.size = 8"
	s := staged(t, parse(t, drip), Options{})
	source := s.View(width, height).Locate(fx.Vec{})
	if _, shown := still(s); s.Framing.Height > 700 || shown < 0.45 || source.Y < 0 {
		t.Errorf("the picture is %v high, shows %.2f of the drops, and has the source at %v", s.Framing.Height, shown, source)
	}
	if _, shown := still(staged(t, parse(t, strings.Replace(drip, "size = 8", "size = 100", 1)), Options{})); shown < 0.95 {
		t.Errorf("of large drops, it shows only %.2f", shown)
	}
}

func TestBuiltInsFillThePicture(t *testing.T) {
	for _, name := range effects.Names() {
		s := staged(t, builtIn(t, name), Options{Seed: 1})
		if box, _ := still(s); box.Dx() < width/2 && box.Dy() < height/2 {
			t.Errorf("%s fills only %v", name, box)
		}
		if live := s.Instance.Live(); name == "million" && live != 1_000_000 {
			t.Errorf("the million are %d", live)
		}
	}
}

// BenchmarkFrame is a step and its picture, at the viewer's size.
func BenchmarkFrame(b *testing.B) {
	for _, name := range effects.Names() {
		b.Run(name, func(b *testing.B) {
			s, c := staged(b, builtIn(b, name), Options{Seed: 1}), draw.NewCanvas(640, 360)
			s.Seek(s.Still)
			for b.Loop() {
				s.Frame(c)
			}
		})
	}
}

func TestOnlyDarkEffectsGetALighterBackground(t *testing.T) {
	for keys, want := range map[string]draw.Color{
		"look.color = 'orange'":                          draw.Black,
		"look.color = '#101010'":                         day,
		"look.color = 'black'; [[emitter]]; emit.rate=9": dusk,
		"look.color = '#101010'; draw.blend = 'add'":     draw.Black,
		"draw.blend = 'darken'":                          day,
		"look.color = 'black'; [view]; background='red'": 0xffff0000,
	} {
		if got := staged(t, parse(t, "[[emitter]]; emit.rate = 50;"+keys), Options{}).Background; got != want {
			t.Errorf("%s: the background is %x, want %x", keys, got, want)
		}
	}
}

func TestOneShotIsFiredAgainSoonAfterItEnds(t *testing.T) {
	oneShot := parse(t, "[[emitter]]; emit.burst = 9; life = 2")
	s := staged(t, oneShot, Options{})
	if refire := s.Script.Refire; refire <= 120 || refire > 160 {
		t.Errorf("it lasts 120 steps, and is fired every %d", refire)
	}
	s.FireByHand()
	if s.Seek(200); s.Instance.Live() != 0 {
		t.Error("the stage still fires it, after the user has")
	}
	if s.Rescript(); s.Script.Refire == 0 {
		t.Error("the stage does not take over again")
	}
	if staged(t, oneShot, Options{Refire: new(0)}).Script.Refire != 0 || staged(t, parse(t, "[[emitter]]; emit.rate = 9"), Options{}).Script.Refire != 0 {
		t.Error("what was to be fired once, or is endless, is fired again")
	}
}

func TestShyEffectsAreWoken(t *testing.T) {
	whistle := parse(t, "[[input]]; name = 'whistle'; kind = 'switch'; [[emitter]]; emit = { rate = 60, when = [{ input = 'whistle' }] }")
	for _, test := range []struct {
		effect *fx.Effect
		o      Options
		shows  bool
	}{
		{whistle, Options{}, true},
		{parse(t, "[[emitter]]; emit = { burst = 1, skip = 0.9 }; life = 99"), Options{}, true},
		{whistle, Options{Inputs: []Setting{{Name: "whistle"}}}, false},
		{parse(t, "space = 'z_up'; [[emitter]]; emit = { rate = 60, medium = 'liquid' }"), Options{}, true},
		{parse(t, "space = 'z_up'; [[emitter]]; emit = { rate = 60, medium = 'liquid' }"), Options{Water: new(float32(-5))}, false},
	} {
		s := staged(t, test.effect, test.o)
		if s.Seek(max(s.Still, 30)); s.Instance.Live() > 0 != test.shows {
			t.Errorf("%+v with %+v: %d particles", test.effect.Emitters[0].Emit, test.o, s.Instance.Live())
		}
	}
	if whistle.Inputs[0].Value != 0 {
		t.Error("the caller's effect was changed")
	}
}

func TestFloodPutsTheSourceUnderWater(t *testing.T) {
	for _, space := range []string{"y_up", "y_down", "z_up"} {
		s := staged(t, parse(t, "space = '"+space+"'; [[emitter]]; emit = { rate = 60, medium = 'air' }; life = 0.1"), Options{})
		for _, wet := range []bool{true, false} {
			s.Flood()
			if s.Seek(s.Instance.Steps() + 30); !s.MindsLiquid() || s.Instance.Live() == 0 != wet {
				t.Errorf("in %s, wet %v: %d particles", space, wet, s.Instance.Live())
			}
		}
	}
}

func TestFloorIsPutWhereParticlesMeetIt(t *testing.T) {
	s := staged(t, parse(t, "space = 'z_up'; [[emitter]]; emit.rate = 200; life = 2; launch.box = [50, 50, 50]; forces.gravity = [0, 0, -200]; collision.bounce = 0.5"), Options{})
	s.Seek(180)
	bounced := 0
	s.Instance.Each(func(p *fx.Particle) {
		if p.Pos.Z < s.Ground.Floor {
			t.Fatalf("a particle is at %v, under the floor at %v", p.Pos, s.Ground.Floor)
		}
		if p.Age > 0.5 && p.Vel.Z > 0 {
			bounced++
		}
	})
	if bounced < 40 {
		t.Errorf("only %d of 400 have bounced", bounced)
	}
}

func TestSourceGoesWhereItIsPointed(t *testing.T) {
	for _, space := range []string{"y_up", "y_down", "z_up"} {
		s := staged(t, parse(t, "space = '"+space+"'; [[emitter]]; emit.rate = 99; launch.box = [9, 9, 9]"), Options{})
		s.Orbit(70, 15)
		s.Zoom(0.5)
		s.PointAt(30, 20, width, height)
		s.Step()
		if at := s.View(width, height).Locate(paint.Upright(s.Effect.Space, s.Instance.Source())); fmath.Abs(at.X-30)+fmath.Abs(at.Y-20) > 0.1 {
			t.Errorf("in %s the source appears at %v", space, at)
		}
	}
}

func TestDirAimsAnEmitterThatHasAnInputForThat(t *testing.T) {
	e := parse(t, `space = 'z_up'; input = [{ name = 'pipe', kind = 'vector', vector = [0, 0, 1] }]
		[[emitter]]; emit.burst = 1; place.aim_input = 'pipe'; launch.along = 6`)
	o := Options{Dir: &fx.Vec{X: 1}}
	for _, want := range []fx.Vec{{X: 6}, {Y: 6}} {
		p, got := Bare(e, o), fx.Vec{}
		p.Step()
		if p.Instance.Each(func(p *fx.Particle) { got = p.Vel }); got != want {
			t.Errorf("with %+v the velocity is %v, want %v", o.Inputs, got, want)
		}
		o.Inputs = []Setting{{Name: "pipe", Vector: fx.Vec{Y: 1}}} // which overrules it
	}
}

func TestSwapKeepsTheFramingAndInputs(t *testing.T) {
	const head = "[[input]]; name = 'speed'; [[emitter]]; emit.rate = 99;"
	s := staged(t, parse(t, head+"launch.box = [9, 9]"), Options{})
	before := s.Framing
	s.Set(Setting{Name: "speed", Value: 7})
	if err := s.Swap(parse(t, head+"launch.box = [90, 90]; look.size = 10")); err != nil || s.Framing != before || s.Instance.Value("speed") != 7 {
		t.Errorf("error %v, speed %v, framing %v, which was %v", err, s.Instance.Value("speed"), s.Framing, before)
	}
	if s.Refit(); s.Framing.Height < 7*before.Height {
		t.Errorf("for ten times the size, the height went from %v to %v", before.Height, s.Framing.Height)
	}
}

func TestQuantileAgreesWithSorting(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		values, total := make([]weighted, 1+r.IntN(300)), float32(0)
		for i := range values {
			values[i] = weighted{float32(r.IntN(50)), float32(1 + r.IntN(9))}
			total += values[i].weight
		}
		share := float32(r.IntN(65)) / 64
		sorted := slices.SortedFunc(slices.Values(values), func(a, b weighted) int { return cmp.Compare(a.value, b.value) })
		for left := total * share; left > sorted[0].weight; sorted = sorted[1:] {
			left -= sorted[0].weight
		}
		if got := quantile(values, share); got != sorted[0].value {
			t.Fatalf("at %v: got %v, want %v", share, got, sorted[0].value)
		}
	}
}
