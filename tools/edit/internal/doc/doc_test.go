package doc

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/demos/effects"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

const rocket = `version = 1

[[input]]
name = "speed"

[[emitter]]
name = "rocket"
emit.rate = 2
emit.when = [{ input = "speed", above = 1 }]
child = [{ group = "burst" }]

[[emitter]]
name = "stars"
group = "burst"
emit.burst = 1
`

const rate = "emitter.0.emit.rate"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, name string, data []byte) *Document {
	t.Helper()
	file, err := format.Read(name, data, Native)
	must(t, err)
	return New(file, file.Effects[0], false)
}

func rateOf(d *Document) float32 { return d.Effect().Emitters[0].Emit.Rate.Min }

func TestAGestureIsOneStep(t *testing.T) {
	d := read(t, "a.toml", []byte(rocket))
	for gesture, values := range [][]float32{{3, 4, 5}, {6, 7}} {
		for _, v := range values {
			d.Gesture = gesture + 1
			must(t, Set(d, rate, fx.Exactly(v)))
		}
	}
	var seen []float32
	for _, travel := range []func() string{d.Undo, d.Undo, d.Undo, d.Redo, d.Redo, d.Redo} {
		travel()
		if seen = append(seen, rateOf(d)); d.Dirty() != (rateOf(d) != 2) {
			t.Errorf("at rate %v, dirty is %v", rateOf(d), d.Dirty())
		}
	}
	if want := []float32{5, 2, 2, 5, 7, 7}; !slices.Equal(seen, want) {
		t.Errorf("got %v, want %v", seen, want)
	}
}

func TestAnInvalidOrIdleEditLeavesNoStep(t *testing.T) {
	d := read(t, "a.toml", []byte(rocket))
	if err := Set(d, "emitter.0.pool", -1); err == nil || !strings.HasPrefix(err.Error(), "emitter 1 pool: ") {
		t.Errorf("got %v", err)
	}
	if must(t, Set(d, rate, fx.Exactly(2))); d.CanUndo() || d.Dirty() {
		t.Error("the document changed")
	}
}

func TestEveryPartCanBeAddedAndUndone(t *testing.T) {
	d := read(t, "a.toml", []byte(rocket))
	original, added := param.Clone(d.Effect()), map[*param.Param]bool{}
	for again := true; again; {
		again = false
		param.Of(d.Effect()).Walk(func(v param.Value) {
			if (v.Absent() || v.Kind == param.List) && !added[v.Param] {
				added[v.Param], again = true, true
				must(t, d.Add(v.Path))
			}
		})
	}
	steps := 0
	for d.Undo() != "" {
		steps++
	}
	if steps != len(added) || !reflect.DeepEqual(d.Effect(), original) {
		t.Errorf("%d parts were added, and %d steps back give %+v", len(added), steps, d.Effect())
	}
}

func TestReferencesFollowRenamesAndRemovals(t *testing.T) {
	d := read(t, "a.toml", []byte(rocket))
	must(t, Set(d, "input.0.name", "pace"))
	must(t, Set(d, "emitter.1.group", "bang"))
	if em := d.Effect().Emitters[0]; em.Emit.When[0].Input != "pace" || em.Children[0].Group != "bang" {
		t.Errorf("after renaming: %+v, %+v", em.Emit.When, em.Children)
	}
	must(t, d.Remove("input", 0))
	must(t, d.Remove("emitter", 1))
	if em := d.Effect().Emitters[0]; len(em.Emit.When)+len(em.Children) != 0 {
		t.Errorf("after removing: %+v, %+v", em.Emit.When, em.Children)
	}
}

func TestMuteAndSoloGoWithTheirEmitters(t *testing.T) {
	d := read(t, "a.toml", []byte(rocket))
	expect := func(names string, hidden ...bool) {
		t.Helper()
		if got := strings.Join(emitterNames(d.Effect()), " "); got != names || !slices.Equal(d.Hidden(), hidden) {
			t.Errorf("got %s, %v; want %s, %v", got, d.Hidden(), names, hidden)
		}
	}
	if must(t, d.SetVoice(0, Voice{Muted: true})); d.Dirty() {
		t.Error("muting is not work to save")
	}
	must(t, d.Duplicate("emitter", 1))
	expect("rocket stars stars2", true, false, false)
	must(t, d.Move("emitter", 0, 1))
	expect("stars rocket stars2", false, true, false)
	must(t, d.SetVoice(2, Voice{Solo: true}))
	expect("stars rocket stars2", true, true, false)
	d.Undo()
	expect("stars rocket stars2", false, true, false)
}

func TestMutationsDifferAndLeaveTheOriginal(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, name := range effects.Names() {
		source, _ := effects.Source(name)
		d := read(t, name, source)
		e := d.Effect()
		before, variant := param.Clone(e), d.Mutate(1, random).Effect
		if must(t, variant.Validate()); reflect.DeepEqual(variant, before) || !reflect.DeepEqual(e, before) {
			t.Errorf("%s: the variant is the same, or the original changed", name)
		}
	}
}

func TestAnImageIsStillFoundAfterSavingElsewhere(t *testing.T) {
	t.Chdir(t.TempDir())
	var sprite bytes.Buffer
	must(t, png.Encode(&sprite, image.NewGray(image.Rect(0, 0, 2, 2))))
	must(t, os.WriteFile("dot.png", sprite.Bytes(), 0o666))
	must(t, os.Mkdir("out", 0o777))
	d := read(t, "a.toml", []byte(rocket))
	must(t, d.UseImage(0, "dot.png"))
	for _, path := range []string{"a.toml", filepath.Join("out", "b.toml"), filepath.Join("out", "b.toml"), "c.toml"} {
		out, err := d.Encode(path, Native)
		must(t, err)
		must(t, d.Save(out))
		e, err := format.Load(path)
		if must(t, err); !bytes.Equal(e.Emitters[0].Draw.Sprite.Data, sprite.Bytes()) || d.Dirty() {
			t.Errorf("%s has lost the image, or is not saved:\n%s", path, out.Data)
		}
	}
}
