package retro

import (
	"slices"
	"testing"

	"github.com/mote4k/mote/draw"
	"github.com/mote4k/mote/psys/shape"
)

// All but the stars is a function of the time, so a long run is a large number.
func TestAfterDaysItDrawsWhatItDidAtFirst(t *testing.T) {
	const round = 360 * 256 * len(greeting) * shape.Advance // every wave, the colours and the text
	at := func(step int) []draw.Color {
		Start(1)
		time = step
		c := draw.NewCanvas(Width, Height)
		Frame(c)
		return c.Pix
	}
	if first := at(100); !slices.Equal(first, at(round+100)) || slices.Equal(first, at(101)) {
		t.Errorf("step 100 must be the same as step %d, and not as the next", round+100)
	}
}
