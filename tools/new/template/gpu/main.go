// A galaxy, its jets and their glow, drawn by the GPU. The functions that the
// layers name are shaders: plain Go, which mote translates. Change a number and see.
package main

import (
	"github.com/mote4k/mote/draw/gpu"
	"github.com/mote4k/mote/psys"
)

// Shaders may read variables. Step changes this one.
var turn float32

var (
	embers [4096]psys.Particle
	jets   = psys.System{Particles: embers[:], Spread: psys.Vec{X: 1. / 2048, Y: 1. / 64}, MaxLife: 128}
)

// view returns a point as the eye sees it: to the right, upward and ahead.
func view(p gpu.Vec3) gpu.Vec3 { return p.TurnY(turn).TurnX(-0.5).Add(gpu.V3(0, 0.2, 2)) }

// star is a particle with no state. Its number gives its orbit, and the time its place there.
func star(number uint32, time float32) gpu.Dot {
	dice := gpu.Random3(number)
	radius := dice.X * dice.X * 2
	arm := float32(number%2)*3.14 + radius*3 + dice.Y + dice.Z
	return gpu.Dot{
		Pos:   view(gpu.V3(radius, (dice.Z-0.5)*(dice.Y+0.2)/8, 0).TurnY(arm)),
		Size:  0.003,
		Color: gpu.V3(1, 0.5, 0.2).Mix(gpu.V3(0.2, 0.5, 1), dice.X).Scale(dice.X * gpu.Fract(dice.Z*99+time/4) / 3),
	}
}

// ember is a particle of the jets, whose system Go moves.
func ember(p psys.Particle, time float32) gpu.Dot {
	return gpu.Dot{Pos: view(gpu.Vec3(p.Pos)), Size: 0.02, Color: gpu.V3(0.2, 0.5, 1).Scale(2 / float32(p.Age+8))}
}

// glow reads what the other layers drew, sharp and blurred.
func glow(at gpu.Vec2, time float32) gpu.Vec3 {
	light := gpu.Drawn(at, 0).Add(gpu.Drawn(at, 0.01))
	return light.Div(light.Plus(0.5))
}

func step() {
	turn += 0.002
	jets.Step()
}

func draw() {
	gpu.Particles(1<<20, star)
	gpu.System(&jets, ember)
	gpu.Pixels(glow)
}

func main() { gpu.Show{Title: "untitled", Step: step, Draw: draw}.Run() }
