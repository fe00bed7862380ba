package trainz

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

// config returns a file of one container, given its tags with | between them.
func config(tags string) string {
	return "kind traincar\nsmoke0\n{\n" + strings.ReplaceAll(tags, "|", "\n") + "\n}\n"
}

type settings map[string]float64

func start(t *testing.T, text string, inputs settings) *fx.Instance {
	t.Helper()
	in := fx.New(formattest.First(t, Format, text), 1)
	for name, value := range inputs {
		if !in.Set(name, value) {
			t.Fatalf("no input %s", name)
		}
	}
	return in
}

// run takes an instance on by a time, and returns one emitter's particles.
func run(in *fx.Instance, seconds float64, emitter int) []fx.Particle {
	in.Seek(in.Steps() + int(math.Round(seconds*fx.StepsPerSecond)))
	return slices.DeleteFunc(formattest.Live(in), func(p fx.Particle) bool { return p.Emitter != emitter })
}

// births returns how many particles one emitter makes in a time.
func births(in *fx.Instance, seconds float64, emitter int) (n int) {
	for range int(math.Round(seconds * fx.StepsPerSecond)) {
		for _, p := range run(in, 1.0/fx.StepsPerSecond, emitter) {
			if p.Age < 1.5/fx.StepsPerSecond {
				n++
			}
		}
	}
	return n
}

func speed(p fx.Particle) float64 { return math.Sqrt(float64(p.Vel.Dot(p.Vel))) }

func TestWikiFactory(t *testing.T) {
	text := formattest.Text(t, formattest.Corpus(t, "trainz", "wiki-factory.txt"))
	for hour, want := range map[float64]float64{0: 0, 5.9: 0, 6: 8, 11.9: 8, 12: 8, 14.9: 8, 15: 0, 23: 0} {
		in := start(t, text, settings{"timeofday": hour / 24})
		formattest.Near(t, "births a second", float64(births(in, 10, 0))/10, want, 0)
		formattest.Near(t, "alive", float64(in.Live()), 5*want, 1)
	}
	// With no cone, every particle is on the axis.
	in := start(t, strings.Replace(text, "rate 8", "rate 8\nconesize 0,0,1", 1), nil)
	oldest := run(in, 5.1, 0)[0]
	formattest.Near(t, "age", oldest.Age, 5, 0.02)
	formattest.Near(t, "x", oldest.Pos.X, 12.5, 0.1)
	formattest.Near(t, "y", oldest.Pos.Y, 3.75, 0.03)
	formattest.Near(t, "z", oldest.Pos.Z, 15, 0.06)
}

func TestWikiSteamTrain(t *testing.T) {
	text := formattest.Text(t, formattest.Corpus(t, "trainz", "wiki-steam-train.txt"))
	for emitter, window := range []float64{0, 0.5} {
		formattest.Near(t, "births at rest", float64(births(start(t, text, nil), 5, emitter)), 0, 0)
		in, total := start(t, text, settings{"speed": wheelGirth / 2.0}), 0
		for range 10 * 2 * fx.StepsPerSecond { // ten turns
			n := births(in, 1.0/fx.StepsPerSecond, emitter)
			if _, k := math.Modf(in.Value("anim")); n > 0 && (k < window || k > window+0.41) {
				t.Errorf("smoke%d emits at %.3f of a turn", emitter, k)
			}
			total += n
		}
		formattest.Near(t, "births in ten turns", float64(total), 20, 0)
	}

	in := start(t, text, nil)
	formattest.Near(t, "smoke2's births", float64(births(in, 30, 2)), 60, 0)
	formattest.Near(t, "smoke2 alive", float64(len(run(in, 0, 2))), 4, 1)

	for trainSpeed, want := range map[float64][3]float64{0: {3, 3, 4}, 15: {6, 4.5, 2.75}, -15: {6, 4.5, 2.75}, 30: {9, 5, 2}, 50: {9, 5, 2}} {
		in := start(t, text, settings{"speed": trainSpeed})
		formattest.Near(t, "smoke3's rate", float64(births(in, 10, 3))/10, want[0], 0)
		p := run(in, 0, 3)[0]
		formattest.Near(t, "its velocity", speed(p), want[1], 1e-3)
		formattest.Near(t, "its lifetime", p.Life, want[2], 1e-3)
	}
}

