package fte

import (
	"math"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

func posX(p fx.Particle) float32    { return p.Pos.X }
func posZ(p fx.Particle) float32    { return p.Pos.Z }
func velX(p fx.Particle) float32    { return p.Vel.X }
func velZ(p fx.Particle) float32    { return p.Vel.Z }
func radius(p fx.Particle) float32  { return float32(length(p.Pos)) }
func speed(p fx.Particle) float32   { return float32(length(p.Vel)) }
func size(p fx.Particle) float32    { return p.Size }
func angle(p fx.Particle) float32   { return p.Angle }
func red(p fx.Particle) float32     { return 255 * p.Color.R }
func opacity(p fx.Particle) float32 { return p.Alpha }

type measure func(fx.Particle) float32

func TestRangesAtBirth(t *testing.T) {
	redLessBlue := func(p fx.Particle) float32 { return 255 * (p.Color.R - p.Color.B) }
	for _, c := range []struct {
		fields string
		of     measure
		lo, hi float64
	}{
		{"spawnorg 10 4", posX, -10, 10},
		{"spawnorg 10 4", posZ, -4, 4},
		{"spawnorg 10; spawnvel -30", func(p fx.Particle) float32 { return p.Vel.X + 3*p.Pos.X }, 0, 0},
		{"spawnmode circle; spawnorg 10", radius, 10, 10},
		{"spawnmode circle; spawnorg 10", posZ, -10, 10},
		{"spawnmode circle; spawnorg 10 0; spawnvel 50", velZ, 0, 0},
		{"spawnmode ball; spawnorg 10", radius, 0, 10},
		{"spawnmode spiral; spawnorg 10", radius, 0, 10},
		{"spawnmode distball 0 3; spawnorg 10", radius, 20, 40},
		{"spawnmode uniformcircle 0.25; spawnorg 10", posX, 0, 10},
		{"spawnmode telebox; spawnorg 16 8; spawnvel 100", posX, -16, 15},
		{"spawnmode telebox; spawnorg 16 8; spawnvel 100", posZ, -7, 8},
		{"spawnmode telebox 0.25; spawnorg 15; spawnvel 100", speed, 75, 100},
		{"spawnmode lavasplash; spawnorg 128 64; spawnvel 100", posZ, -64, 0},
		{"spawnmode lavasplash; spawnorg 128 64; spawnvel 100", speed, 44.248, 100},
		{"spawnmode syncfield; spawnorg 64", radius, 48, 80},
		{"spawnmode syncfield 0 8; spawnorg 64", radius, 56, 72},
		{"orgadd 2 6; up 10", posZ, 4, 8},
		{"veladd 20 60", velZ, -60, -20},
		{"veladd 0 60", velZ, 0, 0},
		{"orgwrand 5 0 0; orgbias 1 2 3", posX, -4, 6},
		{"randomvel 30", speed, 1.5, 30},
		{"randomvel 0 100 140", velZ, 100, 140},
		{"velbias 0 0 9; randomvel 5 0", velZ, 0, 0},
		{"scale 2 6", size, 2, 6},
		{"scale 2; scalerand 4; scalefactor 3", size, 6, 18},
		{"alpha 0.2 0.6", opacity, 0.2, 0.6},
		{"alpha 0.8; colorindex 256", opacity, 0.4, 0.4},
		{"", angle, -180, 180},
		{"rotationstart 45 90", angle, 45, 90},
		{"rgb 100; rgbrand -40 0 0", red, 60, 100},
		{"rgbrandf 0.2", redLessBlue, -51, 51},
		{"rgbrandf 0.2; rgbrandsync 1", redLessBlue, 0, 0},
		{"colorindex 0x02 3", red, 31, 63},
		{"colorindex 010", red, 123, 123},                    // entry 8
		{"rampmode nearest; rampindex 015", red, 235, 235},   // entry 15
		{"rampmode nearest; rampindexlist 1e1", red, 15, 15}, // entry 1
		{"colorindex 010", red, 123, 123},
		{"die 3 1", func(p fx.Particle) float32 { return p.Age }, 0, 2},
		{"diesubrand 1", opacity, 0.5, 1},
		{"diesubrand 1; rgbdelta -100", red, 155, 255},
		{"diesubrand 1; scaledelta 50", size, 8, 8},
	} {
		spread(t, c.fields, scene{}.born(t, oneLayer("count 8192; "+c.fields)), c.of, c.lo, c.hi)
	}
}

func TestCounts(t *testing.T) {
	const steady = "r_effect model t"
	for _, c := range []struct {
		text        string
		steps, want int
	}{
		{oneLayer(""), 1, 0},
		{oneLayer("count 0.1"), 1, 1},
		{oneLayer("count 2 0 3"), 1, 5},
		{oneLayer("count 0.5; perframe"), 1, 30},
		{oneLayer("count 1; die 0"), 1, 1},
		{oneLayer("count 1; die 0"), 2, 0},
		{oneLayer("count 1; die 0.5"), 31, 1},
		{oneLayer("count 1; die 0.5"), 32, 0},
		{oneLayer("count 1; placeholder"), 1, 0},
		{oneLayer("count 1; placeholder; spawnmode ball"), 1, 1}, // it is a spawn mode, so another replaces it
		{oneLayer("count 1") + block("+t", "placeholder") + block("+t", visible+"count 2"), 1, 1},
		{oneLayer("count 30") + steady, 60, 30},
		{oneLayer("count 30; nostate") + steady, 60, 60},
		{oneLayer("count 0 0 2") + steady, 60, 120},
		{oneLayer("count 1; die 0") + steady, 7, 1},
		{oneLayer("count 120; spawntime 0.25") + steady, 60, 8},
		{oneLayer("spawnchance 0") + block("+t", visible+"count 5"), 1, 0},
		{oneLayer("count 2") + block("+t", visible+"count 5; spawnchance 0"), 1, 2},
		{block("tex_water", visible+"count 1; rainfrequency 10"), 61, 66}, // 256² × 10 / 10000 a second
	} {
		wantCount(t, c.text, scene{}.after(t, c.text, c.steps), c.want)
	}
}

func TestSpawnChance(t *testing.T) {
	in := scene{}.start(t, oneLayer("count 1; spawnchance 0.25"))
	for range 400 {
		in.Fire()
	}
	formattest.Near(t, "bursts", float64(in.Live()), 100, 25)
}

func TestTrails(t *testing.T) {
	along := scene{to: fx.Vec{X: 64}}
	for fields, want := range map[string][]fx.Vec{
		"step 24":             {{}, {X: 24}},
		"step 24; averageout": {{}, {X: 64.0 / 3}, {X: 128.0 / 3}, {X: 64}},
		"step 32; orgadd 5 9": {{X: 5}, {X: 37}},
		"count 2":             {{}, {}},
		"step 40 0 1":         {{}, {X: 40}},
		"step 16; spawnmode spiral 64; spawnorg 2":                     {{Z: 2}, {X: 16, Y: 2}, {X: 32, Z: -2}, {X: 48, Y: -2}},
		"step 32; spawnmode spiral 64 90; spawnorg 2":                  {{Z: -2}, {X: 32, Z: 2}},
		"step 64; spawnmode circle; spawnorg 2":                        {{Z: 2}},
		"step 16; spawnmode tracer; spawnorg 3":                        {{Y: -3}, {X: 16, Y: 3}, {X: 32, Y: -3}, {X: 48, Y: 3}},
		"step 16; spawnmode tracer 2; spawnorg 3":                      {{Y: 3}, {X: 16, Y: -3}, {X: 32, Y: -3}, {X: 48, Y: 3}},
		"step 64; averageout; spawnorg 9; nospreadfirst; nospreadlast": {{}, {X: 64}},
	} {
		particles := along.born(t, oneLayer(fields))
		wantCount(t, fields, particles, len(want))
		for i, p := range particles {
			nearVec(t, fields, p.Pos, want[i])
		}
	}
	for i, p := range along.born(t, oneLayer("step 4; colorindex 1; citracer")) {
		formattest.Near(t, "a tracer's red", red(p), []float64{15, 139}[(i+1)/4%2], 0.01)
	}
}

func TestMovingSourceKeepsItsSpacing(t *testing.T) {
	for fields, want := range map[string]int{"step 10": 18, "step 10; nostate": 0, "step 10 0 1": 78} {
		in := scene{}.start(t, oneLayer(fields))
		for step := range 60 {
			in.MoveTo(fx.Vec{X: 3.01 * float32(step+1)})
			in.Step()
		}
		wantCount(t, fields, formattest.Live(in), want)
	}
}

func TestFlurry(t *testing.T) {
	particles := scene{}.after(t, oneLayer("count 999; flurry 20"), 5)
	spread(t, "sideways speed", particles, velX, -20, 20)
	spread(t, "upward speed", particles, velZ, 0, 0)
}

func TestEmit(t *testing.T) {
	child := block("c", visible+"count 1; veladd 0.5")
	particles := scene{}.after(t, oneLayer("count 1; velbias 60 0 0; emit c; emitstart 0.25; emitinterval 9")+child, 17)
	wantCount(t, "after emitstart", particles, 2)
	nearVec(t, "the child's place", particles[1].Pos, fx.Vec{X: 17})
	nearVec(t, "its velocity", particles[1].Vel, fx.Vec{X: 30})

	trail := oneLayer("count 2; velbias 61 0 0; emit c; emitinterval -1") + block("c", visible+"step 10")
	wantCount(t, "trails", scene{}.after(t, trail, 60), 2+2*6)
	wantCount(t, "from one frame", scene{}.after(t, oneLayer("count 3; die 0; emit c")+block("c", visible+"count 120"), 9), 3*2)
}

func TestLoopsStayWithinTheCap(t *testing.T) {
	for name, text := range map[string]string{
		"emit":     block("a", visible+"count 9; emit b; assoc b") + block("b", visible+"count 9; emit a; assoc a"),
		"itself":   oneLayer("count 9; emit t"),
		"trail":    oneLayer("step 0.1; velbias 600 0 0; emit t; emitinterval -1") + "r_effect a.mdl t",
		"cliptype": block("a", visible+"count 9; velbias 0 0 -2000; cliptype b; clipcount 9") + block("b", visible+"count 9; up 20; velbias 0 0 -2000; cliptype c; clipcount 9") + block("c", visible+"count 9; up 20; velbias 0 0 -2000; cliptype b; clipcount 9"),
	} {
		in, most := scene{world: newRoom()}.start(t, text), 0
		for range 30 {
			in.Step()
			most = max(most, in.Live())
		}
		if most > mostParticles || most < mostParticles/4 {
			t.Errorf("%s: %d particles", name, most)
		}
	}
}

// A room is a floor that keeps its stains.
type room struct {
	fx.Ground
	stains []fx.Stain
}

func (r *room) Stain(s fx.Stain) { r.stains = append(r.stains, s) }

func newRoom() *room { return &room{Ground: fx.Ground{Up: fx.Vec{Z: 1}, Floor: -20}} }

const falling = "count 1; velbias 30 0 -120; "

func TestCollision(t *testing.T) {
	splash := block("c", visible+"count 2; veladd 10")
	for fields, want := range map[string][]fx.Vec{
		"":                                      {{X: 30, Z: -120}},
		"cliptype t":                            {{X: 30, Z: -24}},
		"bounce 1.5":                            {{X: 30, Z: 60}},
		"cliptype t; clipbounce 1":              {{X: 30}},
		"clipbounce -1":                         {},
		"cliptype nothing":                      {},
		"stains 1":                              {},
		"cliptype c":                            {{Z: 8}},
		"cliptype c; clipcount 3; clipbounce 2": {{Z: 20}, {Z: 20}, {Z: 20}},
		"cliptype c; clipbounce 0":              {fx.Vec{X: 30, Z: -120}.Scale(10 / float32(math.Hypot(30, 120)))},
	} {
		particles := scene{world: newRoom()}.after(t, oneLayer(falling+fields)+splash, 16)
		wantCount(t, fields, particles, len(want))
		for i, p := range particles {
			nearVec(t, fields, p.Vel, want[i])
		}
	}
}

func TestStainsAndDecals(t *testing.T) {
	r := newRoom()
	scene{world: r}.after(t, oneLayer(falling+"rgb 255 0 0; stains 2"), 16)
	if len(r.stains) != 1 || r.stains[0].Strength != 2 || r.stains[0].Color != (fx.RGB{R: 1}) {
		t.Fatalf("stains: %+v", r.stains)
	}
	nearVec(t, "the stain", r.stains[0].Pos, fx.Vec{X: 5, Z: -20})

	for fields, want := range map[string]fx.Vec{
		"type decal; count 9; scale 50; scaledelta 9; gravity 99": {Z: -20},
		falling + "scale 50; clipbounce -2":                       {X: 5, Z: -20},
	} {
		particles := scene{world: r}.after(t, oneLayer(fields), 30)
		wantCount(t, fields, particles, 1)
		nearVec(t, fields, particles[0].Pos, want)
		formattest.Near(t, "a decal's size", particles[0].Size, 50, 0)
	}
	wantCount(t, "no wall in reach", scene{world: r}.after(t, oneLayer("type decal"), 1), 0)
}

func TestLiquid(t *testing.T) {
	wet := newRoom()
	wet.Water = new(float32(10))
	rest := block("+t", visible+"count 2") + block("bubbles", visible+"count 4") + block("+bubbles", visible+"count 8; notunderwater")
	for fields, want := range map[string][2]int{
		"": {3, 3}, "inwater bubbles": {3, 4}, "inwater nothing": {3, 0}, "underwater": {2, 3}, "notunderwater": {3, 2},
		"underwater; notunderwater": {3, 2}, "notunderwater; underwater": {3, 2}, "placeholder; underwater": {2, 0},
	} {
		wantCount(t, fields+" in air", scene{world: newRoom()}.born(t, oneLayer("count 1;"+fields)+rest), want[0])
		wantCount(t, fields+" in water", scene{world: wet}.born(t, oneLayer("count 1;"+fields)+rest), want[1])
	}
}
