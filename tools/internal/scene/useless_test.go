package scene

import (
	"testing"

	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/fx"
)

func TestATrailThatLaysNothingIsExplained(t *testing.T) {
	for want, emits := range [][]fx.Emit{
		{{Burst: fx.Exactly(1)}, {Rate: fx.Exactly(1)}, {Trail: &fx.Trail{Spacing: 1}}},
		{{Schedule: &fx.Schedule{Phases: []fx.Phase{{Rate: 9}}}}},
	} {
		for _, emit := range emits {
			if got := uselessOptions(stage.Options{To: &fx.Vec{X: 9}}, &fx.Effect{Emitters: []fx.Emitter{{Emit: emit}}}); len(got) != want {
				t.Errorf("with %+v: %q", emit, got)
			}
		}
	}
}
