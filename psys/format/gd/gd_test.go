package gd

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

// set holds values by the numbers of their fields.
type set map[int]float64

// text returns a string of opaque white particles, of size 10, which are all
// born in step 1 and live for a second. The sets then change it.
func text(sets ...set) string {
	fields := slices.Repeat([]string{"0"}, fieldCount)
	plain := set{1: 1, 3: 1.005, 5: -1, 18: 10, 30: 10, 22: 1, 24: 1, 26: 1, 28: 1, 34: 1, 36: 1, 38: 1, 40: 1}
	for _, s := range append([]set{plain}, sets...) {
		for n, v := range s {
			fields[n-1] = strconv.FormatFloat(v, 'f', -1, 64)
		}
	}
	return strings.Join(fields, "a")
}

func after(t *testing.T, steps int, sets ...set) []fx.Particle {
	t.Helper()
	return formattest.After(formattest.First(t, Format, text(sets...)), steps)
}

func TestReferenceTable(t *testing.T) {
	for _, row := range formattest.Expected(t, "gd") {
		t.Run(row["name"], func(t *testing.T) {
			live := formattest.After(formattest.First(t, Format, row["string"]), int(row.Number("steps")))
			if formattest.Near(t, "live", float64(len(live)), row.Number("live"), 0); len(live) == 0 {
				return
			}
			p := live[0]
			for column, got := range map[string]float32{"x": p.Pos.X, "y": p.Pos.Y, "size": p.Size, "rotation": p.Angle} {
				formattest.Near(t, column, got, row.Number(column), 0.01)
			}
			for column, got := range map[string]float32{"r": p.Color.R, "g": p.Color.G, "b": p.Color.B, "a": p.Alpha} {
				formattest.Near(t, column, got, row.Number(column), 0.001)
			}
		})
	}
}

func TestEachFieldMatters(t *testing.T) {
	busy := set{1: 20, 2: 0.5, 3: 0.6, 5: 60, 6: 30, 8: 50, 13: -90, 20: 10, 32: 90, 30: 20, 46: 30, 48: 60, 50: 45, 58: 2,
		22: 0.5, 24: 0.5, 26: 0.5, 28: 0.5, 34: 0.4, 36: 0.4, 38: 0.4, 40: 0.4, 23: 0.1, 35: 0.1, 4: 0.2}
	changes := map[string][]formattest.Change{}
	for i, f := range new(settings).fields() {
		n, step := i+1, 0.25
		if f.Whole || n == 1 {
			step = 1
		}
		for _, mode := range []set{{52: 0}, {52: 1}} {
			changes[f.Name] = append(changes[f.Name], formattest.Change{Before: text(busy, mode), After: text(busy, mode, set{n: busy[n] + step})})
		}
	}
	if len(changes) != fieldCount {
		t.Fatalf("%d different fields", len(changes))
	}
	formattest.EachFieldMatters(t, Format, changes)
}

func TestWhatIsCalledIdleIsIdle(t *testing.T) {
	base := set{1: 9, 2: -1, 5: 30, 8: 20, 46: 20, 50: 30, 20: 5, 22: 0.5, 24: 0.5, 26: 0.5, 34: 0.5, 36: 0.5, 38: 0.5}
	for _, switches := range []set{{52: 1, 57: 1, 59: 1, 54: 1}, {3: -1, 67: 1, 68: 1}} {
		var s settings
		for i, field := range strings.Split(text(base, switches), "a") {
			*s.fields()[i].Value, _ = codec.Float(field)
		}
		before := formattest.First(t, Format, text(base, switches))
		for _, group := range s.idleFields() {
			for _, n := range group.fields {
				changed := text(base, switches, set{n: 7})
				if !group.when {
					continue
				}
				formattest.Notes(t, Format, changed, fmt.Sprintf(" %d (", n))
				if !formattest.Same(before, formattest.First(t, Format, changed)) {
					t.Errorf("field %d matters %s", n, group.reason)
				}
			}
		}
	}
}

func TestFades(t *testing.T) {
	for _, c := range []struct {
		name         string
		fields       set
		steps        int
		alpha, color float64
	}{
		{"in", set{42: 0.5}, 15, 0.5, 1},
		{"between", set{42: 0.25, 44: 0.25}, 30, 1, 1},
		{"out", set{3: 2, 44: 1}, 105, 0.25, 1},
		{"additive fades dim the colour too", set{42: 0.5, 54: 1}, 15, 0.5, 0.5},
		{"in is cut to the life", set{3: 2, 42: 8}, 30, 0.25, 1},
		{"out is cut to what is left", set{3: 2, 42: 1.5, 44: 2}, 105, 0.5, 1},
	} {
		p := after(t, c.steps, c.fields)[0]
		formattest.Near(t, c.name+": alpha", p.Alpha, c.alpha, 1e-4)
		formattest.Near(t, c.name+": red", p.Color.R, c.color, 1e-4)
	}
}

