package format

import (
	"strings"
	"testing"
)

func TestNewerPartsAreNamedAsLost(t *testing.T) {
	effect, err := Load("toml/testdata/version1/fields.toml")
	if err != nil {
		t.Fatal(err)
	}
	effect.Emitters[0].Look.Color.Inherit = true
	for _, name := range []string{"blitz", "gd", "cocos"} {
		_, lost, err := Encode(effect, name, "", nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, part := range []string{"fields", "speed_over_life", "emit.spread", "look.width", "look.height", "look.color.inherit", "draw.sprite.sheet"} {
			if !strings.Contains(strings.Join(lost, "\n"), part+": ") {
				t.Errorf("%s does not name %s among %q", name, part, lost)
			}
		}
	}
}
