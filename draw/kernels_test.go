//go:build !motepack

package draw

import (
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/cores"
	"github.com/mote4k/mote/tools/alloctest"
)

// plainly runs draw with the vector kernels switched off.
func plainly(draw func()) {
	defer func(was bool) { cores.AVX2 = was }(cores.AVX2)
	cores.AVX2 = false
	draw()
}

// twinsAgree draws with and without the kernels, on a canvas that starts
// offset pixels into its memory, and compares all of that memory.
func twinsAgree(w, h, offset int, draw func(*Canvas)) bool {
	fast, plain := noise(w*h+24, 1, 7).Pix, noise(w*h+24, 1, 7).Pix
	draw(&Canvas{w, h, fast[offset:][:w*h]})
	plainly(func() { draw(&Canvas{w, h, plain[offset:][:w*h]}) })
	return slices.Equal(fast, plain)
}

func needKernels(t *testing.T) {
	if !cores.AVX2 {
		t.Skip("this build or processor has no vector kernels")
	}
}

func TestRowKernelsAgreeAtEveryLengthAndAlignment(t *testing.T) {
	needKernels(t)
	r := psys.Rand(1)
	for w := range 100 {
		for offset := range 8 {
			color, keep, factor := noise(1, 1, uint32(r)).Pix[0], r.Float()*1.1, int(r.Between(1, 10))
			for name, draw := range map[string]func(*Canvas){
				"Clear":     func(c *Canvas) { c.Clear(color) },
				"Fade":      func(c *Canvas) { c.Fade(keep) },
				"Rect":      func(c *Canvas) { c.Rect(0, 0, w, 1, color) },
				"AddCanvas": func(c *Canvas) { c.AddCanvas(noise(90, 3, 2)) },
				"Enlarge":   func(c *Canvas) { c.Enlarge(noise(100, 3, 2), factor) },
			} {
				if !twinsAgree(w, factor, offset, draw) {
					t.Fatalf("%s differs at width %d and offset %d", name, w, offset)
				}
			}
		}
	}
}

var (
	tame    = rapid.Float32Range(-5, 40)
	number  = rapid.OneOf(tame, tame, tame, tame, tame, tame, wild)
	anyTint = rapid.OneOf(anyColor, rapid.Map(anyColor, Color.Light), rapid.Just(White))
)

// The tests of "mote web" run this one in a browser too.
func TestStampKernelAgrees(t *testing.T) {
	if runtime.GOARCH != "wasm" {
		needKernels(t)
	}
	rapid.Check(t, func(t *rapid.T) {
		f := func() float32 { return number.Draw(t, "number") }
		size := func() int { return rapid.IntRange(1, 40).Draw(t, "size") }
		for offset := range 8 {
			s := Stamp{noise(size(), size(), 3), f(), f(), f(), f(), f() * 9, f() / 40, f() / 40, anyTint.Draw(t, "tint"), nil}
			// No kernel takes a stamp with a Blend, so the second is drawn plainly everywhere.
			if !twinsAgree(size(), size(), offset, func(c *Canvas) { c.Stamp(&s); s.Blend = Color.Over }) {
				t.Fatalf("differs for %+v", s)
			}
		}
	})
}

func TestPointKernelsAgree(t *testing.T) {
	needKernels(t)
	rapid.Check(t, func(t *rapid.T) {
		mask := rapid.SampledFrom([]Color{White, White.Light()}).Draw(t, "mask")
		dots := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Dot {
			return Dot{number.Draw(t, "x"), number.Draw(t, "y"), anyColor.Draw(t, "color") & mask}
		}), 40, 40).Draw(t, "dots")
		for n := range dots {
			if !twinsAgree(30, 20, n%8, func(c *Canvas) { c.Points(dots[n:]) }) {
				t.Fatalf("differs from dot %d", n)
			}
		}
	})
}

// crowd returns batches large enough to be shared among cores.
func crowd() (dots []Dot, stamps []Stamp) {
	r, sprite := psys.Rand(1), NewSprite(8, Glow)
	for i, color := range noise(2*manyDots, 1, 1).Pix {
		x, y := 50+60*r.Signed(), 40+50*r.Signed()
		dots = append(dots, Dot{x, y, color})
		if i < 500 {
			stamps = append(stamps, Stamp{sprite, x, y, 30 * r.Signed(), 30 * r.Signed(), 180 * r.Signed(), r.Signed(), r.Signed(), color, nil})
		}
	}
	return dots, stamps
}

func TestBatchesGiveTheSamePictureOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	dots, stamps := crowd()
	want := [2]*Canvas{NewCanvas(101, 80), NewCanvas(101, 80)}
	for _, d := range dots {
		want[0].Point(d.X, d.Y, d.Color)
	}
	for i := range stamps {
		want[1].Stamp(&stamps[i])
	}
	for _, threads := range []int{1, 2, 3, 7, 100} {
		runtime.GOMAXPROCS(threads)
		got := [2]*Canvas{NewCanvas(101, 80), NewCanvas(101, 80)}
		got[0].Points(dots)
		got[1].Stamps(stamps)
		if !slices.Equal(got[0].Pix, want[0].Pix) || !slices.Equal(got[1].Pix, want[1].Pix) {
			t.Errorf("%d threads draw another picture", threads)
		}
	}
}

func TestDrawingDoesNotAllocate(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2))
	dots, stamps := crowd()
	c, large := NewCanvas(100, 80), NewCanvas(200, 160)
	frame := func() {
		c.Clear(0)
		c.Fade(0.5)
		c.Points(dots)
		c.Stamps(stamps)
		c.Stamp(&Stamp{Sprite: solid, W: 9, H: 9})
		c.Triangle(&Triangle{Corners: [3]Vertex{{}, {X: 9}, {Y: 9}}})
		c.Line(0, 0, 50, 50, Fire.At(0.5))
		large.Enlarge(c, 2)
	}
	if err := alloctest.None(50, frame); err != nil {
		t.Error(err)
	}
}
