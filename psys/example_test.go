package psys_test

import (
	"fmt"

	"github.com/mote4k/mote/psys"
)

// A ball is thrown, and any renderer will do to show it.
func ExampleSystem() {
	var particles [1]psys.Particle
	ball := psys.System{
		Particles: particles[:],
		Direction: psys.Vec{X: 1, Y: 3},
		Gravity:   psys.Vec{Y: -1},
		MinLife:   5,
		MaxLife:   5,
		Draw:      func(p *psys.Particle) { fmt.Println(p.Pos.X, p.Pos.Y) },
	}
	ball.Burst(1)
	for range 5 {
		ball.Step()
	}
	// Output:
	// 1 2
	// 2 3
	// 3 3
	// 4 2
	// 5 0
}

// A stopped system gives birth only in bursts, which may overlap.
func ExampleSystem_Burst() {
	sparks := psys.System{Particles: make([]psys.Particle, 100), MinLife: 30, MaxLife: 60, Stopped: true}
	sparks.Burst(70)
	sparks.Step()
	fmt.Println(sparks.Burst(70), "more fit, which makes", sparks.Live())
	// Output: 30 more fit, which makes 100
}
