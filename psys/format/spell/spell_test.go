package spell_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mote4k/mote/psys/format/spell"
)

func TestNearest(t *testing.T) {
	choices := []string{"fire", "fireworks", "smoke", "randomvel", "x", "maxParticles"}
	for word, want := range map[string]string{
		"fier":                     "fire",
		"FIRE":                     "fire",
		"firework":                 "fireworks",
		"randvel":                  "randomvel",
		"maxparticle":              "maxParticles",
		"y":                        "",
		"":                         "",
		"galaxy":                   "",
		strings.Repeat("a", 1<<20): "",
	} {
		if got, ok := spell.Nearest(word, choices); got != want || ok != (want != "") {
			t.Errorf("Nearest(%.20q) = %q, %v; want %q", word, got, ok, want)
		}
	}
}

func ExampleHint() {
	fmt.Println("no effect is called smkoe" + spell.Hint("smkoe", []string{"fire", "smoke"}))
	// Output: no effect is called smkoe (did you mean "smoke"?)
}
