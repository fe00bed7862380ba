package session

import (
	"testing"

	"github.com/mote4k/mote/draw/stage"
	"github.com/mote4k/mote/psys/format"
	"github.com/mote4k/mote/psys/fx"
)

func TestSavedDebrisBouncesInAGameAsInThePreview(t *testing.T) {
	d := newDesk(t, "debris.toml", `version = 1
[[emitter]]
emit.burst = 50
life = 3
launch = { speed = [100, 200], angle = [40, 140] }
forces.gravity = [0, -400]
collision.bounce = 0.5
`)
	preview, err := stage.New(d.Doc.Effect(), stage.Options{Seed: 1})
	d.must(err)
	d.Save()
	saved, err := format.Load("debris.toml")
	d.must(err)
	if saved.View.Floor == nil || *saved.View.Floor != preview.Ground.Floor || d.Doc.Dirty() {
		t.Fatalf("saved %+v, with the preview's floor at %v", saved.View, preview.Ground.Floor)
	}
	game, err := stage.New(saved, stage.Options{Seed: 7})
	d.must(err)
	game.Seek(170)
	game.Instance.Each(func(p *fx.Particle) {
		if p.Pos.Y < *saved.View.Floor-0.01 {
			t.Errorf("a piece has fallen to %v", p.Pos.Y)
		}
	})
	if game.Instance.Live() != 50 {
		t.Errorf("%d pieces are left", game.Instance.Live())
	}
}