func TestBirthsInEachMode(t *testing.T) {
	const turn = wheelGirth // the speed for one turn a second
	for _, c := range []struct {
		tags   string
		inputs settings
		want   []int // births in each second
	}{
		{"", nil, []int{4, 4}},
		{"enabled 0", nil, []int{0}},
		{"enabled 0", settings{"smoke0": 1}, []int{4}},
		{"start 1,3|period 1,-1|rate 5,9", nil, []int{0, 5, 0, 9, 9, 9}},
		{"start 2,0|period 1,1|rate 9,5", nil, []int{5, 0, 9, 5, 0, 9}},
		{"start 0,1|period 0,-1|minrate 2", nil, []int{0, 4}},
		{"period 0", nil, []int{0, 0}},
		{"period 1|loop 3", nil, []int{4, 0, 0, 4, 0}},
		{"period 5|loop 2|loopdelay 1", nil, []int{4, 4, 0, 4, 4, 0}},
		{"period 1|loopdelay 1|loop-amount 2", nil, []int{4, 0, 4, 0, 0, 0}},
		{"start 0,2|rate 0,16|interpolate 1", nil, []int{3, 12, 16}}, // 4 and 12, less half a step's growth
		{"rate 100", nil, []int{20}},
		{"rate 100|maxrate 70", nil, []int{70}},
		{"rate 1|minrate 6", nil, []int{6}},
		{"mode timeofday|start 0.9|period 0.3", settings{"timeofday": 0.1}, []int{4}},
		{"mode timeofday|start 0.9|period 0.3", settings{"timeofday": 0.3}, []int{0}},
		{"mode anim|period 0.25|rate 50", settings{"speed": turn}, []int{50, 50}},
		{"mode anim|period 0.25|rate 3", settings{"speed": -2 * turn}, []int{6, 6}},
		{"mode anim|period 0.01|rate 1", settings{"speed": 15 * turn}, []int{15, 15}},
		{"mode anim2|period 0.5|loop 1|loopdelay 1", settings{"speed": turn}, []int{4, 0, 4}},
		{"mode speed|start 5,15|rate 2,12", settings{"speed": 4}, []int{0}},
		{"mode speed|start 5,15|rate 2,12", settings{"speed": 10}, []int{7}},
		{"mode speed|start 5,15|rate 2,12|interpolate 0", settings{"speed": 10}, []int{2}},
		{"mode stack|rate 10", nil, []int{10}},
		{"mode fire-temperature|start 0,1000|rate 0,20", settings{"firetemp": 250}, []int{5}},
		{"mode boiler-temperature|start 0,400|rate 0,20", settings{"boilertemp": 300}, []int{15}},
		{"mode lowpressurevalve", settings{"pressure": 10, "lowvalve": 10}, []int{0}},
		{"mode lowpressurevalve", settings{"pressure": 11, "lowvalve": 10}, []int{4}},
		{"mode highpressurevalve", settings{"pressure": 11, "highvalve": 12}, []int{0}},
		{"mode highpressurevalve", settings{"pressure": 13, "highvalve": 12}, []int{4}},
		{"mode nonsense", nil, []int{4}},
	} {
		in := start(t, config(c.tags), c.inputs)
		var got []int
		for range c.want {
			got = append(got, births(in, 1, 0))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s with %v: births %v, want %v", c.tags, c.inputs, got, c.want)
		}
	}
}

func TestSwitchRestartsTheClock(t *testing.T) {
	for mode, input := range map[string]string{
		"whistle": "whistle", "cyldrainl": "draincocks", "cyldrainr": "draincocks",
		"generator": "generator", "blow0": "blow0", "blow1": "blow1", "custom": "custom",
	} {
		in := start(t, config("start 0,1|rate 10,2|mode "+mode), nil)
		var got []int
		for _, on := range []float64{0, 1, 1, 0, 1} {
			in.Set(input, on)
			got = append(got, births(in, 1, 0))
		}
		if want := []int{0, 10, 2, 0, 10}; !slices.Equal(got, want) {
			t.Errorf("%s: births %v, want %v", mode, got, want)
		}
	}
}

func TestStackBeatsFourTimesATurn(t *testing.T) {
	in := start(t, config("mode stack|rate 20"), settings{"speed": wheelGirth / 8.0})
	for half := range 8 { // of a beat, and a second long
		formattest.Near(t, "births", float64(births(in, 1, 0)), float64(40*(1-half%2)), 1)
	}
}

func TestLooksOverLife(t *testing.T) {
	const tags = "rate 1|lifetime 2|minsize 1|maxsize 5|color 0,51,102,51"
	for _, f := range []float64{0.25, 0.5, 0.875} {
		p := run(start(t, config(tags+"|endcolor 255,0,0,153"), nil), 59.0/60+2*f, 0)[0]
		formattest.Near(t, "size", p.Size, 1+4*f, 1e-4)
		formattest.Near(t, "red", p.Color.R, f, 1e-4)
		formattest.Near(t, "blue", p.Color.B, 0.4*(1-f), 1e-4)
		formattest.Near(t, "alpha", p.Alpha, 0.2+0.4*f, 1e-4)

		p = run(start(t, config(tags), nil), 59.0/60+2*f, 0)[0]
		formattest.Near(t, "blue with no endcolor", p.Color.B, 0.4+0.6*f, 1e-4)
		formattest.Near(t, "alpha with no endcolor", p.Alpha, (0.2+0.8*f)*min(1, 4*(1-f)), 1e-4)
	}
}

