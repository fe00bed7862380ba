package stage

import (
	"slices"
	"testing"

	"github.com/mote4k/mote/psys/fx"
)

func TestSavedStagingTakesThePlaceOfOptions(t *testing.T) {
	e := parse(t, "[[emitter]]; emit.trail.spacing = 5; launch.box = [9, 9]; forces.gravity = [0, -99]; collision.bounce = 0.5")
	particles := func(s *Stage) (all []fx.Particle) {
		s.Seek(70)
		s.Instance.Each(func(p *fx.Particle) { all = append(all, *p) })
		return all
	}
	first := staged(t, e, Options{To: &fx.Vec{X: 70, Y: 20}, Refire: new(25)})
	saved := *e
	saved.View = first.Staging()
	if want := particles(first); len(want) == 0 || !slices.Equal(particles(staged(t, &saved, Options{})), want) {
		t.Errorf("with the view %+v it plays differently", saved.View)
	}
}
