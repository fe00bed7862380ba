package main

import (
	"github.com/mote4k/mote/draw/gpu"
	"github.com/mote4k/mote/psys"
)

type picture struct {
	name      string
	tolerance int
	layers    func()
}

// Each of the first is something that GLSL, written as the Go is, would get wrong.
var pictures = []picture{
	{"zero-values", 0, func() { gpu.Pixels(zeroValues) }},
	{"signed-remainder", 0, func() { gpu.Pixels(signedRemainder) }},
	{"precedence", 0, func() { gpu.Pixels(precedence) }},
	{"shadowing", 0, func() { gpu.Pixels(shadowing) }},
	{"swaps-and-signs", 0, func() { gpu.Pixels(swapsAndSigns) }},
	{"variables", 0, func() { gpu.Pixels(variables) }},
	{"library", 1, func() { gpu.Pixels(library) }},
	{"particles", 3, func() { gpu.Particles(3000, star) }},
	{"system", 3, func() { gpu.System(sparks(), spark); gpu.Particles(9000, star) }},
	{"blur", 8, func() { gpu.Pixels(library); gpu.Pixels(blur) }},
}

// cell returns whole numbers for a place. No pixel's centre is on an edge between two.
func cell(x float32) int32 { return int32(gpu.Floor(x * 8)) }

func color(n int32) gpu.Vec3 {
	return gpu.V3(float32(n&255), float32(n>>8&255), float32(n>>16&255)).Scale(1.0 / 255)
}

type pair struct {
	a, b int32
	list [3]int32
}

func zeroValues(at gpu.Vec2, time float32) gpu.Vec3 {
	var total int32
	for i := range int32(3) {
		var sum int32
		var p pair
		sum += cell(at.X) + i
		p.list[i] += sum
		total += p.list[0] + p.list[1]*3 + p.a
	}
	return color(total)
}

func signedRemainder(at gpu.Vec2, time float32) gpu.Vec3 {
	return color(cell(at.X)*10%7 + cell(at.Y)*9%-4*256 + cell(at.X)/3*65536)
}

func precedence(at gpu.Vec2, time float32) gpu.Vec3 {
	x, y := cell(at.X), cell(at.Y)
	if x&1 == 0 {
		return color(x + y<<3 - x&y | y ^ x*x&^y)
	}
	return color(x<<2*y + x>>1&3)
}

func shadowing(at gpu.Vec2, time float32) gpu.Vec3 {
	x := cell(at.X)
	for i := range int32(3) {
		i := i * 2
		at := x + i
		if x := at * 3; x > 0 {
			return color(x)
		}
	}
	return color(x)
}

func swapsAndSigns(at gpu.Vec2, time float32) gpu.Vec3 {
	p := pair{a: cell(at.X), b: cell(at.Y)}
	p.a, p.b = p.b, p.a
	i := int32(0)
	i, p.list[i] = 1, p.a - -p.b
	return color(p.list[0] + p.list[i]*5 - (-(-p.a))*256 - -2)
}

var (
	table = [4]int32{3, -70000, 1 << 20, 9}
	given = struct {
		on   bool
		bits uint32
		lean gpu.Vec2
	}{true, 0xffc00001, gpu.V2(2, 4)} // whose bits are those of a NaN
)

func variables(at gpu.Vec2, time float32) gpu.Vec3 {
	if given.on {
		return color(table[cell(at.X)&3] + int32(given.bits>>8) + int32(given.lean.Y)*cell(at.Y))
	}
	return gpu.Vec3{}
}

func library(at gpu.Vec2, time float32) gpu.Vec3 {
	v := gpu.V3(at.X, at.Y, 1).TurnX(0.3).TurnY(time).TurnZ(1).Normalize().Cross(gpu.V3(0, 1, 0)).Abs()
	return v.Mix(gpu.V3(gpu.Noise(at.Scale(3)), gpu.Pow(at.Length()/3, 1.5), gpu.Smoothstep(-1, 1, gpu.Sin(at.X*3))), 0.5)
}

func star(number uint32, time float32) gpu.Dot {
	dice := gpu.Random3(number)
	return gpu.Dot{Pos: dice.Sub(gpu.V3(0.5, 0.5, -0.6)), Size: 0.01, Color: dice.Scale(0.2), Cover: dice.X / 2}
}

func sparks() *psys.System {
	s := &psys.System{Particles: make([]psys.Particle, 2000), Spread: psys.Vec{X: 0.01, Y: 0.01}, Spin: 3, MinLife: 40, MaxLife: 80, DeadTime: 30}
	s.Prewarm()
	return s
}

func spark(p psys.Particle, time float32) gpu.Dot {
	return gpu.Dot{Pos: gpu.V3(p.Pos.X, p.Pos.Y, 1), Size: 0.02, Color: gpu.V3(p.Progress(), gpu.Abs(p.Vel.X)*99, gpu.Abs(p.Spin)/3).Scale(0.2)}
}

func blur(at gpu.Vec2, time float32) gpu.Vec3 { return gpu.Drawn(at.Scale(0.9), 0.02) }
