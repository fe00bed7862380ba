package fx

import (
	"math"
	"testing"
)

// halfway returns a particle with a look, one second after its birth and in the
// middle of its life.
func halfway(t *testing.T, aged float32, look Look) Particle {
	return run(play(t, one(Emitter{Life: Exactly(2 + 2*aged), Aged: Exactly(aged), Look: look})), 60)[0]
}

func TestTracks(t *testing.T) {
	keys := []Key{{0, 2}, {0.25, 4}, {0.75, 8}, {1, 0}}
	for _, c := range []struct {
		name  string
		aged  float32
		track Track
		want  float64
	}{
		{"default", 0, Track{}, 1},
		{"start to end", 0, Track{Start: just(10), End: just(4)}, 7},
		{"ends are not negative", 0, Track{Start: just(10), End: just(-30)}, 5},
		{"nor is the value", 0, Track{Rate: Exactly(-30)}, 0},
		{"relative", 0, Track{Start: just(10), End: just(4), Relative: true}, 12},
		{"rate", 0, Track{Start: just(10), Rate: Exactly(-3)}, 7},
		{"rate and age at birth", 0.5, Track{Start: just(10), Rate: Exactly(-3), Aged: 4}, 9},
		{"friction", 0, Track{Start: just(0), End: just(20), Friction: Exactly(3)}, 10 * (1 - math.Pow(1-3./60, 60)) / 3},
		{"linear keys", 0, Track{Start: just(10), Keys: keys}, 60},
		{"stepped keys", 0, Track{Keys: keys, Curve: CurveStepped}, 4},
		{"added keys", 0, Track{Keys: keys, Curve: CurveAdded}, 1 + 6 - 2},
		{"added since birth", 1, Track{Keys: keys, Curve: CurveAdded}, 1 + 6 - 4},
		{"before the first key", 0, Track{Keys: keys[2:]}, 8},
		{"after the last", 0, Track{Keys: keys[:2]}, 4},
	} {
		near(t, c.name, halfway(t, c.aged, Look{Size: c.track}).Size, c.want, 1e-4)
	}
}

func TestTints(t *testing.T) {
	keys := []ColorKey{{0, RGB{1, 1, 0}}, {1, RGB{1, 0, 1}}}
	for _, c := range []struct {
		name string
		aged float32
		tint Tint
		want RGB
	}{
		{"ends are clamped", 0, Tint{Start: justColor(3, 0, 0.2), End: justColor(0, -1, 0.4)}, RGB{0.5, 0, 0.3}},
		{"a rate is not", 0, Tint{Rate: RGB{1, -2, 0}}, RGB{2, -1, 1}},
		{"rate with an end", 0.25, Tint{Rate: RGB{R: -1}, RateTime: 0.75, Aged: RGB{G: -1}}, RGB{0.5, 0.75, 1}},
		{"keys", 0, Tint{Start: justColor(0.5, 1, 1), Keys: keys}, RGB{0.5, 0.5, 0.5}},
		{"stepped keys", 0, Tint{Keys: keys, Curve: CurveStepped}, RGB{1, 1, 0}},
		{"added keys", 0, Tint{Keys: keys, Curve: CurveAdded}, RGB{1, 0.5, 1.5}},
		{"palette", 0, Tint{Palette: []RGB{{0.1, 0.2, 0.3}}}, RGB{0.1, 0.2, 0.3}},
	} {
		nearColor(t, c.name, halfway(t, c.aged, Look{Color: c.tint}).Color, c.want)
	}
}

func TestFades(t *testing.T) {
	for _, c := range []struct{ in, out, want float32 }{
		{0.5, 0.5, 1}, {1.25, 0, 0.8}, {0, 1.6, 0.625}, {9, 9, 0.5}, {0.75, 9, 0.8}, {-1, -1, 1},
	} {
		p := halfway(t, 0, Look{FadeIn: Exactly(c.in), FadeOut: Exactly(c.out), FadeColor: true})
		near(t, "alpha", p.Alpha, float64(c.want), 1e-5)
		near(t, "green", p.Color.G, float64(c.want), 1e-5)
	}
}

func TestWholeAngles(t *testing.T) {
	p := halfway(t, 0, Look{Angle: Track{Start: just(-10.9), End: just(20.9)}, WholeAngles: true})
	near(t, "angle", p.Angle, 5, 1e-5)
}

func TestRandomLooksStayWithTheirParticle(t *testing.T) {
	in := play(t, burstOf(2000, Emitter{
		Life: Range{0.1, 5},
		Look: Look{Color: Tint{Start: &ColorRange{Max: RGB{1, 0.5, 1}, Sync: RGB{1, 1, 0}}}},
		Draw: Draw{Order: OrderAny, Sprite: Sprite{Region: &Region{Cells: 4}}},
	}))
	all := run(in, 1)
	even(t, "red", all, 0, 1, func(p Particle) float32 { return p.Color.R })
	even(t, "cell", all, 0, 3, func(p Particle) float32 { return float32(p.Cell) })
	colors := map[[2]float32]bool{}
	for _, p := range all {
		near(t, "green, in step with red", p.Color.G, float64(p.Color.R/2), 1e-6)
		colors[[2]float32{p.Life, p.Color.B}] = true
	}
	for _, p := range run(in, 100) {
		if !colors[[2]float32{p.Life, p.Color.B}] {
			t.Fatalf("no particle began as %+v", p)
		}
	}
}

func TestStripes(t *testing.T) {
	in := play(t, Emitter{
		Emit: Emit{Trail: &Trail{Spacing: 1}},
		Look: Look{Color: Tint{Palette: []RGB{{}}, Stripes: []RGB{{R: 1}}, StripeLength: 3}},
	})
	in.Trail(Vec{}, Vec{X: 12})
	for i, p := range run(in, 0) {
		near(t, "red", p.Color.R, float64((i+1)/3%2), 0)
	}
}

func TestUniformPoolsCanBeReadInBulk(t *testing.T) {
	e := Emitter{
		Life: Range{1, 2}, Anchor: AnchorSource, Emit: Emit{Rate: Exactly(100)}, Launch: Launch{Box: xyz(1, 1, 1)},
		Look: Look{Size: Track{End: just(9)}, Color: Tint{End: justColor(1, 0, 0)}},
	}
	in := play(t, e)
	in.JumpTo(Vec{X: 7})
	in.Seek(100)
	pool := &in.Pools()[0]
	columns := pool.Columns()
	if !pool.Uniform() || len(columns.X) != pool.Len() {
		t.Fatalf("uniform is %v, with %d of %d rows", pool.Uniform(), len(columns.X), pool.Len())
	}
	stages := make([]uint8, pool.Len())
	pool.Stages(0, stages[:3])
	pool.Stages(3, stages[3:])
	for i := range columns.X {
		var single, bulk Particle
		pool.Read(i, &single)
		pool.LookAt(columns.Age[i]/columns.Life[i], &bulk)
		nearVec(t, "place", xyz(columns.X[i], columns.Y[i], columns.Z[i]).Add(columns.Offset), single.Pos, 0)
		nearColor(t, "colour", bulk.Color, single.Color)
		near(t, "stage", float32(stages[i]), float64(single.Age/single.Life*LastStage), 0.501)
		near(t, "size", bulk.Size, float64(single.Size), 0)
	}
	for _, look := range []Look{{Size: Track{Start: &Range{1, 2}}}, {FadeIn: Exactly(1)}, {Angle: Track{Rate: Exactly(1)}}} {
		if e.Look = look; play(t, e).Pools()[0].Uniform() {
			t.Errorf("%+v is called uniform", look)
		}
	}
}
