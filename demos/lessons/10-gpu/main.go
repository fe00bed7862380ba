// Lesson 10: on the GPU. This is the fountain of lesson 8, with sixty times as
// many sparks. Its formula is now a shader: Go that mote translates for the
// graphics card, which runs it for every spark at once.
package main

import (
	"math"

	"github.com/mote4k/mote/draw/gpu"
)

const (
	count   = 1 << 20
	life    = 2.4 // seconds
	gravity = 2.5
)

// spark is given a number and the time, and says where that spark is and how it looks.
func spark(number uint32, time float32) gpu.Dot {
	age := gpu.Mod(time+gpu.Random(^number)*life, life)
	tier, jet := float32(number%4), float32(number/4%16)
	velocity := gpu.V3(tier*0.3, 3-tier*0.3, 0).TurnY(jet * math.Pi / 8)
	velocity = velocity.Add(gpu.Random3(number).Plus(-0.5).Scale(age / 12))
	velocity.Y -= gravity * age / 2
	place, heat := velocity.Scale(age), 1-age/life
	return gpu.Dot{
		Pos:   place.TurnY(time / 8).TurnX(-0.25).Add(gpu.V3(0, -0.95, 1.5)), // to the right, upward and ahead
		Size:  0.0025,
		Color: gpu.V3(heat, heat*heat*0.4, heat*0.08),
	}
}

// develop is given a pixel. Light adds up far beyond white, and this eases it back, with a glow.
func develop(at gpu.Vec2, time float32) gpu.Vec3 {
	light := gpu.Drawn(at, 0).Add(gpu.Drawn(at, 0.02).Scale(0.5))
	return light.Div(light.Plus(1))
}

func draw() {
	gpu.Particles(count, spark)
	gpu.Pixels(develop)
}

func main() { gpu.Show{Title: "on the GPU", Draw: draw}.Run() }
