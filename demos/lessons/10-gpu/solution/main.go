// A solution to lesson 10. The wind is a variable that Step changes and the shader
// reads, and the trails are a share of the last picture.
package main

import (
	"math"

	"github.com/mote4k/mote/draw/gpu"
)

const (
	count   = 1 << 16
	life    = 2.4 // seconds
	gravity = 2.5
)

var wind, steps float32

func step() {
	steps++
	wind = gpu.Sin(steps/80) / 3
}

// spark is given a number and the time, and says where that spark is and how it looks.
func spark(number uint32, time float32) gpu.Dot {
	age := gpu.Mod(time+gpu.Random(^number)*life, life)
	tier, jet := float32(number%4), float32(number/4%16)
	velocity := gpu.V3(tier*0.3, 3-tier*0.3, 0).TurnY(jet * math.Pi / 8)
	velocity = velocity.Add(gpu.Random3(number).Plus(-0.5).Scale(age / 12))
	velocity.Y -= gravity * age / 2
	velocity.X += wind * age
	place, heat := velocity.Scale(age), 1-age/life
	return gpu.Dot{
		Pos:   place.TurnY(time / 8).TurnX(-0.25).Add(gpu.V3(0, -0.95, 1.5)), // to the right, upward and ahead
		Size:  0.005,
		Color: gpu.V3(heat, heat*heat*0.4, heat*0.08),
	}
}

// develop is given a pixel. Light adds up far beyond white, and this eases it back, with a glow.
func develop(at gpu.Vec2, time float32) gpu.Vec3 {
	light := gpu.Drawn(at, 0).Add(gpu.Drawn(at, 0.02).Scale(0.5))
	return light.Div(light.Plus(1)).Max(gpu.Last(at, 0).Scale(0.85))
}

func draw() {
	gpu.Particles(count, spark)
	gpu.Pixels(develop)
}

func main() { gpu.Show{Title: "on the GPU", Step: step, Draw: draw}.Run() }
