package fx_test

import (
	"fmt"

	"github.com/mote4k/mote/psys/fx"
)

// A fire: sixty flames a second rise, shrink and redden, and live half a second.
func Example() {
	fire := &fx.Effect{Emitters: []fx.Emitter{{
		Life:   fx.Exactly(0.5),
		Emit:   fx.Emit{Rate: fx.Exactly(60)},
		Launch: fx.Launch{Speed: fx.Range{Min: 80, Max: 120}, Angle: fx.Around(90, 10)},
		Look: fx.Look{
			Size:  fx.Track{Start: new(fx.Exactly(30)), End: new(fx.Exactly(0))},
			Color: fx.Tint{Keys: []fx.ColorKey{{At: 0, Color: fx.RGB{R: 1, G: 1}}, {At: 1, Color: fx.RGB{R: 1}}}},
		},
		Draw: fx.Draw{Blend: fx.BlendAdd},
	}}}
	in := fx.New(fire, 1)
	for range 3 {
		in.Step()
	}
	in.Each(func(p *fx.Particle) { fmt.Printf("size %.0f, green %.2f\n", p.Size, p.Color.G) })
	// Output:
	// size 27, green 0.90
	// size 28, green 0.93
	// size 29, green 0.97
}
