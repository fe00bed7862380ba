package draw

import (
	"testing"

	"github.com/mote4k/mote/psys"
)

// A head that tips clockwise sees what was on its right rise.
func TestCameraRollsAboutItsLineOfSight(t *testing.T) {
	for _, test := range []struct {
		yaw, roll float32
		p, want   psys.Vec
	}{
		{0, 0, psys.Vec{X: 2, Y: 1}, psys.Vec{X: 2, Y: 1, Z: 10}},
		{0, 90, psys.Vec{X: 2, Y: 1, Z: 3}, psys.Vec{X: -1, Y: 2, Z: 13}},
		{0, -30, psys.Vec{X: 2}, psys.Vec{X: 1.73205, Y: -1, Z: 10}},
		{90, 90, psys.Vec{X: 3, Z: 2}, psys.Vec{Y: 2, Z: 7}},
	} {
		cam := Camera{Distance: 10}
		cam.Roll(45) // replaced by the next, and kept by Orbit
		cam.Roll(test.roll)
		cam.Orbit(test.yaw, 0)
		if got := cam.View(test.p); !(got.Sub(test.want).Length() < 1e-3) {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}
