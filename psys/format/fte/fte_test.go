package fte

import (
	"fmt"
	"math"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/codec"
	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

// block returns an r_part block, given its fields with ; between them.
func block(name, fields string) string {
	return "r_part " + name + "\n{\n" + strings.ReplaceAll(fields, ";", "\n") + "\n}\n"
}

// visible makes a layer that lives long and can be seen.
const visible = "texture ball; die 2; scale 8; scalefactor 1; rgb 255; "

// oneLayer returns the effect t, with one visible layer.
func oneLayer(fields string) string { return block("t", visible+fields) }

// A scene is a way to run a script's first effect.
type scene struct {
	format  *codec.Format // nil is today's engine
	dir, to fx.Vec        // with to, a trail is laid at once
	world   fx.World
}

func (s scene) start(t *testing.T, text string) *fx.Instance {
	t.Helper()
	f, in := &Format, codec.NewInput("test", []byte(text))
	if s.format != nil {
		f = s.format
	}
	if s.to != (fx.Vec{}) {
		in.Start = codec.StartTrail
	}
	effects, err := f.Read(in)
	if err == nil {
		err = effects[0].Validate()
	}
	if err != nil {
		t.Fatal(err)
	}
	instance := fx.New(effects[0], 1)
	instance.World = s.world
	instance.Aim(s.dir)
	if s.to != (fx.Vec{}) {
		instance.Stop()
		instance.Trail(fx.Vec{}, s.to)
	}
	return instance
}

// after returns the particles after some steps, each emitter's oldest first.
func (s scene) after(t *testing.T, text string, steps int) []fx.Particle {
	t.Helper()
	in := s.start(t, text)
	in.Seek(steps)
	return formattest.Live(in)
}

// born returns the particles of one burst or shot, before any step.
func (s scene) born(t *testing.T, text string) []fx.Particle {
	t.Helper()
	in := s.start(t, text)
	if s.to == (fx.Vec{}) {
		in.Fire()
	}
	return formattest.Live(in)
}

func length(v fx.Vec) float64 { return math.Sqrt(float64(v.Dot(v))) }

func nearVec(t *testing.T, what string, got, want fx.Vec) {
	t.Helper()
	if !(length(got.Sub(want)) < 0.01) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func wantCount(t *testing.T, what string, particles []fx.Particle, want int) {
	t.Helper()
	if len(particles) != want {
		t.Fatalf("%s: %d particles, want %d", what, len(particles), want)
	}
}

// spread checks the least and the greatest value of something over many
// particles, to within a twentieth of the range between them.
func spread(t *testing.T, what string, particles []fx.Particle, of func(fx.Particle) float32, lo, hi float64) {
	t.Helper()
	least, most := float32(math.Inf(1)), float32(math.Inf(-1))
	for _, p := range particles {
		least, most = min(least, of(p)), max(most, of(p))
	}
	formattest.Near(t, "least "+what, least, lo, (hi-lo)/20+1e-3)
	formattest.Near(t, "greatest "+what, most, hi, (hi-lo)/20+1e-3)
}

func TestReferenceTable(t *testing.T) {
	for _, row := range formattest.Expected(t, "fte") {
		t.Run(row["name"], func(t *testing.T) {
			var v [3]float32
			for i, word := range strings.Split(row["vec"], ",") {
				x, _ := strconv.ParseFloat(word, 32) // "none" is zero
				v[i] = float32(x)
			}
			text, s := strings.ReplaceAll(row["effect"], `\n`, "\n"), scene{dir: fx.Vec{X: v[0], Y: v[1], Z: v[2]}}
			switch row["spawn"] {
			case "trail":
				s = scene{to: s.dir}
			case "continuous":
				text += "\nr_effect torch.mdl t"
			}
			in := s.start(t, text)
			in.Seek(int(row.Number("steps")))
			particles := formattest.Live(in)
			wantCount(t, "live", particles, int(row.Number("live")))
			for _, p := range particles {
				if matches(row, p, &in.Effect().Emitters[p.Emitter].Draw) {
					return
				}
			}
			t.Errorf("no particle matches %v; the first is %+v", row, particles[0])
		})
	}
}

func matches(row formattest.Row, p fx.Particle, draw *fx.Draw) bool {
	for column, got := range map[string]float32{
		"x": p.Pos.X, "y": p.Pos.Y, "z": p.Pos.Z, "vx": p.Vel.X, "vy": p.Vel.Y, "vz": p.Vel.Z,
		"scale": p.Size, "side": draw.Width(p.Size, 200),
		"r": 255 * p.Color.R, "g": 255 * p.Color.G, "b": 255 * p.Color.B,
	} {
		if !(math.Abs(float64(got)-row.Number(column)) <= 0.01) {
			return false
		}
	}
	return math.Abs(float64(p.Alpha)-row.Number("alpha")) <= 0.001
}

func TestCorpusRuns(t *testing.T) {
	files, blocks := formattest.Files(t, "fte"), 0
	for _, path := range files {
		text := formattest.Text(t, path)
		sc, err := parse(codec.NewInput(path, []byte(text)), false)
		if err != nil {
			t.Fatal(err)
		}
		blocks += sc.blocks
		for _, f := range []codec.Format{Format, Classic} {
			effects, _ := formattest.Read(t, f, text)
			for _, e := range effects {
				if p := misbehaviour(e); p != nil {
					t.Errorf("%s, %s as %s: %+v", path, e.Name, f.Name, *p)
				}
			}
		}
	}
	if len(files) != 30 || blocks != 645 {
		t.Errorf("%d files with %d blocks", len(files), blocks)
	}
}

// misbehaviour runs an effect for 600 steps, over a floor and in and out of
// water, and returns a particle that is not finite.
func misbehaviour(e *fx.Effect) (bad *fx.Particle) {
	in := fx.New(e, 1)
	in.World = &fx.Ground{Up: fx.Vec{Z: 1}, Floor: -24, Water: new(float32(-8))}
	stride := 20 // of the steps that are inspected
	if os.Getenv("MOTE_LONG") != "" {
		stride = 1
	}
	for step := range 600 {
		in.MoveTo(fx.Vec{X: float32(3 * step), Z: float32(step / 400 * -16)})
		if step%200 == 0 {
			in.Fire()
		}
		if in.Step(); step%stride != 0 {
			continue
		}
		in.Each(func(p *fx.Particle) {
			sum := p.Pos.Dot(p.Vel) + p.Size + p.Angle + p.Alpha + p.Color.R + p.Color.G + p.Color.B
			if sum-sum != 0 {
				bad = new(*p)
			}
		})
	}
	return bad
}

func TestGuessedUses(t *testing.T) {
	for text, want := range map[string]string{
		block("te_spike", "count 1"):                                      "a burst",
		block("fire", "count 1") + "r_effect progs/flame.mdl FIRE 1":      "a steady emitter",
		block("cu_torch", "count 1"):                                      "a steady emitter",
		block("smoke", "count 1") + `r_trail "progs/a b.mdl" smoke`:       "a trail",
		block("smoke", "step 4; die 1"):                                   "a trail",
		block("a", "count 1; assoc b") + block("b", "step 4; die 1"):      "a trail",
		block("t_gib", "count 1"):                                         "a trail",
		block("tr_rocket", "count 1"):                                     "a trail",
		block("te_railtrail", "step 4; die 1") + "r_trail a te_railtrail": "a trail laid at once",
		block("zap", "step 4; die 0"):                                     "a trail laid at once",
		block("tex_*lava1", "count 1"):                                    "bursts on a surface",
		block("flash", "lightradius 100"):                                 "no particles",
		block("gib", "count 3; model progs/gib.mdl"):                      "no particles",
	} {
		if got := formattest.First(t, Format, text).About; got != want {
			t.Errorf("%q is %s, want %s", text, got, want)
		}
	}
	in := codec.NewInput("test", []byte(block("smoke", "step 0.25; die 1")))
	in.Start = codec.StartPoint
	if effects, err := Format.Read(in); err != nil {
		t.Error(err)
	} else {
		wantCount(t, "a trail started from a point", formattest.After(effects[0], 1), 4)
	}
}

func TestCorpusTyposAreNamed(t *testing.T) {
	meant := map[string]string{
		"randvel": "randomvel", "randalpha": "alpharand", "disubrand": "diesubrand",
		"scalechange": "scaledelta", "emitintevalrand": "emitintervalrand",
	}
	seen := map[string]bool{}
	for _, path := range formattest.Files(t, "fte") {
		text := formattest.Text(t, path)
		_, notes := formattest.Read(t, Format, text)
		for i, line := range strings.Split(text, "\n") {
			words := strings.Fields(line)
			if len(words) == 0 || meant[words[0]] == "" {
				continue
			}
			seen[words[0]] = true
			want := fmt.Sprintf(":%d: %s: unknown field; skipped (did you mean %q?)", i+1, words[0], meant[words[0]])
			if !strings.Contains(fmt.Sprint(notes), want) {
				t.Errorf("%s: no note %s", path, want)
			}
		}
	}
	if len(seen) != len(meant) {
		t.Errorf("met only %v", seen)
	}
}
