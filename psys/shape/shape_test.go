package shape

import (
	"math"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/tools/alloctest"
)

func distance(a, b psys.Vec) float64 { return math.Sqrt(float64(a.Sub(b).Dot(a.Sub(b)))) }

func TestRoundShapesAreCoveredEvenly(t *testing.T) {
	// Points spread evenly have their mean at the centre, and share the square
	// of the radius equally among the axes that the shape spans.
	for name, test := range map[string]struct {
		point   func(*psys.Rand) psys.Vec
		squares psys.Vec
	}{
		"Ring":   {Ring, psys.Vec{X: 1. / 2, Y: 1. / 2}},
		"Sphere": {Sphere, psys.Vec{X: 1. / 3, Y: 1. / 3, Z: 1. / 3}},
	} {
		const n = 20000
		var mean, squares psys.Vec
		r := psys.Rand(1)
		for range n {
			p := test.point(&r)
			if radius := distance(p, psys.Vec{}); math.Abs(radius-1) > 1e-4 {
				t.Fatalf("%s has a point at radius %v", name, radius)
			}
			mean, squares = mean.Add(p.Scale(1./n)), squares.Add(p.Mul(p).Scale(1./n))
		}
		if distance(mean, psys.Vec{}) > 0.02 || distance(squares, test.squares) > 0.01 {
			t.Errorf("%s has mean %v and mean square %v", name, mean, squares)
		}
	}
}

func TestCoilIsATorusKnot(t *testing.T) {
	coil := Coil{Radius: 2, Width: 1, Height: 0.5, Around: 2, Through: 3}
	for i := range 101 {
		at := float64(i) / 100
		around, through := 4*math.Pi*at+math.Pi/6, 6*math.Pi*at
		r := 2 + math.Cos(through)
		want := psys.Vec{X: float32(r * math.Cos(around)), Y: float32(math.Sin(through) / 2), Z: float32(r * math.Sin(around))}
		if got := coil.At(float32(at), 30); distance(got, want) > 1e-3 {
			t.Errorf("At(%v) = %v, want %v", at, got, want)
		}
	}
}

func TestGatherThenBurst(t *testing.T) {
	home := psys.Vec{X: 3, Y: -4}
	p := psys.Particle{Vel: psys.Vec{Z: 99}}
	for step := 1.0; step <= 20; step++ {
		Gather(&p, home, 0.25)
		p.Pos = p.Pos.Add(p.Vel)
		if got, want := distance(p.Pos, home), 5*math.Pow(0.75, step); math.Abs(got-want) > 1e-5 {
			t.Fatalf("after %v steps it is %v from home, want %v", step, got, want)
		}
	}
	p = psys.Particle{Pos: home, Vel: psys.Vec{Z: 1}}
	if Burst(&p, 0.5); p.Vel != (psys.Vec{X: 1.5, Y: -2, Z: 1}) {
		t.Errorf("a burst gives the velocity %v", p.Vel)
	}
}

func TestSwirlHasNoDivergence(t *testing.T) {
	r := psys.Rand(2)
	var strongest float64
	for range 500 {
		at, phase := r.InBox(psys.Vec{X: 500, Y: 500, Z: 500}), 360*r.Float()
		var divergence float32
		for _, axis := range []psys.Vec{{X: 1}, {Y: 1}, {Z: 1}} {
			divergence += Swirl(at.Add(axis), phase).Sub(Swirl(at.Sub(axis), phase)).Dot(axis)
		}
		if math.Abs(float64(divergence)) > 1e-4 {
			t.Fatalf("the divergence at %v is %v", at, divergence)
		}
		strongest = max(strongest, distance(Swirl(at, phase), psys.Vec{}))
	}
	if strongest < 2 || strongest > 2*math.Sqrt(3) {
		t.Errorf("the strongest wind is %v", strongest)
	}
}

func TestScroll(t *testing.T) {
	for left, want := range map[float32]psys.Vec{
		4: {X: 1, Y: 1.5, Z: 7}, 5: {X: 0, Y: 1, Z: 7}, 6: {X: -1, Y: 0.5, Z: 7}, 8: {X: -3, Y: 1.5, Z: 7},
	} {
		if got := Scroll(psys.Vec{X: 5, Y: 1, Z: 7}, left, 0.5); distance(got, want) > 1e-4 {
			t.Errorf("scrolled by %v it is at %v, want %v", left, got, want)
		}
	}
}

// picture draws the points that a text shape returns.
func picture(text string, point func(string, *psys.Rand) psys.Vec) string {
	width := len(text)*Advance - 1
	rows := []byte(strings.Repeat(strings.Repeat(".", width)+"\n", glyphSize))
	r := psys.Rand(3)
	for range 500 * len(text) {
		p := point(text, &r)
		rows[int(2.5-p.Y)*(width+1)+int(p.X+float32(width)/2)] = '#'
	}
	return string(rows)
}

func TestTextSpellsItsLetters(t *testing.T) {
	const want = "" +
		"#.....####..........#..\n" +
		"#.........#.........#..\n" +
		"#......###..........#..\n" +
		"#.....#................\n" +
		"#####.#####.........#..\n"
	for _, text := range []string{"L2 !", "l2\n!", "L2\xff!", "L2~!"} {
		if got := picture(text, Dot); got != want {
			t.Errorf("the dots of %q are\n%s", text, got)
		}
		if got := picture(text, Word); got != want {
			t.Errorf("the word %q is\n%s", text, got)
		}
	}
}

func TestTextIsDrawnAsItsStringIs(t *testing.T) {
	text := Text("Bar 000")
	for n, want := range map[int]string{0: "Bar 000", 42: "Bar 042", 98765: "Bar 765", -7: "Bar -07", math.MinInt16: "Bar -68"} {
		if text[4:].SetNumber(n); string(text) != want {
			t.Errorf("SetNumber(%d) gives %q, want %q", n, text, want)
		}
		for seed := range psys.Rand(50) {
			if a, b := seed, seed; text.Dot(&a) != Dot(want, &b) || text.Word(&a) != Word(want, &b) {
				t.Fatalf("%q differs with seed %d", want, seed)
			}
		}
	}
	r := psys.Rand(1)
	if err := alloctest.None(10, func() { text[7:].SetNumber(-1); text.Word(&r) }); err != nil {
		t.Error(err)
	}
}

func TestEveryCharacterLooksDifferent(t *testing.T) {
	seen := map[string]rune{picture(" ", Dot): ' '}
	for _, c := range "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!'+,-.:?" {
		look := picture(string(c), Dot)
		if twin, ok := seen[look]; ok {
			t.Errorf("%c looks like %q", c, twin)
		}
		seen[look] = c
	}
}

func TestBlankTextIsAtTheOrigin(t *testing.T) {
	for _, text := range []string{"", "   ", "日本"} {
		if p := Dot(text, new(psys.Rand)); p != (psys.Vec{}) {
			t.Errorf("%q has a dot at %v", text, p)
		}
	}
}