func TestFrictions(t *testing.T) {
	// A speed v that loses k/60 of itself after each step covers this in n steps.
	covered := func(v, k float64, n float64) float64 { return v / k * (1 - math.Pow(1-k/60, n)) }
	for _, k := range []float64{2, -1.5} {
		p := after(t, 40, set{3: 2, 8: 100, 30: 50, 32: 120, 60: k, 69: k, 71: k})[0]
		formattest.Near(t, "x", p.Pos.X, covered(100, k, 40), 0.01)
		formattest.Near(t, "size", p.Size, 10+covered(20, k, 40), 0.01)
		formattest.Near(t, "spin", p.Angle, covered(60, k, 40), 0.01)
	}
}

func TestRelativeEnds(t *testing.T) {
	fields := set{3: 2, 52: 1, 20: 40, 32: 100, 30: -4, 46: 30, 48: 50}
	p := after(t, 60, fields, set{55: 1, 65: 1, 66: 1})[0]
	formattest.Near(t, "relative spin", p.Angle, 40+100/2, 0.01)
	formattest.Near(t, "relative size", p.Size, 10-4/2, 0.01)
	formattest.Near(t, "relative radius", -p.Pos.X, 30+50/2, 0.01)
	p = after(t, 60, fields)[0]
	formattest.Near(t, "spin", p.Angle, (40+100)/2, 0.01)
	formattest.Near(t, "size, whose end is not below 0", p.Size, 10/2, 0.01)
	formattest.Near(t, "radius", -p.Pos.X, (30+50)/2, 0.01)
}

func TestRespawn(t *testing.T) {
	// It waits 0.51 s, and starts again each 0.1 + 1.005 + 0.51 s.
	in := fx.New(formattest.First(t, Format, text(set{2: 0.1, 62: 0.51})), 1)
	var starts []float64
	for was := 0; in.Steps() < 240; was = in.Live() {
		if in.Step(); in.Live() > was {
			starts = append(starts, float64(in.Steps()))
		}
	}
	if len(starts) != 3 {
		t.Fatalf("started in steps %v", starts)
	}
	for i, step := range starts {
		formattest.Near(t, "start", step, 1+60*(0.51+1.615*float64(i)), 1)
	}
}

func TestFacing(t *testing.T) {
	formattest.Near(t, "the top leads", after(t, 1, set{56: 1, 6: 30, 8: 50, 20: 5, 32: 5})[0].Angle, 5+90-30, 0.01)
	formattest.Near(t, "a negative speed turns it round", after(t, 1, set{56: 1, 6: 30, 8: -50})[0].Angle, 90-30+180, 0.01)
	formattest.Near(t, "in radius mode", after(t, 1, set{56: 1, 52: 1, 6: 120, 46: 9})[0].Angle, 360+90-120, 0.01)

	angle, vy := 90.0, 0.0
	for range 30 {
		vy -= 300.0 / 60
		angle += (90 - math.Atan2(vy, 100)*180/math.Pi - angle) * 10 / 60
	}
	formattest.Near(t, "turning after its motion", after(t, 30, set{57: 1, 8: 100, 13: -300, 32: 500})[0].Angle, angle, 0.05)
}

func TestColorSync(t *testing.T) {
	grey := set{1: 50, 3: 1000, 22: 0.5, 24: 0.4, 26: 0.3, 23: 0.2, 25: 0.3}
	reds := map[float32]bool{}
	for _, p := range after(t, 1, grey, set{67: 1}) {
		formattest.Near(t, "red", p.Color.R, 0.5, 0.201)
		formattest.Near(t, "red less green", p.Color.R-p.Color.G, 0.1, 1e-3)
		formattest.Near(t, "red less blue", p.Color.R-p.Color.B, 0.2, 1e-3)
		reds[p.Color.R] = true
	}
	if len(reds) < 45 {
		t.Errorf("only %d different reds", len(reds))
	}
	for _, p := range after(t, 1, grey, set{59: 1}) {
		formattest.Near(t, "uniform green", p.Color.G, 0.4, 1e-3)
	}
}

func TestPositionTypes(t *testing.T) {
	for kind, want := range []fx.Vec{{Y: 7}, {}, {X: 5}} { // free, relative, grouped
		in := fx.New(formattest.First(t, Format, text(set{53: float64(kind)})), 1)
		in.Step()
		in.Camera = fx.Vec{Y: 7}
		in.MoveTo(fx.Vec{X: 5})
		in.Step()
		if got := formattest.Live(in)[0].Pos; got != want {
			t.Errorf("type %d is at %v, want %v", kind, got, want)
		}
	}
}

