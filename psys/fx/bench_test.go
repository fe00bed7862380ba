package fx_test

import (
	"fmt"
	"testing"

	"github.com/mote4k/mote/psys/fx"
)

// BenchmarkStep is for profiling; make bench runs the same work beside its peers.
func BenchmarkStep(b *testing.B) {
	plain := fx.Emitter{
		Life:   fx.Range{Min: 10. / 60, Max: 210. / 60},
		Emit:   fx.Emit{Fill: true},
		Place:  fx.Place{Box: fx.Vec{X: 1, Y: 1, Z: 1}},
		Launch: fx.Launch{Box: fx.Vec{X: 1, Y: 3, Z: 1}},
		Forces: fx.Forces{Gravity: fx.Vec{Y: -7}},
		Draw:   fx.Draw{Order: fx.OrderAny},
	}
	ordered, swirling := plain, plain
	ordered.Draw.Order = fx.OrderOldestFirst
	swirling.Launch = fx.Launch{Speed: fx.Range{Min: 150, Max: 400}, Angle: fx.Around(90, 23)}
	swirling.Forces.Radial, swirling.Forces.Tangential = fx.Around(0, 20), fx.Around(0, 30)
	plain.Name, ordered.Name, swirling.Name = "plain", "ordered", "swirling"
	for _, e := range []fx.Emitter{plain, ordered, swirling} {
		for _, e.Pool = range []int{2048, 100_000, 1_000_000} {
			b.Run(fmt.Sprint(e.Name, "/", e.Pool), func(b *testing.B) {
				in := fx.New(&fx.Effect{Emitters: []fx.Emitter{e}}, 1)
				in.Prewarm(5)
				for b.Loop() {
					in.Step()
				}
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*e.Pool), "ns/particle")
			})
		}
	}
}
