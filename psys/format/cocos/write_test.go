package cocos

import (
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/fx"
)

func TestNoPictureOfTheEffectTakesItsTexturesPlace(t *testing.T) {
	image := []byte("123456789") // whose CRC-32 is the standard's check value
	const madeUp = "texture-cbf43926.png"
	for _, c := range []struct {
		oldName string
		sprite  fx.Sprite
		want    string
	}{
		{"", fx.Sprite{Data: image}, madeUp},
		{"Fire.png", fx.Sprite{Data: image}, madeUp},
		{"", fx.Sprite{File: "../art/fire.png", Data: image}, madeUp}, // cocos2d-x drops the folder
		{"", fx.Sprite{File: "fire.png", Data: image}, "fire.png"},    // which is there already
		{"dot.png", fx.Sprite{Data: image}, "dot.png"},
		{"fire.png", fx.Sprite{}, "fire.png"},
	} {
		if got := textureName("fire", c.oldName, c.sprite); got != c.want {
			t.Errorf("%q, once %q: got %q, want %q", c.sprite.File, c.oldName, got, c.want)
		}
	}
}

func TestAPoolThatShrinksToGiveTheRateIsNamed(t *testing.T) {
	e := &fx.Effect{Emitters: []fx.Emitter{{Pool: 500, Life: fx.Exactly(2), Emit: fx.Emit{Rate: fx.Exactly(62.5)}}}}
	if _, lost, _ := write(e, nil); !strings.Contains(strings.Join(lost, "\n"), "pool: 500 became 125") {
		t.Errorf("the losses are %q", lost)
	}
}
