package blitz

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

const ember = "point_scale=1\npoint_alpha=1\npoint_red=1\nimage=ember.tga\n"

func TestReferenceTable(t *testing.T) {
	for _, row := range formattest.Expected(t, "blitz") {
		t.Run(row["case"], func(t *testing.T) {
			text := ""
			if row["base"] != "-" {
				text = formattest.Text(t, formattest.Corpus(t, "blitz", row["base"]))
			}
			e := formattest.First(t, Format, text+"\n"+strings.ReplaceAll(row["overrides"], ";", "\n"))
			in := fx.New(e, 1)
			born, firstDeath := 0, math.NaN()
			for step := 1; step <= 3600; step++ {
				if row["drive"] == "held" {
					in.Fire()
				}
				in.Step()
				live := formattest.Live(in)
				for _, p := range live {
					if p.Age < 1.5*dt {
						born++
					}
				}
				if step == int(row.Number("steps")) {
					formattest.Near(t, "born", float64(born), row.Number("born"), 0)
					formattest.Near(t, "live", float64(len(live)), row.Number("live"), 0)
					checkOldest(t, row, live[0], *e.Emitters[0].Draw.Pivot)
				}
				if len(live) < born {
					firstDeath = float64(step)
					break
				}
			}
			if row["first_death_step"] != "never" || !math.IsNaN(firstDeath) {
				formattest.Near(t, "first death", firstDeath, row.Number("first_death_step"), 0)
			}
		})
	}
}

func checkOldest(t *testing.T, row formattest.Row, p fx.Particle, pivot fx.Vec) {
	sin, cos := math.Sincos(float64(p.Angle) * math.Pi / 180)
	a, b := float64(p.Size*(8-pivot.X)), float64(p.Size*(8-pivot.Y))
	for column, got := range map[string]float32{
		"age": p.Age, "x": p.Pos.X, "y": p.Pos.Y, "scale": p.Size, "rotation_deg": p.Angle,
		"red": p.Color.R, "green": p.Color.G, "blue": p.Color.B, "alpha": p.Alpha,
		"centre_x": p.Pos.X + float32(a*cos-b*sin), "centre_y": p.Pos.Y + float32(a*sin+b*cos),
	} {
		formattest.Near(t, column, got, row.Number(column), 0.001)
	}
	for column, got := range map[string]float32{"r8": p.Color.R, "g8": p.Color.G, "b8": p.Color.B, "a8": p.Alpha} {
		formattest.Near(t, column, min(max(got, 0), 1)*255, row.Number(column), 1)
	}
}

func TestGateAndItsOverride(t *testing.T) {
	e := formattest.First(t, Format, ember)
	held, forced := fx.New(e, 1), fx.New(e, 1)
	forced.Stop()
	for range 10 {
		held.Fire()
		held.Step()
		forced.Burst(20)
		forced.Step()
	}
	// Steps are 17 ms apart, so every other call passes the gate of 20 ms.
	if held.Live() != 100 || forced.Live() != 200 {
		t.Errorf("%d born through the gate and %d past it; want 100 and 200", held.Live(), forced.Live())
	}
}

func TestVelocitiesFillASquare(t *testing.T) {
	e := formattest.First(t, Format, ember+"point_weight=0\npoint_velocity_min=60\npoint_velocity_max=120\nemitter_particles_per_burst=600")
	corners := map[[2]bool]int{}
	for _, p := range formattest.After(e, 1) {
		formattest.Near(t, "x", p.Pos.X, 1.5, 0.5001)
		formattest.Near(t, "y", p.Pos.Y, 1.5, 0.5001)
		if math.Hypot(float64(p.Pos.X-1.5), float64(p.Pos.Y-1.5)) > 0.5 {
			corners[[2]bool{p.Pos.X > 1.5, p.Pos.Y > 1.5}]++
		}
	}
	if len(corners) != 4 {
		t.Errorf("the corners hold %v", corners)
	}
}

func TestEachKeyMatters(t *testing.T) {
	changes := map[string][]formattest.Change{}
	for _, key := range keys {
		changes[key] = []formattest.Change{{Before: ember, After: ember + key + "=3"}}
	}
	formattest.EachFieldMatters(t, Format, changes)
}

