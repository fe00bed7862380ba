package standin

import (
	"testing"

	"github.com/mote4k/mote/draw"
)

// A sprite that is cut off by its own edge shows up as a square.
func TestShapesShowAndStayInside(t *testing.T) {
	const side = 64
	reachesEdge := map[string]bool{"square": true, "line": true, "beam": true, "fan": true}
	for _, s := range All {
		sprite := draw.NewSprite(side, s.Shape)
		var strongest, onEdge draw.Color
		for i, color := range sprite.Pix {
			strongest = max(strongest, color>>24)
			if x, y := i%side, i/side; min(x, y) == 0 || max(x, y) == side-1 {
				onEdge = max(onEdge, color>>24)
			}
		}
		if strongest < 160 || onEdge > 110 && !reachesEdge[s.Name] {
			t.Errorf("%s: alpha reaches %d, and %d on its edge", s.Name, strongest, onEdge)
		}
	}
}

func TestNamed(t *testing.T) {
	for _, want := range All {
		if s, ok := Named(want.Name); !ok || s.Name != want.Name {
			t.Errorf("Named(%q) = %q, %v", want.Name, s.Name, ok)
		}
	}
	if s, ok := Named("teapot"); ok || s.Name != "dot" {
		t.Errorf("an unknown name gave %q, %v", s.Name, ok)
	}
}
