package toml

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/internal/formattest"
	"github.com/mote4k/mote/psys/fx"
)

// The engine is the judge: the last emitter gets a particle just if there is no warning.
func TestAChildThatCanNeverEmitIsNamed(t *testing.T) {
	const falling = "emit.burst = 1; launch.velocity = [0, -60]"
	for _, c := range []struct{ parent, child, group, want string }{
		{falling, "on = 'death'", "emit.burst = 1", ""},
		{falling, "on = 'trail'", "emit.rate = 9", ""},
		{falling, "on = 'trail'", "emit.trail.spacing = 9", ""},
		{falling, "on = 'timer'; delay = 0.9", "emit.burst = 1", ""},
		{falling + "; collision.bounce = 1", "on = 'hit'", "emit.burst = 1", ""},
		{falling + "; life = 1e9; collision.kill = true", "on = 'death'", "emit.burst = 1", ""},
		{falling, "on = 'trail'", "emit.burst = 1", `test:5: emitter.child: can never emit: a child on "trail" needs an emit.rate`},
		{falling, "on = 'death'", "emit.rate = 9", `a child on "death" needs an emit.burst`},
		{falling, "on = 'hit'", "emit.burst = 1", "has no collision"},
		{falling, "on = 'timer'; delay = 1.1", "emit.burst = 1", "longer than the life of 1 s"},
		{falling, "on = 'death'; scale = -1", "emit.burst = 1", "scale is below 0"},
		{falling + "; life = 1e9", "on = 'death'", "emit.burst = 1", "never die"},
		{"life = 1", "on = 'death'", "emit.burst = 1", "never has a particle"},
		{falling + "; group = 'g'", "on = 'death'", "emit.burst = 1", "never has a particle"},
		{falling, "on = 'death'", "emit.burst = 1; [[emitter]]; group = 'g'; emit.rate = 9", "needs an emit.burst, not a rate, and this emitter has none"},
		{falling, "on = 'death'", "emit.burst = 1; [[emitter]]; group = 'h'; emit.burst = 9", `test:12: emitter.group: the emitter can never emit: no child starts the group "h"`},
	} {
		text := fmt.Sprintf("version = 1; [[emitter]]; %s; [[emitter.child]]; group = 'g'; %s; [[emitter]]; group = 'g'; %s", c.parent, c.child, c.group)
		effects, notes := formattest.Read(t, Format, strings.ReplaceAll(text, ";", "\n"))
		in, born := fx.New(effects[0], 1), false
		in.World = &fx.Ground{Up: fx.Vec{Y: 1}, Floor: -9}
		for range 180 {
			in.Step()
			born = born || in.Pools()[len(in.Pools())-1].Len() > 0
		}
		if born != (c.want == "") || born != (notes == nil) || !strings.Contains(fmt.Sprint(notes), c.want) {
			t.Errorf("%s: emits: %v, with the notes %v", text, born, notes)
		}
	}
}
