package param

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/fx"
)

func TestEveryFieldIsDescribed(t *testing.T) {
	var check func(path string, p *Param)
	check = func(path string, p *Param) {
		for _, member := range p.Params {
			path := Join(path, member.Key)
			numeric := member.Kind == Number || member.Kind == Whole || member.Kind == Range || member.Kind == Vector
			switch {
			case !strings.HasSuffix(member.Help, "."):
				t.Errorf("%s: the field %s needs a row in the table, with a sentence of help", path, member.field.Name)
			case numeric && member.Min >= member.Max:
				t.Errorf("%s needs a span", path)
			case p.Member(member.Key) != member:
				t.Errorf("%s is the key of two fields", path)
			}
			check(path, member)
		}
	}
	check("", Effect())
}

func TestEveryRowHasAField(t *testing.T) {
	for typ, rows := range table {
		for _, r := range rows {
			if _, ok := typ.FieldByName(r.name); !ok {
				t.Errorf("%s has no field %s", typ, r.name)
			}
		}
	}
}

// withEveryPart returns an effect with each optional part, and an item in each list.
func withEveryPart() *fx.Effect {
	e := new(fx.Effect)
	Of(e).Walk(func(v Value) {
		if v.Absent() || v.Kind == List && v.Field.Len() == 0 {
			v.Add()
		}
	})
	return e
}

func TestFindReachesWhatWalkVisits(t *testing.T) {
	effect := Of(withEveryPart())
	for _, member := range effect.Members() {
		member.Walk(func(v Value) {
			if found, ok := effect.Find(v.Path); !ok || found.Field != v.Field {
				t.Errorf("%s was not found", v.Path)
			}
		})
	}
	for _, path := range []string{"emitter.1", "emitter.life", "emitter.0.lives", "name.0"} {
		if _, ok := effect.Find(path); ok {
			t.Errorf("%s was found", path)
		}
	}
}

func TestCloneSharesNothing(t *testing.T) {
	e := withEveryPart()
	clone := Clone(e)
	if !reflect.DeepEqual(e, clone) {
		t.Fatal("the clone differs")
	}
	Of(clone).Walk(func(v Value) {
		if len(v.Params) == 0 {
			v.Content().SetZero()
		}
	})
	if !reflect.DeepEqual(e, withEveryPart()) || e.Emitters[0].Look.Size.Start.Min == 0 {
		t.Error("changing the clone changed the effect, or the table")
	}
}

func TestPathOf(t *testing.T) {
	for fields, want := range map[string]string{
		"Prewarm":                                  "prewarm",
		"Emitters[2].Emit.Rate.Max":                "emitter.2.emit.rate",
		"Emitters[0].Look.Color.Keys[1].Color.R":   "emitter.0.look.color.ramp",
		"Emitters[0].Emit.Schedule.Phases[3].Rate": "emitter.0.emit.schedule.phase.3.rate",
	} {
		if got := PathOf(fields); got != want {
			t.Errorf("PathOf(%q) = %q, want %q", fields, got, want)
		}
	}
}

func ExampleValue_Find() {
	effect := &fx.Effect{Emitters: []fx.Emitter{{Life: fx.Range{Min: 1, Max: 2}}}}
	life, _ := Of(effect).Find("emitter.0.life")
	fmt.Println(life.Content(), life.Unit, "-", life.Help)
	// Output: {1 2} s - How long a particle lives. Left at 0, one second.
}