func TestLives(t *testing.T) {
	if live := after(t, 3000, set{3: -1, 30: 99, 8: 6}); len(live) != 1 || live[0].Age < 49.9 || live[0].Size > 10.001 {
		t.Errorf("a life of -1 gave %+v", live)
	}
	if live := after(t, 1, set{3: 0}); len(live) != 0 {
		t.Errorf("a life of 0 gave %+v", live)
	}
}

func TestFormsOfAString(t *testing.T) {
	clean := text(set{8: 40, 9: 9, 42: 0.00001})
	fields := strings.Split(clean, "a")
	for name, form := range map[string]string{
		"63 fields":    strings.Join(fields[:63], "a"),
		"64 fields":    strings.Join(fields[:64], "a"),
		"a last a":     clean + "a",
		"more fields":  clean + "a5a6",
		"empty fields": strings.Replace(clean, "a0a", "aa", 3),
		"exponent":     strings.Replace(clean, "0.00001", "1e-05", 1),
		"fraction":     strings.Replace(clean, "a40a", "a40.9a", 1),
		"capitals":     strings.ToUpper(clean),
		"quotes":       " “" + clean + "”\n",
		"fenced":       "```\n" + clean + "\n```\n",
		"wrapped":      "> " + clean[:9] + "\n> " + clean[9:80] + "\n> " + clean[80:],
		"wrapped late": clean[:len(clean)-9] + "\n" + clean[len(clean)-9:],
		"object":       `"1,2065,2,145,3,15,145,` + clean[:50] + "\n" + clean[50:] + `,146,1;"`,
	} {
		if !detect(codec.NewInput("", []byte(form))) {
			t.Errorf("%s: not detected", name)
		}
		if effects, _ := formattest.Read(t, Format, form); len(effects) != 1 || !formattest.Same(effects[0], formattest.First(t, Format, clean)) {
			t.Errorf("%s: differs", name)
		}
	}
	if effects, _ := formattest.Read(t, Format, clean+"\n\n"+text()); len(effects) != 2 || effects[1].Name != "line-3" {
		t.Errorf("a string on each line gave %d effects", len(effects))
	}
}

func TestBadStrings(t *testing.T) {
	spoil := func(field string) string { return strings.Replace(text(), "1.005", field, 1) }
	for bad, want := range map[string]string{
		text()[:41]:          "test:1: field 19 (StartSizeVar): the string is cut short",
		spoil("NaN"):         `field 3 (Lifetime): "NAN" is not a finite number`,
		spoil("1,5"):         `field 3 (Lifetime): "1,5" has a decimal comma`,
		spoil("long"):        `field 3 (Lifetime): "long" is not a number`,
		text(set{1: 2e9}):    `field 1 (MaxParticles): "2000000000" is over the limit of 4194304 particles`,
		text(set{1: -1}):     "is negative",
		text(set{52: 2}):     "field 52 (Mode)",
		text(set{53: 3}):     "field 53 (PositionType)",
		"1,2065,2,15,3,15;":  "key 145",
		"1,2065,145,1a2a3a4": "cut short",
	} {
		if !detect(codec.NewInput("", []byte(bad))) {
			t.Errorf("%s: not detected", want)
		}
		formattest.Refuses(t, Format, bad, want)
	}
}

func TestStringsComeBack(t *testing.T) {
	for _, path := range formattest.Files(t, "gd") {
		original := strings.TrimSpace(formattest.Text(t, path))
		data, lost, err := write(formattest.First(t, Format, original), nil)
		if strings.Contains(original, ",") {
			original = valueOf(original, keyParticles)
		}
		want := strings.ReplaceAll(original, " ", "")
		want += strings.Repeat("a0", fieldCount-1-strings.Count(want, "a")) + "\n"
		if string(data) != want || lost != nil || err != nil {
			t.Errorf("%s:\n got %swant %slost %q, %v", path, data, want, lost, err)
		}
	}
}

func TestAnEditKeepsWhatItDoesNotTouch(t *testing.T) {
	e := formattest.First(t, Format, text(set{46: 77, 58: 99, 8: 20}))
	e.Emitters[0].Launch.Speed = fx.Around(50, 5)
	e.Emitters[0].Forces.MaxSpeed = 9
	data, lost, _ := write(e, nil)
	if want := text(set{46: 77, 58: 99, 8: 50, 9: 5}) + "\n"; string(data) != want {
		t.Errorf("\n got %swant %s", data, want)
	}
	if len(lost) != 1 || !strings.HasPrefix(lost[0], "forces.max_speed:") {
		t.Errorf("lost %q", lost)
	}
}
