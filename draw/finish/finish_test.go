package finish

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/tools/alloctest"
)

// grey is the pixel that an amount of white light should give.
func grey(light float64) draw.Color {
	return draw.Black | 0x010101*draw.Color(min(272*math.Sqrt(light/(1+light)), 255))
}

func white(light float32) Light { return Light{X: light, Y: light, Z: light} }

func TestOnePixel(t *testing.T) {
	for _, test := range []struct {
		name  string
		film  Film
		light float32
		want  draw.Color
	}{
		{"darkness", Film{}, 0, draw.Black},
		{"a quarter of white", Film{}, 0.06, 0xff404040},
		{"three quarters", Film{}, 1, 0xffc0c0c0},
		{"white", Film{}, 8, draw.White},
		{"far beyond white", Film{}, 1e30, draw.White},
		{"half faded", Film{Fade: 0.5}, 1, grey(0.5)},
		{"faded", Film{Fade: 1, Flash: 9}, 9, draw.Black},
		{"a flash", Film{Flash: 0.25}, 0.5, grey(0.75)},
	} {
		c := draw.NewCanvas(1, 1)
		test.film.Fit(c)
		test.film.Add(0.5, 0.5, white(test.light/2))
		test.film.Add(0, 0.99, white(test.light/2))
		if test.film.Develop(c); c.Pix[0] != test.want {
			t.Errorf("%s is %08x, want %08x", test.name, c.Pix[0], test.want)
		}
	}
}

func TestExposeThenDevelopChangesNothing(t *testing.T) {
	c := draw.NewCanvas(16, 16)
	for i := range c.Pix {
		c.Pix[i] = draw.Black | draw.Color(i<<16|(255-i)<<8|i*7&255)
	}
	want := slices.Clone(c.Pix)
	var film Film
	film.Expose(c)
	if film.Develop(c); !slices.Equal(c.Pix, want) {
		t.Errorf("got %08x\nwant %08x", c.Pix, want)
	}
}

func TestTrailsDieAwayGeometrically(t *testing.T) {
	c, film := draw.NewCanvas(1, 1), Film{Trails: 0.75}
	film.Fit(c)
	film.Add(0, 0, white(2))
	for frame := range 500 {
		film.Develop(c)
		if want := grey(2 * math.Pow(0.75, float64(frame))); c.Pix[0] != want {
			t.Fatalf("frame %d is %08x, want %08x", frame, c.Pix[0], want)
		}
	}
	const leastNormal = 0x1p-126
	if at := film.cells[0]; at.light.X < leastNormal || at.glow.X < leastNormal {
		t.Errorf("the film has sunk to %v", at)
	}
}

// steadyGlow returns the glow round one point that has shone for a while.
func steadyGlow(size int, x, y float32) func(x, y int) float64 {
	c, film := draw.NewCanvas(size, size), Film{Glow: 1}
	film.Fit(c)
	for range 20 {
		film.Add(x, y, Light{X: 1000})
		film.Develop(c)
	}
	// This is the glow that the next frame would show.
	film.blur(size, size, size, 1)
	film.blur(size, 1, size, size)
	return func(x, y int) float64 { return float64(film.cells[y*size+x].glow.X) }
}

func TestGlowIsSymmetricAndAsMuchAgain(t *testing.T) {
	const middle = 64
	glow := steadyGlow(2*middle+1, middle, middle)
	var sum float64
	for y := range 2*middle + 1 {
		for x := range 2*middle + 1 {
			sum += glow(x, y)
		}
	}
	if math.Abs(sum-1000) > 1 {
		t.Errorf("1000 of light gives %v of glow", sum)
	}
	for d := 1; d < middle/2; d++ {
		right := glow(middle+d, middle)
		for _, other := range []float64{glow(middle-d, middle), glow(middle, middle+d), glow(middle, middle-d)} {
			if math.Abs(other/right-1) > 0.001 {
				t.Errorf("%d pixels away the glow is %v on one side and %v on another", d, right, other)
			}
		}
		if right >= glow(middle+d-1, middle) {
			t.Errorf("the glow does not fall at %d pixels", d)
		}
	}
}

func TestGlowDoesNotWrapRoundTheEdge(t *testing.T) {
	if across := steadyGlow(64, 63, 32)(0, 33); across > 1e-5 {
		t.Errorf("the far edge glows by %v", across)
	}
}

func TestAddClips(t *testing.T) {
	c := draw.NewCanvas(4, 3)
	var film Film
	film.Add(0, 0, white(1)) // before it has a size
	film.Fit(c)
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	for _, bad := range []float32{-0.01, 4, 1e30, -1e30, nan, inf, -inf} {
		film.Add(bad, 1, white(1))
		film.Add(1, bad, white(1))
	}
	film.Develop(c)
	if lit := slices.Max(c.Pix); lit != draw.Black {
		t.Errorf("a pixel is %08x", lit)
	}
}

func TestOnlyANewSizeAllocates(t *testing.T) {
	film := Film{Glow: 1, Trails: 0.5}
	for _, c := range []*draw.Canvas{draw.NewCanvas(8, 4), {}, draw.NewCanvas(4, 8)} {
		frame := func() { film.Expose(c); film.Develop(c) }
		frame()
		if err := alloctest.None(3, frame); err != nil {
			t.Errorf("%d × %d: %v", c.W, c.H, err)
		}
	}
}

// Any picture can be finished. Here a pixel is lit for one frame, and leaves a trail.
func Example() {
	canvas := draw.NewCanvas(1, 1)
	film := Film{Trails: 0.25}
	for _, color := range []draw.Color{0xffc00000, draw.Black, draw.Black} {
		canvas.Clear(color)
		film.Expose(canvas)
		film.Develop(canvas)
		fmt.Printf("%08x\n", canvas.Pix[0])
	}
	// Output:
	// ffc00000
	// ff790000
	// ff420000
}
