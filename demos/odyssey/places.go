package odyssey

import (
	"github.com/mote4k/mote/draw/gpu"
	"github.com/mote4k/mote/psys"
)

// Every place is made of the same million grains. They lie in rows across the
// way, and are drawn from the farthest, so that the nearer hide them.
const (
	rows, rowLength = 1024, 1024
	rowsInAUnit     = 32
)

// place returns the number of the one that we are in, and as a fraction how far through it.
func place(time float32) float32 { return time / (float32(placeSteps) / 60) }

// shown turns light, which has no upper limit, into what a screen can show.
func shown(light gpu.Vec3, time float32) gpu.Vec3 {
	light = light.Plus(gpu.Exp(-gpu.Fract(place(time)) * 200)) // a flash hides each cut
	return light.Div(light.Plus(0.6)).Sqrt().Scale(min(time/4, 30-time/4, 1))
}

// haze is the colour of the horizon.
func haze(time float32) gpu.Vec3 {
	switch {
	case place(time) < sea:
		return gpu.V3(0, 0, 0.002)
	case place(time) < canyon:
		return gpu.V3(1, 0.2, 0.04)
	case place(time) < city:
		return gpu.V3(0.3, 0.5, 0.6)
	case place(time) < fountain:
		return gpu.V3(0.3, 0.02, 0.1)
	}
	return gpu.V3(0, 0.02, 0.04)
}

// roll is how far the eye leans, in radians.
func roll(time float32) float32 { return gpu.Sin(time/3) / (1 + place(time)*place(time)) }

// view returns a point as the eye sees it, from a little above the ground.
func view(at gpu.Vec2, ahead, time float32) gpu.Vec3 {
	at = at.Sub(gpu.V2(0, 2+gpu.Sin(time/3))).Turn(roll(time))
	return gpu.V3(at.X, at.Y, ahead)
}

// ridges is the height of sharp crests, with ever finer ones on them.
func ridges(at gpu.Vec2) (height float32) {
	for size := float32(1); size > 0.01; size /= 2 {
		height += size - size*gpu.Abs(gpu.Sin(at.X+gpu.Sin(at.Y)))
		at = at.Turn(1).Scale(2)
	}
	return height
}

// sky has one ball in it: a sun, a planet or a moon.
func sky(at gpu.Vec2, time float32) gpu.Vec3 {
	at = at.Turn(-roll(time))
	ball := at.Sub(gpu.V2(0.6, 0.2))
	light := haze(time).Mul(gpu.V3(-6, -4, -2).Scale(gpu.Abs(at.Y)).Exp())
	if place(time) >= sea {
		light = light.Plus(0.1 / gpu.Pow(ball.Length()*9, 3))
	} else if ball = ball.Scale(4 / place(time) / place(time)); ball.Length() < 1 {
		light = gpu.V3(1, 0.4, 0.1).Plus(ridges(ball.Mul(gpu.V2(0.3, 6))) / 4).Scale(gpu.Pow(max(0.3-ball.X, 0), 2))
	}
	return shown(light, time)
}

// grain is one speck of whatever the present place is made of.
func grain(number uint32, time float32) gpu.Dot {
	travelled := time * (6 - gpu.Floor(place(time)))
	row := uint32(travelled*rowsInAUnit) + rows - number/rowLength
	dice := gpu.Random3(row*rowLength + number%rowLength)
	at := gpu.V2(dice.X*2-1, float32(row)/rowsInAUnit)
	at.X *= gpu.Abs(at.X) * 60 // so that most lie near the way
	ahead := at.Y - travelled
	height := ridges(at.Scale(0.2))
	slope := max(0.3+(ridges(at.Scale(0.2).Plus(0.01))-height)*40, 0.03)
	size, cover := 0.06+gpu.Abs(at.X)/60, float32(1)
	light := gpu.V3(1, 2, 4).Scale(gpu.Pow(dice.Z, 60) * (1 + thump*4)) // a few glint
	switch {
	case place(time) < rings:
		at.X, height = dice.X*60-30, dice.Y*60-30
		light = light.Add(gpu.V3(dice.X, 0.1, 1).Scale(gpu.Pow(ridges(at.Plus(height).Scale(0.1))/2, 6) / 9))
		size, cover = 0.02/(0.04+dice.Z), 0
	case place(time) < sea:
		height = ridges(gpu.V2(gpu.V2(at.X-30, ahead-40).Length(), 0)) / 2
		light = light.Add(gpu.V3(1, 0.6, 0.3).Scale(height * dice.Y))
		size *= height * height / 2
	case place(time) < canyon || place(time) >= fountain:
		height = ridges(at.Plus(time/4)) / 6
		light = gpu.V3(0, 0.004, 0.02).Add(haze(time).Scale(gpu.Pow(height*4, 6) / (0.3 + gpu.Abs(at.X/ahead-0.6)*20)))
	case place(time) < city:
		height *= min(at.X*at.X/6, 5)
		light = gpu.V3(0.2, 0.06, 0.03).Plus(gpu.Smoothstep(5, 6, height)).Scale(slope)
	default:
		// The grains of each block crowd into a tower, which leaves streets between.
		block := at.Scale(0.5).Floor()
		at = at.Scale(0.5).Add(block).Plus(0.5)
		height = gpu.Floor(gpu.Pow(ridges(block), 3)*dice.Y*min(at.X*at.X, 6)) / 3
		light = gpu.V3(1, 0.4, 0.1).Mix(gpu.V3(0, 0.4, 1), gpu.Fract(block.Y/3)).Scale(gpu.Pow(gpu.Fract(height/2-time/2)*dice.Z, 3) * (1 + thump*4))
	}
	return gpu.Dot{Pos: view(gpu.V2(at.X, height), at.Y-travelled, time), Size: size, Color: shown(light.Mix(haze(time).Scale(cover), ahead*ahead/1100), time), Cover: cover}
}

// drop is one of the fountain's. Its life says which jet it is in, and whether it is a reflection.
func drop(p psys.Particle, time float32) gpu.Dot {
	tier, mirror := gpu.Mod(float32(p.Life), 4), gpu.Floor(gpu.Mod(float32(p.Life)/4, 2))*2-1
	reach := gpu.V2(tier*float32(p.Age)/99, 0).Turn(float32(p.Life) + time/4)
	return gpu.Dot{
		Pos:   view(gpu.V2(reach.X+p.Pos.X-2, p.Pos.Y*(1+thump/4-tier/4)*mirror), reach.Y+33-place(time)*4, time),
		Size:  0.04 * gpu.Floor(place(time)/fountain),
		Color: shown(gpu.V3(1, 0.4, 0.1).Mix(gpu.V3(0, 0.4, 1), tier/3), time).Scale((1.3 + mirror) / 9),
	}
}
