// The fountain of demos/fountain, as sprites.
package main

import (
	"github.com/mote4k/mote/draw/gpu"
	"github.com/mote4k/mote/psys"
	"github.com/mote4k/mote/psys/fmath"
)

var particles [16384]psys.Particle

const pool = -144 // the height of the water

var drops = psys.System{
	Particles: particles[:],
	Gravity:   psys.Vec{Y: -0.125},
	Source:    psys.Vec{Y: pool},
	Spread:    psys.Vec{X: 0.125, Y: 0.125, Z: 0.125},
	MinLife:   128,
	MaxLife:   255,
	Born: func(p *psys.Particle) {
		// Each tier is a ring of jets, wider and lower than the last.
		tier := float32(p.Life & 3)
		outward := tier * 0.75 / fmath.Sqrt(p.Vel.X*p.Vel.X+p.Vel.Z*p.Vel.Z)
		p.Vel = p.Vel.Add(p.Vel.Mul(psys.Vec{X: outward, Z: outward}))
		p.Vel.Y += 9.5 - tier*1.25
	},
	Steer: func(_ int, p *psys.Particle) {
		if p.Pos.Y < pool {
			p.Pos.Y, p.Vel.Y = pool, p.Vel.Y/-4
		}
	},
}

func drop(p psys.Particle, time float32) gpu.Dot {
	return gpu.Dot{Pos: gpu.V3(p.Pos.X, p.Pos.Y, p.Pos.Z/2+256), Size: 3, Color: gpu.V3(0.1, 0.2, 0.4).Scale(1 - p.Progress())}
}

func main() {
	gpu.Show{Step: func() { drops.Step() }, Draw: func() { gpu.System(&drops, drop) }}.Run()
}