func TestConeAndDirection(t *testing.T) {
	for tags, want := range map[string][2]float64{"": {0.2, 0.2}, "conesize 0.5": {0.5, 0.5}, "conesize 1,0": {1, 0}, "conesize 1,2,4": {0.25, 0.5}} {
		var widest [2]float64
		for _, p := range run(start(t, config("rate 999|maxrate 999|velocity 3|"+tags), nil), 1, 0) {
			formattest.Near(t, "speed", speed(p), 3, 1e-4)
			widest = [2]float64{max(widest[0], float64(p.Vel.X/p.Vel.Z)), max(widest[1], float64(p.Vel.Y/p.Vel.Z))}
		}
		formattest.Near(t, tags+": x", widest[0], want[0], want[0]/20)
		formattest.Near(t, tags+": y", widest[1], want[1], want[1]/20)
	}
}

func TestVelocityAfterASecond(t *testing.T) {
	const steam = "enable-steam-physics 1|spring 0|mass-scale 0|"
	wind := fx.Vec{X: 4}
	caught := func(rate float64) float32 { return float32(1 - math.Exp(-rate)) }
	for tags, want := range map[string]fx.Vec{
		"":                               {Z: 1},
		"direction 0,3,4|velocity 10":    {Y: 6, Z: 8},
		"direction 0,0,0":                {Z: 1},
		"accel 1,2,3":                    {X: 1, Y: 2, Z: 4},
		"accel -3":                       {Z: -2},
		"accel 2,0.5":                    {X: 2, Z: 3},
		"accel 60|physics-delay 0.755":   {Z: 16},
		"accel 9|maxspeedkph 18":         {Z: 5},
		"inherit-velocity 1":             {Y: 6, Z: 1},
		"drag 5":                         {Z: 1},
		steam:                            {X: 4 * caught(0.36), Z: 1 - caught(0.36)},
		steam + "drag 3|mass 2":          {X: 4 * caught(1.5), Z: 1 - caught(1.5)},
		steam + "drag 1|physics-delay 2": {Z: 1},
	} {
		in := start(t, config("rate 60|maxrate 60|conesize 0|"+tags), nil)
		in.SetVector("wind", wind)
		in.MoveTo(fx.Vec{Y: 0.1})
		if miss := run(in, 1, 0)[0].Vel.Sub(want); miss.Dot(miss) > 1e-6 {
			t.Errorf("%s: velocity %v, want %v", tags, want.Add(miss), want)
		}
	}
}

func TestAttachments(t *testing.T) {
	const tags = "\n{\nconesize 0\nrate 20\nattachment "
	in := start(t, "smoke0"+tags+"a.one\n}\nsmoke1"+tags+"A.Two\n}\nsmoke2"+tags+"a.one\n}", nil)
	for emitter, y := range []float64{0, attachmentGap, 0} {
		formattest.Near(t, "y", run(in, 0.1, emitter)[0].Pos.Y, y, 0)
	}
	in.Reset(1)
	in.SetVector("a.two", fx.Vec{Z: 3})
	in.SetVector("a.two.dir", fx.Vec{X: -5})
	p := run(in, 1, 1)[0]
	formattest.Near(t, "x", p.Pos.X, -float64(p.Age), 1e-4)
	formattest.Near(t, "z", p.Pos.Z, 3, 1e-4)
}

func TestEachTagMatters(t *testing.T) {
	const base = "start 0,0.5|period 0.5,0.5|rate 9|accel 1|enable-steam-physics 1|physics-delay 0.1|"
	values := map[string]string{
		"mode": "anim", "faces": "down", "enabled": "0", "direction": "1,0,0", "conesize": "1", "accel": "2",
		"inherit-velocity": "1", "maxspeedkph": "1", "enable-steam-physics": "0", "interpolate": "1",
		"loop": "2", "loopdelay": "1", "loop-amount": "1", "minrate": "15", "maxrate": "3",
		"start": "0,0.7", "period": "0.2", "rate": "5", "velocity": "2", "lifetime": "1", "minsize": "1", "maxsize": "1",
		"color": "1,2,3,4", "endcolor": "1,2,3,4",
		"mass": "2", "mass-scale": "0", "drag": "1", "spring": "1", "dampening": "1", "physics-delay": "0.3",
		"attachment": "a.other", "texture": "<kuid:1:2>", "file": "smoke.tfx",
	}
	changes := map[string][]formattest.Change{}
	for _, name := range tagNames {
		// The second container shows the attachment, which is set apart from the first's.
		file := func(tags string) string { return config(base+"velocity 1,3|"+tags) + "smoke1 {}" }
		changes[name] = []formattest.Change{{Before: file(""), After: file(name + " " + values[name])}}
	}
	formattest.EachFieldMatters(t, Format, changes, "texture", "file")
}
