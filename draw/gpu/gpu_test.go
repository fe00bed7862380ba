package gpu

import (
	"math"
	"testing"

	"github.com/mote4k/mote/draw"
)

func TestWhatAGPULeavesUndefinedPanics(t *testing.T) {
	for name, call := range map[string]func(){
		"Pow":        func() { Pow(-0.5, 2) },
		"Sqrt":       func() { Sqrt(-1) },
		"Log":        func() { Log(0) },
		"Clamp":      func() { Clamp(0, 2, 1) },
		"Smoothstep": func() { Smoothstep(1, 0, 0) },
	} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%s gave an answer", name)
				}
			}()
			call()
		}()
	}
}

// The integral of (1 - d²/r²)² over a disc is πr²/3.
func TestADotGivesItsLightInPerspective(t *testing.T) {
	c := draw.NewCanvas(200, 100)
	Render(c, 1, func() {
		Particles(1, func(uint32, float32) Dot { return Dot{Pos: V3(2, 1, 2), Size: 0.4, Color: V3(1, 0, 0)} })
	})
	var light, x, y float64
	for i, pixel := range c.Pix {
		r, _, _, _ := pixel.Channels()
		share := float64(r) / 255
		light, x, y = light+share, x+share*(float64(i%c.W)+0.5), y+share*(float64(i/c.W)+0.5)
	}
	if math.Abs(light-math.Pi*100/3) > 1 || math.Abs(x/light-150) > 0.1 || math.Abs(y/light-25) > 0.1 {
		t.Errorf("there is %g of light around (%g, %g)", light, x/light, y/light)
	}
}

func TestLastReadsThePictureBefore(t *testing.T) {
	c := draw.NewCanvas(8, 8)
	for step := 1; step <= 3; step++ {
		Render(c, step, func() { Pixels(func(at Vec2, _ float32) Vec3 { return Last(at, 0).Plus(0.2) }) })
	}
	if want := draw.RGBA(0.6, 0.6, 0.6, 1); c.At(3, 3) != want {
		t.Errorf("three times 0.2 is %08x", c.At(3, 3))
	}
}
