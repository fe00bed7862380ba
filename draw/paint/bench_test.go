package paint

import (
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/fx"
)

// crowd is n particles of random ages and lives, all over a canvas of w × h.
func crowd(n int, shape fx.Shape, w, h float32) fx.Emitter {
	return fx.Emitter{
		Pool:   n,
		Life:   fx.Range{Min: 0.1, Max: 1},
		Emit:   fx.Emit{Fill: true},
		Place:  fx.Place{Box: fx.Vec{X: w / 2, Y: h / 2, Z: h / 2}},
		Launch: fx.Launch{Box: fx.Vec{X: 50, Y: 50}},
		Look: fx.Look{
			Size:  fx.Track{Start: new(fx.Exactly(16))},
			Angle: fx.Track{End: new(fx.Exactly(360))},
			Color: fx.Tint{Keys: []fx.ColorKey{{At: 0, Color: fx.RGB{R: 0.5, G: 0.25}}, {At: 1, Color: fx.RGB{B: 0.5}}}},
		},
		Draw: fx.Draw{Shape: shape, Blend: fx.BlendAdd, Length: 16},
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, e := range map[string]fx.Emitter{
		"points":  crowd(1_000_000, fx.ShapePoint, 1280, 720),
		"sprites": crowd(20_000, fx.ShapeSprite, 1280, 720),
		"streaks": crowd(20_000, fx.ShapeStreak, 1280, 720),
	} {
		b.Run(name, func(b *testing.B) {
			effect := &fx.Effect{Prewarm: 1, Emitters: []fx.Emitter{e}}
			painter, err := New(effect)
			if err != nil {
				b.Fatal(err)
			}
			in, c := fx.New(effect, 1), draw.NewCanvas(1280, 720)
			in.Step()
			for b.Loop() {
				painter.Draw(c, in, View{X: 640, Y: 360, Scale: 1})
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*in.Live()), "ns/particle")
		})
	}
}
