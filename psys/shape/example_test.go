package shape_test

import (
	"fmt"
	"strings"

	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/shape"
)

// The particles of a system gather into a word. A particle's own number is
// the seed of its home, which therefore stays where it is.
func Example() {
	particles := make([]psys.Particle, 500)
	dust := psys.System{Particles: particles, Box: psys.Vec{X: 99, Y: 99}, MinLife: 999, MaxLife: 999}
	dust.Burst(len(particles))
	for range 90 {
		for i := range particles {
			r := psys.Rand(i)
			shape.Gather(&particles[i], shape.Dot("GO", &r), 0.1)
		}
		dust.Step()
	}

	rows := []byte(strings.Repeat("...........\n", 5))
	for _, p := range particles {
		rows[int(2.5-p.Pos.Y)*12+int(5.5+p.Pos.X)] = '#'
	}
	fmt.Printf("%s", rows)
	// Output:
	// .####..###.
	// #.....#...#
	// #..##.#...#
	// #...#.#...#
	// .####..###.
}
