// A solution to lesson 10. The wind is a variable that Step changes and the shader
// reads, and the trails are a share of the last picture.
package main

import "github.com/mote4k/mote/draw/gpu"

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
	dice := gpu.Random3(number)
	age := gpu.Mod(time+dice.Z*life, life)
	velocity := gpu.V3(gpu.Sqrt(dice.X)/2, 3.2-dice.Y*0.6, 0).TurnY(float32(number % 44))
	velocity.Y -= gravity * age / 2
	velocity.X += wind * age
	heat := 1 - age/life
	return gpu.Dot{
		Pos:   velocity.Scale(age).Add(gpu.V3(0, -1, 1.5)), // to the right, upward and ahead
		Size:  0.005,
		Color: gpu.V3(heat, heat*heat*0.4, 0.06).Scale(0.5),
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
