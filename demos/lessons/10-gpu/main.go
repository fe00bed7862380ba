// Lesson 10: on the GPU. This is the fountain of lesson 8, with sixty times as
// many sparks. Its formula is now a shader: Go that mote translates for the
// graphics card, which runs it for every spark at once.
package main

import "github.com/mote4k/mote/draw/gpu"

const (
	count   = 1 << 20
	life    = 2.4 // seconds
	gravity = 2.5
)

// spark is given a number and the time, and says where that spark is and how it looks.
func spark(number uint32, time float32) gpu.Dot {
	dice := gpu.Random3(number)
	age := gpu.Mod(time+dice.Z*life, life)
	velocity := gpu.V3(gpu.Sqrt(dice.X)/2, 3.2-dice.Y*0.6, 0).TurnY(float32(number % 44))
	velocity.Y -= gravity * age / 2
	heat := 1 - age/life
	return gpu.Dot{
		Pos:   velocity.Scale(age).Add(gpu.V3(0, -1, 1.5)), // to the right, upward and ahead
		Size:  0.002,
		Color: gpu.V3(heat, heat*heat*0.4, 0.06).Scale(0.5),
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
