package toml

import (
	"flag"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

func TestWrittenFilesAreTidy(t *testing.T) {
	const text = `version = 1
name = "a \"fire\"\u001b\u00a0火"
view.background = "#102030"

[[emitter]]
life = [0.5, 1]
emit.rate = 200
forces.gravity = [0, -9.8]
orbit = {}
look.color.ramp = ["#ffff00", [0.5, 0.1, 0]]
look.size = 4
look.alpha.start = 0.5
look.alpha.ramp = [[0.1, 1], [1, 0]]
draw.sprite = "flame"

[[emitter.child]]
group = "sparks"

[[emitter]]
life = "forever"
group = "sparks"
`
	if got, _, err := Format.Write(mustRead(t, text), nil); string(got) != text {
		t.Errorf("error %v, text:\n%s", err, got)
	}
}

var anyFloat = rapid.OneOf(
	rapid.SampledFrom([]float32{0, 1, 0.5, 0.2, float32(math.Copysign(0, -1)), fx.Forever, 7.038531e-26}),
	rapid.Float32())

// scramble sets about one in so many of the fields below v at random.
func scramble(t *rapid.T, v reflect.Value, oneIn int) {
	if v.Kind() == reflect.Struct {
		for _, field := range v.Fields() {
			scramble(t, field, oneIn)
		}
		return
	}
	if v.Kind() == reflect.Slice && v.Len() > 0 || v.Kind() == reflect.Pointer && !v.IsNil() {
		scrambleInside(t, v, oneIn)
	}
	if rapid.IntRange(1, oneIn).Draw(t, "") != oneIn {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		if rapid.Bool().Draw(t, "") {
			v.SetZero()
		} else {
			v.Set(reflect.New(v.Type().Elem()))
			scrambleInside(t, v, oneIn)
		}
	case reflect.Slice:
		list := reflect.Zero(v.Type())
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, 3), 0, 3).Draw(t, "") {
			if list = reflect.Append(list, reflect.Zero(v.Type().Elem())); i < v.Len() {
				list.Index(list.Len() - 1).Set(v.Index(i))
			} else {
				scramble(t, list.Index(list.Len()-1), oneIn)
			}
		}
		v.Set(list)
	case reflect.Float32:
		v.SetFloat(float64(anyFloat.Draw(t, "")))
	case reflect.String:
		v.SetString(rapid.String().Draw(t, ""))
	case reflect.Bool:
		v.SetBool(!v.Bool())
	case reflect.Int:
		v.SetInt(rapid.Int64().Draw(t, ""))
	default:
		v.SetUint(rapid.Uint64Range(0, 2).Draw(t, ""))
	}
}

func scrambleInside(t *rapid.T, v reflect.Value, oneIn int) {
	if v.Kind() == reflect.Pointer {
		scramble(t, v.Elem(), oneIn)
		return
	}
	for i := range v.Len() {
		scramble(t, v.Index(i), oneIn)
	}
}

