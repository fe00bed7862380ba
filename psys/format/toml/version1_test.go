package toml

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/param"
	"github.com/mote4k/mote/psys/fx"
)

// frozen returns the effects of testdata/version1, by path. Those files and
// their traces never change: a new key gets a new file.
func frozen(t *testing.T) map[string]*fx.Effect {
	paths, _ := filepath.Glob("testdata/version1/*.toml")
	effects := map[string]*fx.Effect{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		effects[path] = mustRead(t, string(text))
	}
	return effects
}

// A diary is a world that writes its stains down.
type diary struct {
	fx.Ground
	strings.Builder
}

func (d *diary) Stain(s fx.Stain) { fmt.Fprintln(d, "stain", s.Pos, s.Strength) }

// trace plays an effect over a floor, with a source that moves and dives.
func trace(e *fx.Effect) string {
	up := e.Space.Up()
	world := &diary{Ground: fx.Ground{Up: up, Floor: -40, Water: new(float32(-18))}}
	fmt.Fprintln(world, "step emitter age position size angle colour alpha cell")
	in := fx.New(e, 1)
	in.World = world
	for step := 1; step <= 75; step++ {
		in.Camera = fx.Vec{X: float32(-step)}
		in.MoveTo(fx.Vec{X: float32(2 * step)}.Add(up.Scale(float32(-step) / 4)))
		if in.Step(); step%25 == 0 {
			in.EachByAge(func(p *fx.Particle) {
				fmt.Fprintln(world, step, p.Emitter, p.Age, p.Pos, p.Size, p.Angle, p.Color, p.Alpha, p.Cell)
				if w, h := p.Sides(); w != 1 || h != 1 {
					fmt.Fprintln(world, "sides", w, h)
				}
			})
		}
	}
	return world.String()
}

func TestVersion1FilesPlayAsTheyAlwaysHave(t *testing.T) {
	for path, e := range frozen(t) {
		got, tracePath := trace(e), strings.TrimSuffix(path, ".toml")+".trace"
		want, err := os.ReadFile(tracePath)
		if err != nil && *updating {
			want, err = []byte(got), os.WriteFile(tracePath, []byte(got), 0o666)
		}
		if err != nil {
			t.Fatalf("%v (-update writes the trace of a new file)", err)
		}
		wantLines := append(strings.Split(string(want), "\n"), "the end")
		for i, line := range append(strings.Split(got, "\n"), "the end") {
			if line != wantLines[i] {
				t.Errorf("%s:%d:\n got %s\nwant %s", tracePath, i+1, line, wantLines[i])
				break
			}
		}
	}
}

// unseen matches the keys that leave no mark on a trace.
var unseen = regexp.MustCompile(`^(view|extra|emitter\.draw)\.|^(emitter\.)?name$|about$|^input\.(limits|kind)$`)

// TestVersion1FilesUseEveryKey wants each choice made somewhere, and each key
// used so that the trace would change without it.
func TestVersion1FilesUseEveryKey(t *testing.T) {
	used, chosen, index := map[*param.Param]bool{}, map[string]bool{}, regexp.MustCompile(`\.\d+`)
	for _, e := range frozen(t) {
		before := trace(e)
		param.Of(e).Walk(func(v param.Value) {
			if v.Kind == param.Choice {
				chosen[fmt.Sprint(v.Choices, v.Field.Uint())] = true
			}
			if len(v.Params) > 0 || v.Field.IsZero() || used[v.Param] {
				return
			}
			without := param.Clone(e)
			cleared, _ := param.Of(without).Find(v.Path)
			cleared.Field.SetZero()
			used[v.Param] = unseen.MatchString(index.ReplaceAllString(v.Path, "")) || without.Validate() != nil || trace(without) != before
		})
	}
	var check func(path string, p *param.Param)
	check = func(path string, p *param.Param) {
		if len(p.Params) == 0 && !used[p] {
			t.Errorf("no frozen file depends on %s", path)
		}
		for i, choice := range p.Choices {
			if !chosen[fmt.Sprint(p.Choices, i)] {
				t.Errorf("no frozen file has %s = %q", path, choice)
			}
		}
		for _, member := range p.Params {
			check(param.Join(path, member.Key), member)
		}
	}
	check("", param.Effect())
}