func TestBurstCounts(t *testing.T) {
	for text, want := range map[string]int{"2.9": 2, "$1F": 31, "%101": 5, "0": 1, "-$4": 1, "5000": 600, "7 ' few": 7} {
		e := formattest.First(t, Format, ember+"emitter_particles_per_burst="+text)
		if got := len(formattest.After(e, 1)); got != want {
			t.Errorf("%s gives %d particles, want %d", text, got, want)
		}
	}
}

func TestNotes(t *testing.T) {
	for line, want := range map[string]string{
		"point_rde=1":     `test:5: point_rde: ignored: unknown key (did you mean "point_red"?)`,
		"hello there":     "test:5: ignored: the line has no =",
		"point_red=0.5":   "test:3: point_red: ignored: line 5 sets it again",
		"Point_Blue = 1":  "test:5: point_blue: BlitzMax would skip this line",
		"point_blue=1px":  `ignored: "px" after the number`,
		"xhandle=1.5":     "ignored: the fraction",
		"point_alpha=0":   "every particle dies unseen",
		"image=":          "none is named",
		"' a comment = 1": "[]",
	} {
		formattest.Notes(t, Format, ember+line+"\n", want)
	}
}

func TestBadInput(t *testing.T) {
	for line, want := range map[string]string{
		"point_red=0,5":  `test:5: point_red: "0,5" has a decimal comma`,
		"point_red=NaN":  `test:5: point_red: "NaN" is not a finite number`,
		"point_red=red":  `test:5: point_red: "red" is not a number`,
		"point_red=1e20": "over the limit",
		"xhandle=$G":     "is not a number",
		"point_red=":     "test:5: point_red: has no value",
		"point_gr":       "test:5: point_gr: is cut short",
	} {
		formattest.Refuses(t, Format, ember+line, want)
	}
	formattest.Refuses(t, Format, "r_part fire\n{\n}\n", "no line sets a key")
}

func TestFilesComeBack(t *testing.T) {
	values := func(text string) map[string]string {
		all := map[string]string{}
		for _, line := range strings.Fields(text) {
			key, value, _ := strings.Cut(line, "=")
			if v, err := codec.Float(value); err == nil {
				value = codec.Number(v)
			}
			all[key] = value
		}
		return all
	}
	odd := "'mine\n" + ember + "emitter_particles_per_burst=-3\npoint_velocity_min=0.1\npoint_velocity_max=-12345.678\n"
	texts := []string{odd}
	for _, path := range formattest.Files(t, "blitz") {
		texts = append(texts, formattest.Text(t, path))
	}
	for _, text := range texts {
		data, lost, err := write(formattest.First(t, Format, text), codec.NewInput("", []byte(text)))
		if err != nil || lost != nil {
			t.Fatal(lost, err)
		}
		got := values(string(data))
		for key, want := range values(text) {
			if value, ok := got[key]; !ok || value != want {
				t.Errorf("%s came back as %q, want %q", key, value, want)
			}
		}
	}
}

func TestWritingAnotherEffect(t *testing.T) {
	e := &fx.Effect{Emitters: []fx.Emitter{{
		Life:   fx.Exactly(2),
		Emit:   fx.Emit{Rate: fx.Exactly(90)},
		Forces: fx.Forces{Gravity: fx.Vec{Y: -100}, Friction: fx.Exactly(1)},
		Look:   fx.Look{Size: fx.Track{Start: new(fx.Exactly(32))}},
	}}}
	data, lost, _ := write(e, nil)
	for _, part := range []string{"emit.rate", "forces.gravity", "forces.friction", "life"} {
		if !slices.ContainsFunc(lost, func(line string) bool { return strings.HasPrefix(line, part+":") }) {
			t.Errorf("%s is not among the losses %q", part, lost)
		}
	}
	last := formattest.After(formattest.First(t, Format, string(data)), 119)
	if len(last) != 90/30 {
		t.Fatalf("a burst has %d particles", len(last))
	}
	formattest.Near(t, "scale of a 16-pixel image", last[0].Size, 2, 1e-6)
	formattest.Near(t, "fall, which is ½gt² downward", last[0].Pos.Y, 200, 4)
}