// sameBits is reflect.DeepEqual, but it tells -0 from 0.
func sameBits(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Pointer:
		return a.IsNil() == b.IsNil() && (a.IsNil() || sameBits(a.Elem(), b.Elem()))
	case reflect.Struct:
		for i := range a.NumField() {
			if !sameBits(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Slice:
		for i := range min(a.Len(), b.Len()) {
			if !sameBits(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return a.Len() == b.Len()
	case reflect.Float32:
		return math.Float64bits(a.Float()) == math.Float64bits(b.Float())
	}
	return a.Equal(b)
}

func TestAnyEffectComesBackToTheBit(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		flag.Set("rapid.seed", "1")
	}
	rapid.Check(t, func(t *rapid.T) {
		check := func(e *fx.Effect, text string) {
			if back, _, err := read(input(text)); err != nil || !sameBits(reflect.ValueOf(e), reflect.ValueOf(back)) {
				t.Fatalf("error %v, text:\n%s", err, text)
			}
		}
		e := &fx.Effect{Emitters: make([]fx.Emitter, 2)}
		scramble(t, reflect.ValueOf(e).Elem(), 3)
		text := fresh(e)
		check(e, text)

		commented := strings.ReplaceAll(text, "\n", " # note\n")
		scramble(t, reflect.ValueOf(e).Elem(), 6)
		text, _ = update(codec.NewInput("nameless.toml", []byte(commented)), e)
		check(e, text)
		if strings.Count(text, "# note") != strings.Count(commented, "# note") {
			t.Fatalf("comments were lost:\n%s", text)
		}
	})
}

const handWritten = `# A camp fire.
version = 1

# The flames.
[[emitter]]
  name = "flames"   # not "fire"
  life = "1 +- 0.25"
  emit = { rate = 200 } # plenty
  look.color.ramp = [
    "gold", # hot
    "red",
  ]
  look.size = 30

  [emitter.orbit] # a swirl
  speed = 90

# The smoke.
[[emitter]]
name = "smoke"
# The end.
`

func TestUpdateChangesOnlyWhatChanged(t *testing.T) {
	const smoke = "\n# The smoke.\n[[emitter]]\nname = \"smoke\"\n"
	for name, c := range map[string]struct {
		change func(e *fx.Effect, flames *fx.Emitter)
		edits  []string // pairs of old and new text
	}{
		"nothing": {func(*fx.Effect, *fx.Emitter) {}, nil},
		"a value": {func(_ *fx.Effect, f *fx.Emitter) { f.Name = "tongues" }, []string{`"flames"  `, `"tongues"  `}},
		"a key in an inline table": {func(_ *fx.Effect, f *fx.Emitter) { f.Emit.Fill = true },
			[]string{"200 }", "200, fill = true }"}},
		"a bare value": {func(_ *fx.Effect, f *fx.Emitter) { f.Look.Size.End = new(fx.Range) },
			[]string{"= 30", "= { start = 30, end = 0 }"}},
		"a value with comments in it": {func(_ *fx.Effect, f *fx.Emitter) { f.Look.Color.Keys = nil },
			[]string{"  look.color.ramp = [\n    \"gold\", # hot\n    \"red\",\n  ]", "# hot\n  look.color.ramp = []"}},
		"new keys": {func(e *fx.Effect, f *fx.Emitter) { e.Prewarm, f.Orbit.Angle = 2, fx.Exactly(5) },
			[]string{"version = 1\n", "version = 1\nprewarm = 2\n", "= 90\n", "= 90\n  angle = 5\n"}},
		"a removed part": {func(_ *fx.Effect, f *fx.Emitter) { f.Orbit = nil },
			[]string{"  [emitter.orbit] # a swirl\n  speed = 90", "# a swirl"}},
		"a removed emitter": {func(e *fx.Effect, _ *fx.Emitter) { e.Emitters = e.Emitters[:1] }, []string{smoke, "# The smoke.\n"}},
		"a new emitter": {func(e *fx.Effect, _ *fx.Emitter) { e.Emitters = slices.Insert(e.Emitters, 1, fx.Emitter{Pool: 5}) },
			[]string{smoke, "\n[[emitter]]\npool = 5\n" + smoke}},
		"the order": {func(e *fx.Effect, _ *fx.Emitter) { slices.Reverse(e.Emitters) },
			[]string{smoke, "", "version = 1\n", "version = 1\n" + smoke}},
	} {
		e := mustRead(t, handWritten)
		c.change(e, &e.Emitters[0])
		want := strings.NewReplacer(c.edits...).Replace(handWritten)
		if got, _, err := Format.Write(param.Clone(e), input(handWritten)); string(got) != want {
			t.Errorf("%s: error %v, text:\n%s", name, err, got)
		}
	}
}

func TestUpdateKeepsLineEndsAndTheCommentsOfABrokenFile(t *testing.T) {
	got, _, err := Format.Write(&fx.Effect{Prewarm: 1}, input("# mine\r\nversion = = # too\r\n"))
	if want := "# mine\r\n# too\r\nversion = 1\r\nprewarm = 1\r\n"; string(got) != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestUpdateLeavesOutTheNameThatAFileGivesItsEffect(t *testing.T) {
	if got, _, err := Format.Write(&fx.Effect{Name: "a"}, input("version = 1\n")); string(got) != "version = 1\n" {
		t.Errorf("got %q, %v", got, err)
	}
}
